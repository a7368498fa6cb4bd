import { readFileSync } from "node:fs";
import { decodeReplay, Playback } from "@peaches/replay";
import { afterEach, expect, test, vi } from "vitest";
import { ReplayPlayer } from "./replay-player";

const REPLAY_FILE = new URL("../../../../../e2e/release/9b23c29/stored/adventure.peaches", import.meta.url);
const playback = new Playback(await decodeReplay(readFileSync(REPLAY_FILE)));
afterEach(() => vi.useRealTimers());

function collectSkipPositions(direction, from, to) {
  const replayPlayer = new ReplayPlayer(playback, { position: from });
  const positions = [from];
  while (positions.at(-1) !== to) {
    replayPlayer.skipToKeyMoment(direction);
    positions.push(replayPlayer.position.get());
  }
  return positions;
}
const SKIP_POSITIONS = collectSkipPositions("next", 0, playback.length);

test("skipping stops before every key moment, at the same positions in both directions", () => {
  const rounds = SKIP_POSITIONS.map((position) => playback.getRoundAt(position));
  expect(rounds).toEqual(expect.arrayContaining(playback.keyMoments.map(({ round }) => round - 3)));
  expect(collectSkipPositions("previous", playback.length, 0)).toEqual(SKIP_POSITIONS.toReversed());
});

test.each([
  [1000, 4],
  [2500, 5],
])(
  "during playback, skipping back %d ms after a skip to position 5 goes to position %d",
  (elapsedMs, expected) => {
    vi.useFakeTimers();
    const replayPlayer = new ReplayPlayer(playback, { position: SKIP_POSITIONS[4] });
    replayPlayer.setSpeed(0.25);
    replayPlayer.setPaused(false);
    replayPlayer.skipToKeyMoment("next");
    vi.advanceTimersByTime(elapsedMs);
    expect(replayPlayer.position.get()).toBeGreaterThan(SKIP_POSITIONS[5]);
    replayPlayer.skipToKeyMoment("previous");
    expect(replayPlayer.position.get()).toBe(SKIP_POSITIONS[expected]);
  },
);

test("the log is the same after stepping to the end as after seeking to it", () => {
  const [played, jumped] = [0, 0].map((position) => new ReplayPlayer(playback, { position }));
  while (played.position.get() < playback.length) played.step("round");
  jumped.seek(playback.length);
  const log = jumped.feed.log.get();
  expect(log.filter(({ type }) => type === "rescued")).toHaveLength(15);
  expect(played.feed.log.get()).toEqual(log);
});
