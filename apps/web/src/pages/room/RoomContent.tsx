import { isSeated } from "@peaches/bots/hints";
import { type ReactElement, Suspense } from "react";
import { RaceScreen } from "../../game/droppy/RaceScreen";
import { PlayScreen } from "../../game/play/PlayScreen";
import { RoomResults } from "../../game/results/RoomResults";
import { SpectatorScreen } from "../../game/replay-viewer/SpectatorScreen";
import { AutopilotBar, type AutopilotProps, AutopilotViewer } from "../../workshop/autopilot/AutopilotBar";
import { GameLayout } from "../../game/world/GameLayout";
import { findLesson } from "../../lessons/lesson-catalog";
import { useRoom } from "../../room/room-context";
import { useSearchParams } from "wouter";
import { Lobby } from "../lobby/Lobby";
import { ProjectLobby } from "../lobby/ProjectLobby";
import { lazyWithFallback } from "../../ui/lazy-with-fallback";
import { LoadingPage } from "../../ui/MessagePage";
import { useAutopilot } from "../../workshop/autopilot/use-autopilot";

/** A running or finished game: the play screen if this person drives a seat, otherwise the viewer. */
function GameScreen({
  autopilotProps,
}: {
  readonly autopilotProps: AutopilotProps | undefined;
}): ReactElement {
  const { snapshot, mySeat } = useRoom();
  const { game, results, viewSnapshot } = snapshot;
  const { view, droppy } = viewSnapshot;
  // Remount the controls for each game and seat.
  const key = `${game}/${mySeat?.id}`;

  function renderContent(): ReactElement {
    if (!mySeat || viewSnapshot.seat !== mySeat.id) return <SpectatorScreen />;
    if (autopilotProps) return <AutopilotViewer key={key} {...autopilotProps} />;
    if (view && isSeated(view)) return <PlayScreen key={key} view={view} />;
    return droppy ? <RaceScreen key={key} seat={mySeat} board={droppy} /> : <SpectatorScreen />;
  }

  return (
    <GameLayout overlay={results && !findLesson(snapshot) && <RoomResults key={game} results={results} />}>
      {renderContent()}
    </GameLayout>
  );
}

const RoomWorkshop = lazyWithFallback(() => import("../../workshop/RoomWorkshop"));

/** The lobby, the game or the workshop. The autopilot stays active across all three. */
export function RoomContent(): ReactElement {
  const { snapshot } = useRoom();
  const [query] = useSearchParams();
  const [autopilot, setAutopilot] = useAutopilot();
  const autopilotProps = autopilot && { autopilot, onTakeOver: () => setAutopilot(undefined) };

  if (query.has("workshop")) {
    return (
      <Suspense fallback={<LoadingPage />}>
        <RoomWorkshop autopilot={autopilot} onUse={setAutopilot} />
      </Suspense>
    );
  }
  if (snapshot.phase !== "lobby") return <GameScreen autopilotProps={autopilotProps} />;
  if (snapshot.project) return <ProjectLobby project={snapshot.project} />;
  return (
    <>
      {autopilotProps && <AutopilotBar {...autopilotProps} />}
      <Lobby />
    </>
  );
}
