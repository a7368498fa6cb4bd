import type { ReactElement } from "react";
import { ICON_PATHS, type IconName } from "../art/icons";

/** Hidden from assistive technology unless `label` is given. */
export function Icon({ name, label }: { readonly name: IconName; readonly label?: string }): ReactElement {
  return (
    <svg
      className="icon"
      data-icon={name}
      viewBox="0 0 24 24"
      {...(label ? { role: "img", "aria-label": label } : { "aria-hidden": true })}
    >
      <path d={ICON_PATHS[name]} />
    </svg>
  );
}
