import type { ReactElement } from "react";
import { useRoom } from "../../room/room-context";
import { WorkshopLink } from "../../room/components/RoomLinks";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { useStore } from "../../ui/use-store";
import type { Autopilot } from "./autopilot";
import { mapProblemLines } from "../runs/output-log";
import { ProblemList } from "../ProblemList";
import { BROWSER_FILES } from "../files/browser-files";
import { useWorkspaceFiles } from "../files/use-workspace-files";
import "./autopilot.css";
import { PauseCard } from "../../room/components/PauseCard";
import { RoomBar } from "../../room/components/RoomBar";
import type { ViewerSource } from "../../game/replay-viewer/viewer-source";
import { ReplayViewer } from "../../game/replay-viewer/ReplayViewer";

export interface AutopilotProps {
  readonly autopilot: Autopilot;
  onTakeOver(): void;
}

/** Shows that the autopilot is active, and its latest error. */
export function AutopilotBar({ autopilot, onTakeOver }: AutopilotProps): ReactElement {
  const { phase } = useRoom().snapshot;
  const { program, outputLog } = autopilot;
  const { latest } = useStore(outputLog.snapshot);
  const { texts } = useWorkspaceFiles(BROWSER_FILES, program.entry);
  const problems = mapProblemLines(latest ? [latest] : [], program, texts);
  return (
    <section className="autopilot" aria-label="Your bot">
      <div className="row">
        <b role="status">
          <Icon name="robot" /> {phase === "lobby" ? "Your bot will drive" : "Your bot is driving"}
        </b>
        <Button className="small" tone="peach" onClick={onTakeOver}>
          Take over
        </Button>
        <WorkshopLink className="small">Edit</WorkshopLink>
      </div>
      <ProblemList problems={problems} openFile={program.entry} />
    </section>
  );
}

/** The room's game for a person whose autopilot is active, limited to their seat's view. */
export function AutopilotViewer(props: AutopilotProps): ReactElement {
  const { connection, snapshot } = useRoom();
  const show: ViewerSource = {
    feed: connection.feed,
    snapshot,
    canViewAs: () => false,
    setViewpoint: () => undefined,
  };
  return (
    <ReplayViewer title={`Your bot in room ${connection.code}`} source={show} toolbar={<RoomBar />}>
      {snapshot.hold !== "firstMove" && <PauseCard />}
      <AutopilotBar {...props} />
    </ReplayViewer>
  );
}
