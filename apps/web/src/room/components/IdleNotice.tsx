import type { ReactElement } from "react";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { useStore } from "../../ui/use-store";
import { useRoom } from "../room-context";
import { useWindowEvent } from "../../ui/use-window-event";

/** Whether a bot drives this person's seat because its Helper is idle. */
export function useIsCovered(): boolean {
  const { connection, snapshot, me } = useRoom();
  const isOpen = useStore(connection.status) === "open";
  return isOpen && snapshot.phase === "playing" && me?.isCovered === true;
}

export function IdleNotice(): ReactElement | undefined {
  return useIsCovered() ? <TakeOverPrompt /> : undefined;
}

function TakeOverPrompt(): ReactElement {
  const { connection } = useRoom();
  const takeOver = (): void => connection.send("takeBack", undefined);
  useWindowEvent("keydown", takeOver, { capture: true });
  useWindowEvent("pointerdown", takeOver, { capture: true });

  return (
    <p className="idle-notice card" role="alert">
      <span>
        <Icon name="robot" /> You stood still, so a bot is covering for you, and gets the points.
      </span>
      <Button className="small" onClick={takeOver}>
        Take over{" "}
        <span className="key-hint">
          <kbd>any key</kbd>
        </span>
      </Button>
    </p>
  );
}
