import type { Results } from "@peaches/protocol";
import { pluralize } from "@peaches/rules";
import { type ReactElement, Suspense, useEffect, useEffectEvent, useState } from "react";
import { Link } from "wouter";
import { getReplayPath, resolveUrl } from "../../urls";
import { DailyRank } from "./DailyRank";
import { GAME_MODES } from "../../game-modes";
import { useRoom } from "../../room/room-context";
import { RoomButtons } from "../../room/components/RoomBar";
import { LeaveButton } from "../../room/components/RoomLinks";
import { hasFinishedGame } from "../../storage/experience";
import { droppyBest } from "../../storage/preferences";
import { addRecentGame } from "../../storage/recent-games";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { lazyWithFallback } from "../../ui/lazy-with-fallback";
import { RematchButtons, WorldButtons } from "./Rematch";
import { useNextGame } from "./use-next-game";
import { ResultsCard } from "./ResultsCard";
import { findOwnShare } from "./driver-shares";
import { summarizeOutcome } from "./outcome-text";

// Loaded lazily, because it is the only part of a room that needs the replay decoder.
const RoomReview = lazyWithFallback(() => import("./RoomReview"));

export function RoomResults({ results }: { readonly results: Results }): ReactElement {
  const { connection, snapshot, me, mySeat, isHost } = useRoom();
  // A scenario's board can have any number of points, so it does not count.
  const countsAsPersonalBest = GAME_MODES[results.mode].keepsPersonalBest && !snapshot.scenario;
  const own = findOwnShare(me?.id, results);
  // A score to which a bot contributed is not a personal best.
  const isSoleDriver = own?.share.driver === "human" && (own.seat.shares?.length ?? 1) === 1;
  const points = countsAsPersonalBest && isSoleDriver ? own.share.score : 0;
  const nextGame = useNextGame();
  const [previousBest] = useState(droppyBest.get);

  const saveResults = useEffectEvent((replay: string | undefined) => {
    droppyBest.update((best) => Math.max(best, points));
    if (own && results.mode === "peaches") hasFinishedGame.set(true);
    if (replay)
      addRecentGame({ replay, endedAt: Date.now(), summary: summarizeOutcome(results, snapshot, me?.id) });
  });
  useEffect(() => saveResults(results.replay), [results.replay]);

  const aside = (
    <>
      {countsAsPersonalBest && own && Math.max(points, previousBest) > 0 && (
        <p>
          <Icon name="star" />{" "}
          <b>{points > previousBest ? "A new personal best!" : `Your best is ${previousBest}.`}</b>
        </p>
      )}
      {results.seats.length > 1 && !snapshot.daily && <RoomTotals />}
      <WorldButtons seed={results.seed} nextGame={nextGame} />
    </>
  );
  const review = GAME_MODES[results.mode].hasWorld && results.replay && (
    <Suspense fallback={<small />}>
      <RoomReview results={results} replay={results.replay} ownSeatId={own?.seat.id} />
    </Suspense>
  );
  return (
    <ResultsCard
      results={results}
      snapshot={snapshot}
      me={me?.id}
      summary={
        snapshot.daily && (
          <DailyRank
            day={snapshot.daily}
            mode={results.mode}
            room={connection.code}
            isRetry={snapshot.isDailyRetry}
          />
        )
      }
      aside={aside}
      review={review}
      toolbar={<RoomButtons />}
    >
      {snapshot.nextGameSeconds !== undefined && nextGame.seconds === undefined && (
        <b role="timer">The next game starts in {snapshot.nextGameSeconds}…</b>
      )}
      {snapshot.daily ? (
        <Link className="button" data-tone="peach" href="/daily">
          <Icon name="calendar" /> Today’s games
        </Link>
      ) : isHost ? (
        <RematchButtons nextGame={nextGame} />
      ) : (
        <>
          {snapshot.nextGameSeconds === undefined && <p role="status">The host starts the next game.</p>}
          {mySeat && (
            <Button
              ignoresDoubleClick
              tone="leaf"
              aria-pressed={me?.ready}
              onClick={() => connection.send("ready", { ready: !me?.ready })}
            >
              One more, please!
            </Button>
          )}
        </>
      )}
      {results.replay && (
        <a
          className="button"
          href={resolveUrl(getReplayPath(results.replay))}
          target="_blank"
          rel="noreferrer"
        >
          <Icon name="camera" /> Replay
        </a>
      )}
      {/* In a daily room, Leave would duplicate the link above. */}
      {!snapshot.daily && <LeaveButton />}
    </ResultsCard>
  );
}

/** The running totals of everyone who has played in this room. */
function RoomTotals(): ReactElement | undefined {
  const players = useRoom().snapshot.people.filter(({ games }) => games > 0);
  if (players.length === 0) return undefined;
  return (
    <table>
      <thead>
        <tr>
          <th scope="col">So far in this room</th>
          <th scope="col">Total</th>
        </tr>
      </thead>
      <tbody>
        {players
          .sort((a, b) => b.total - a.total)
          .map(({ id, name, games, wins, total, ready }) => (
            <tr key={id}>
              <th scope="row">
                <bdi>{name}</bdi>{" "}
                <small>
                  won {wins} of {pluralize(games, "game")}
                  {ready && ", wants one more"}
                </small>
              </th>
              <td>
                <b>{total}</b>
              </td>
            </tr>
          ))}
      </tbody>
    </table>
  );
}
