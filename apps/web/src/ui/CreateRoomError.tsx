import { JoinError } from "@peaches/protocol";
import type { ReactElement } from "react";
import { Button } from "./Button";

/**
 * Explains why a room could not be created. An `error` with no `code` means that a chunk failed to download.
 */
export function CreateRoomError({ error }: { readonly error: Error }): ReactElement {
  const isOutdated = "code" in error && error.code === JoinError.outdated;
  if ("code" in error && !isOutdated) {
    return (
      <p className="problem" role="alert">
        The room could not be opened. {error.message}
      </p>
    );
  }
  return (
    <div className="row" role="alert">
      <p className="problem">
        {isOutdated ? "Peaches has been updated." : "Peaches may have been updated, or the connection lost."}{" "}
        Reload the page to play.
      </p>
      <Button icon="refresh" onClick={() => location.reload()}>
        Reload
      </Button>
    </div>
  );
}
