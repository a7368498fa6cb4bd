import type { ClassNotice } from "@peaches/protocol";
import type { ReactElement } from "react";
import type { IconName } from "../../art/icons";
import { Icon } from "../../ui/Icon";
import "./ClassNotices.css";

const ICONS: Readonly<Record<ClassNotice["type"], IconName>> = {
  failed: "warning",
  duplicate: "copy",
  skeleton: "pencil",
};

/** Lists the files of a project that are not in its game as written, with the failed ones first. */
export function ClassNotices({
  notices,
}: {
  readonly notices: readonly ClassNotice[];
}): ReactElement | undefined {
  if (notices.length === 0) return undefined;
  const types = Object.keys(ICONS);
  return (
    <ul className="class-notices" aria-label="About the classes">
      {notices
        .toSorted((a, b) => types.indexOf(a.type) - types.indexOf(b.type))
        .map(({ type, fileName, text }) => (
          <li key={fileName} data-type={type}>
            <Icon name={ICONS[type]} />
            <p>{text}</p>
          </li>
        ))}
    </ul>
  );
}
