import { computeGameResults, ROUND_MS } from "@peaches/protocol";
import type { AnyGame, Ending, GameEvent, GameOptions, GameRunner } from "@peaches/rules";
import { encodeLines } from "../file/encode";
import { Recorder, type RecordingMetadata } from "./recorder";

/** Records a bots-only game as a room would. Returns a function that finishes and encodes the file. */
export function recordBotGame(
  runner: GameRunner<AnyGame>,
  options: Pick<GameOptions, "seed" | "preset" | "difficulty">,
): (ending: Ending) => Promise<Uint8Array<ArrayBuffer>> {
  const { game } = runner;
  const seed = String(options.seed);
  const events: GameEvent[] = [];
  const lines: string[] = [];
  const opening = runner.onStep((step) => {
    recorder.record(step);
    events.push(...step.events.map(({ event }) => event));
  });
  const metadata: RecordingMetadata = {
    config: { ...options, mode: game.mode, seed, pace: "live", roundMs: ROUND_MS.default },
    seating: game
      .getStandings()
      .map(({ id, name, colour, role }) => ({ id, name, colour, role, driver: "bot", owner: undefined })),
  };
  const recorder = new Recorder(game, opening, metadata, (line) => lines.push(line));
  return (ending) => {
    recorder.finish(computeGameResults(game, seed, ending, events));
    return encodeLines(lines);
  };
}
