import { type ComponentType, lazy, type ReactElement } from "react";
import { Button } from "./Button";

type ComponentModule<Props> = { readonly default: ComponentType<Props> };

function DownloadFailure(): ReactElement {
  return (
    <p role="status">
      This part could not be downloaded.{" "}
      <Button className="small" icon="refresh" onClick={() => location.reload()}>
        Reload
      </Button>
    </p>
  );
}

/** Like `lazy`, for a part of a page: if `load` rejects, a notice replaces that part alone. */
export function lazyWithFallback<Props>(load: () => Promise<ComponentModule<Props>>): ComponentType<Props> {
  return lazy(() =>
    load().catch((): ComponentModule<Props> => ({ default: DownloadFailure })),
  ) as ComponentType<Props>;
}
