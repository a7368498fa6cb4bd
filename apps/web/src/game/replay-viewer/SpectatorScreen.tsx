import { type ReactElement, type ReactNode, useEffect, useState } from "react";
import { listFreeSeats, type RoomContextValue, useRoom } from "../../room/room-context";
import { useSignal } from "../../ui/use-store";
import { listParticipants, type ViewerSource } from "./viewer-source";
import type { SeatId } from "@peaches/rules";
import { FreeSeats } from "../../room/components/FreeSeats";
import { RoomBar } from "../../room/components/RoomBar";
import { ScenarioDescription } from "../../room/components/ScenarioDescription";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { findRole } from "../../format";
import { ReplayViewer } from "./ReplayViewer";
import { PlaybackControls } from "./PlaybackControls";

const SAMPLE_POLL_MS = 1000;

/** Polls the room for chart samples while the charts are visible. */
function useLiveSamples(): Pick<ViewerSource, "samples" | "onChartsVisibleChange"> {
  const { connection, snapshot } = useRoom();
  const [samples, setSamples] = useState<ViewerSource["samples"]>([]);
  const [areChartsVisible, setChartsVisible] = useState(false);
  useSignal(connection.messages.samples, setSamples);
  useEffect(() => {
    if (!areChartsVisible) return;
    const requestSamples = (): void => connection.send("chart", undefined);
    requestSamples();
    const timer = setInterval(requestSamples, SAMPLE_POLL_MS);
    return () => clearInterval(timer);
  }, [connection, areChartsVisible, snapshot.game]);
  return { samples, onChartsVisibleChange: setChartsVisible };
}

/** The live game, for a client with no seat. */
export function SpectatorScreen(): ReactElement {
  const room = useRoom();
  const { connection, snapshot, isHost } = room;
  const { hold, speed } = snapshot;
  const isBotsOnly = !snapshot.people.some(({ seat, sessionId }) => seat && sessionId);

  function renderTakeOverButton(seat: SeatId): ReactNode {
    const isFree = listFreeSeats(room).some(({ id }) => id === seat);
    return (
      isFree && (
        <Button className="small" tone="peach" onClick={() => connection.send("sit", { seat })}>
          Take over
        </Button>
      )
    );
  }

  const source: ViewerSource = {
    feed: connection.feed,
    snapshot,
    ...useLiveSamples(),
    canViewAs: (seat) =>
      !snapshot.restrictsSpectators ||
      findRole(snapshot, listParticipants(snapshot).find(({ id }) => id === seat)?.role)?.side === "team",
    setViewpoint: (seat) => connection.send("watch", { seat }),
    renderSeatAction: renderTakeOverButton,
  };

  return (
    <ReplayViewer
      title={`Watching ${snapshot.project?.name ?? `room ${connection.code}`}`}
      source={source}
      toolbar={<RoomBar />}
    >
      <ScenarioDescription />
      {isHost && isBotsOnly ? (
        <PlaybackControls
          isPaused={hold === "paused"}
          speed={speed}
          onPauseChange={(paused) => connection.send("pause", { paused })}
          onStep={(by) => connection.send("step", { by })}
          onSpeedChange={(factor) => connection.send("speed", { factor })}
        />
      ) : (
        <>
          <p className="watching" role="status">
            <Icon name="eye" /> {describeWatching(room)}
          </p>
          {isHost && hold === "paused" && (
            <Button tone="leaf" icon="play" onClick={() => connection.send("pause", { paused: false })}>
              Resume
            </Button>
          )}
          <FreeSeats />
        </>
      )}
    </ReplayViewer>
  );
}

function describeWatching({
  snapshot: { hold, countdown, speed, viewSnapshot },
  isHost,
}: RoomContextValue): string {
  if (hold === "paused") return isHost ? "Paused" : "The host has paused the game";
  if (hold === "countdown") return `Starting in ${countdown}`;
  if (viewSnapshot.scope === "team") return "You see what the team knows";
  return speed === 1 ? "You are watching" : `You are watching at ${speed}×`;
}
