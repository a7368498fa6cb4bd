import { useEffect, useMemo } from "react";
import type { ViewerSource } from "./viewer-source";
import { useStore } from "../../ui/use-store";
import type { ReplayPlayer } from "./replay-player";

/** Runs `replayPlayer` while the component is mounted, and adapts it to a `ViewerSource`. */
export function useReplaySource(replayPlayer: ReplayPlayer): ViewerSource {
  const { feed, playback } = replayPlayer;
  const snapshot = useStore(feed.snapshot);
  useEffect(() => {
    replayPlayer.start();
    return () => replayPlayer.stop();
  }, [replayPlayer]);
  const samples = useMemo(
    () => playback.samples.filter(({ round }) => round <= snapshot.round),
    [playback, snapshot.round],
  );
  return {
    feed,
    snapshot,
    samples,
    canViewAs: () => true,
    setViewpoint: (seat) => replayPlayer.setViewpoint(seat),
  };
}
