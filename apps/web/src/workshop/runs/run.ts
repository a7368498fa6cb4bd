import type { Store } from "@peaches/client/store";
import type { Program } from "../../user-files/program";
import type { ReplayPlayer } from "../../game/replay-viewer/replay-player";
import type { DroppyFailure, GameFailure, Inspection } from "../inspector/inspection";
import type { OutputLog } from "./output-log";
import type { Playback } from "@peaches/replay";
import { pluralize, type SeatId } from "@peaches/rules";
import { describeOutcome } from "../../game/results/outcome-text";

/** A program and the output of running it. */
export interface Execution {
  readonly program: Program;
  readonly outputLog: OutputLog;
}

export type RunState =
  | { readonly phase: "playing"; readonly round: number }
  | { readonly phase: "failed"; readonly summary: string }
  | {
      readonly phase: "replay";
      readonly summary: string;
      readonly replayPlayer: ReplayPlayer;
      /** Undefined for a bot's game. */
      readonly inspection?: Inspection;
      readonly failure?: GameFailure;
    }
  | {
      readonly phase: "transcript";
      readonly summary: string;
      readonly transcript: readonly string[];
      readonly failure?: DroppyFailure;
    };

/** One run of Run or Watch. It plays the whole game first, so that every round can be inspected. */
export interface GameRun extends Execution {
  readonly state: Store<RunState>;
  /**
   * The number of the first round in the user's code: 0 for a bot's `view.round`, and 1 for a class's
   * `world.round`.
   */
  readonly firstRound: number;
  start(): Promise<void>;
  stop(): void;
}

export function isGameRun(execution: Execution | undefined): execution is GameRun {
  return execution !== undefined && "firstRound" in execution;
}

/** One sentence about the game's outcome and the score of `seat`. */
export function summarizeRun(playback: Playback, seat: SeatId | undefined, subject: string): string {
  const snapshot = playback.getSnapshotAt(playback.length);
  const { results } = snapshot;
  if (!results) return "";
  const ownSeat = results.seats.find(({ id }) => id === seat);
  const goal = ownSeat?.goal === undefined ? "" : ` of ${ownSeat.goal}`;
  const prefix = ownSeat ? `${subject} scored ${ownSeat.score}${goal} in` : "The game took";
  const { title } = describeOutcome(results, snapshot, undefined);
  return `${prefix} ${pluralize(results.rounds, "round")}. ${title}${title.endsWith("!") ? "" : "."}`;
}
