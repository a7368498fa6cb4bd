import type { ComponentProps, ReactElement } from "react";
import type { ReplayPlayer } from "../game/replay-viewer/replay-player";
import { ReplayControls } from "../game/replay-viewer/ReplayControls";
import { ReplayViewer } from "../game/replay-viewer/ReplayViewer";
import { useReplaySource } from "../game/replay-viewer/use-replay-source";
import { MuteButton } from "../sound/MuteButton";

type RunViewerProps = Pick<ComponentProps<typeof ReplayViewer>, "highlight" | "onCellClick" | "onSelect"> & {
  readonly replayPlayer: ReplayPlayer;
};

/** The replay of a run, in the compact layout. */
export function RunViewer({ replayPlayer, ...selection }: RunViewerProps): ReactElement {
  const source = useReplaySource(replayPlayer);
  const toolbar = (
    <div className="room-bar">
      <MuteButton />
    </div>
  );
  return (
    <ReplayViewer title="Your game" source={source} toolbar={toolbar} isCompact {...selection}>
      <ReplayControls replayPlayer={replayPlayer} />
    </ReplayViewer>
  );
}
