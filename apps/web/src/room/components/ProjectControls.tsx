import type { ProjectRoomInfo } from "@peaches/protocol";
import { type ReactElement, useState } from "react";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { useRoom } from "../room-context";
import { useOwnSeat } from "../use-own-seat";

/** The toolbar's buttons during a project's game: who drives the member's seat, and a restart with edited classes. */
export function ProjectControls({ project }: { readonly project: ProjectRoomInfo }): ReactElement {
  const { connection } = useRoom();
  const ownSeat = useOwnSeat();
  const [isConfirming, setConfirming] = useState(false);

  function restartGame(): void {
    connection.send("lobby", undefined);
    connection.send("start", { after: "countdown" });
    setConfirming(false);
  }

  return (
    <div className="project-controls">
      {ownSeat && (
        <Button
          ignoresDoubleClick
          className="small"
          icon={ownSeat.isDriving ? "robot" : "person"}
          onClick={() => ownSeat.setDriving(!ownSeat.isDriving)}
        >
          {ownSeat.isDriving ? `Let ${ownSeat.automaticDriver} drive` : "Drive it myself"}
        </Button>
      )}
      {project.isOutdated && (
        <Button className="small" tone="peach" icon="refresh" onClick={() => setConfirming(true)}>
          New code
        </Button>
      )}
      {isConfirming && (
        <Dialog title="The project has changed" onClose={() => setConfirming(false)}>
          <p>This game has the classes that it began with. The next game will have the new code.</p>
          <div className="row">
            <Button tone="leaf" onClick={() => setConfirming(false)}>
              Finish this game
            </Button>
            <Button ignoresDoubleClick tone="alarm" onClick={restartGame}>
              End it for everyone, and restart
            </Button>
          </div>
        </Dialog>
      )}
    </div>
  );
}
