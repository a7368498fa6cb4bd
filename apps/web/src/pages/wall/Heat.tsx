import type { WallGame } from "@peaches/protocol/projects";
import type { Playback } from "@peaches/replay";
import { type CSSProperties, type ReactElement, useEffect, useEffectEvent, useState } from "react";
import { loadReplay } from "../../load-replay";
import { Button } from "../../ui/Button";
import { preloadWorld } from "./draw-world";
import { GameTile, getViewAt } from "./GameTile";
import { getLastRound, getRoundAt, isPending } from "./wall-schedule";
import { WallHeader } from "./WallHeader";

const FRAME_MS = 66;
/** How long the worlds stand still before the first round, and after the last. */
const HOLD_MS = { start: 1500, end: 3000 } as const;
/** A longer gap between frames, as in a hidden tab, skips no play. */
const MAX_FRAME_GAP_MS = 1000;
const MAX_SINGLE_ROW_GAMES = 4;

interface HeatProps {
  readonly games: readonly WallGame[];
  /** From 0. */
  readonly index: number;
  readonly heatCount: number;
  onEnd(): void;
  onSkip(): void;
}

/** Plays the replays of `games` side by side in lockstep, once the server has played them all. */
export function Heat({ games, index, heatCount, onEnd, onSkip }: HeatProps): ReactElement {
  const pendingCount = games.filter(isPending).length;
  const playbacks = usePlaybacks(pendingCount === 0 ? games : undefined);
  const [isPaused, setPaused] = useState(false);
  const elapsedMs = useElapsedMs(playbacks !== undefined && !isPaused);
  const getRound = (ms: number): number => getRoundAt(Math.max(0, ms - HOLD_MS.start), games, heatCount);
  const round = getRound(elapsedMs);
  const hasEnded = elapsedMs > HOLD_MS.end && getRound(elapsedMs - HOLD_MS.end) === getLastRound(games);
  const handleEnd = useEffectEvent(onEnd);
  useEffect(() => void (hasEnded && handleEnd()), [hasEnded]);
  const columnCount = games.length <= MAX_SINGLE_ROW_GAMES ? games.length : Math.ceil(games.length / 2);

  return (
    <>
      <WallHeader title={heatCount > 1 ? `The wall: part ${index + 1} of ${heatCount}` : "The wall"}>
        {playbacks ? (
          <b className="wall-round" role="timer">
            Round {Math.floor(round)}
          </b>
        ) : (
          <b className="wall-round" role="status">
            {games.length - pendingCount} of {games.length} ready
          </b>
        )}
        <Button icon={isPaused ? "play" : "pause"} onClick={() => setPaused(!isPaused)}>
          {isPaused ? "Resume" : "Pause"}
        </Button>
        <Button icon="trophy" onClick={onSkip}>
          Skip to the ranking
        </Button>
      </WallHeader>
      <ul className="wall-grid" style={{ "--column-count": columnCount } as CSSProperties} aria-label="Games">
        {games.map((game, gameIndex) => (
          <GameTile
            key={game.projectId}
            game={game}
            playback={playbacks?.[gameIndex]}
            round={Math.min(round, game.result?.round ?? 0)}
          />
        ))}
      </ul>
    </>
  );
}

/** Returns one entry for each of `games`, once all have loaded or failed. */
function usePlaybacks(games: readonly WallGame[] | undefined): readonly (Playback | Error)[] | undefined {
  const [playbacks, setPlaybacks] = useState<readonly (Playback | Error)[]>();
  // A string, so that a poll that returns the same games does not reload them.
  const replayIds = games?.map(({ result }) => result?.replayId ?? "").join();
  useEffect(() => {
    let isCurrent = true;
    if (replayIds !== undefined)
      void Promise.all(
        replayIds.split(",").map((id) => loadPlayback(id).catch((error: Error) => error)),
      ).then((loaded) => isCurrent && setPlaybacks(loaded));
    return () => void (isCurrent = false);
  }, [replayIds]);
  return playbacks;
}

async function loadPlayback(replayId: string): Promise<Playback> {
  if (!replayId) throw new Error("This game has no replay.");
  const playback = await loadReplay(replayId);
  for (const view of [getViewAt(playback, 0), getViewAt(playback, playback.rounds)])
    if (view) await preloadWorld(view);
  return playback;
}

/** The time for which `isRunning` has been true. A slow computer drops frames, and keeps the pace. */
function useElapsedMs(isRunning: boolean): number {
  const [elapsedMs, setElapsedMs] = useState(0);
  useEffect(() => {
    if (!isRunning) return;
    let lastFrameAt = performance.now();
    const timer = setInterval(() => {
      const now = performance.now();
      const frameMs = document.hidden ? 0 : Math.min(now - lastFrameAt, MAX_FRAME_GAP_MS);
      lastFrameAt = now;
      setElapsedMs((ms) => ms + frameMs);
    }, FRAME_MS);
    return () => clearInterval(timer);
  }, [isRunning]);
  return elapsedMs;
}
