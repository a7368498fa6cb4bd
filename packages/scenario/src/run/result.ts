import type { Ending, Outcome, PlayerId, Position, Refusal, Seed, Status } from "@peaches/rules";

/** The final state of one player. */
export interface PlayerResult {
  /** The player's unique id. */
  readonly id: PlayerId;
  /** The name that people see. */
  readonly name: string;
  /** The id of the player's role. */
  readonly role: string;
  /** The position, as `[row, col]`. */
  readonly at: Position;
  /** The player's health. */
  readonly health: number;
  /** The number of peaches that the player carries. */
  readonly peaches: number;
  /** Whether the player is in the field, out, or a Helper that has retired. */
  readonly status: Status;
  /** For a Helper, the score of its seat. */
  readonly score: number;
  /** `lame` and `load` are present only if true or non-zero. */
  readonly lame?: boolean;
  /** The number of peaches that a Helper carries Home for others, if any. */
  readonly load?: number;
  /** The positions of the locations that the player knows, by kind. */
  readonly knows: Readonly<Record<"groves" | "pits" | "dens", readonly Position[]>>;
}

/** The final state of one location. */
export interface PlaceResult {
  /** The position, as `[row, col]`. */
  readonly at: Position;
  /** The id of the location's kind. */
  readonly kind: string;
  /** The number of peaches that lie there. */
  readonly peaches: number;
  /** A great tree's crop that has not been shaken down. */
  readonly aloft?: number;
  /** Whether a plank covers the pit. */
  readonly plank?: boolean;
}

interface BaseResult {
  /** The scenario's description. */
  readonly description: string | undefined;
  /** The seed with which the scenario was played. */
  readonly seed: Seed;
  /** The number of rounds played. */
  readonly round: number;
  /** The intents that the rules refused. */
  readonly refusals: readonly ({ readonly player: PlayerId } & Refusal)[];
  /** The events, as sentences. */
  readonly log: readonly string[];
}

/** The final state of a Peaches scenario, as `peaches run --json` prints it. */
export interface PeachesResult extends BaseResult {
  /** Distinguishes this from a `DroppyResult`. */
  readonly game: "peaches";
  /** "playing" if the scenario stopped before the game ended. */
  readonly outcome: Outcome;
  /** Why the game ended, if it did. */
  readonly cause: Ending["cause"] | undefined;
  /** Present in a game with dusk. It is 0 unless the team has won. */
  readonly stars?: number;
  /** The final state of Home. */
  readonly home: {
    readonly stockpile: number;
    readonly deposits: Readonly<Record<PlayerId, number>>;
    readonly reportedPits: readonly Position[];
    /** The last round, in a game with dusk. */
    readonly nightfall?: number;
    readonly purse?: number;
  };
  /** The final state of each player. */
  readonly players: readonly PlayerResult[];
  /** The final state of the locations. */
  readonly places: readonly PlaceResult[];
}

/** The final state of a Droppy scenario, as `peaches run --json` prints it. */
export interface DroppyResult extends BaseResult {
  /** Distinguishes this from a `ScenarioResult`. */
  readonly game: "droppy";
  /** The rows, from the top. */
  readonly board: readonly (readonly (string | null)[])[];
  /** The catcher's column, from 0 at the left. */
  readonly column: number;
  /** The catcher's points. */
  readonly points: number;
  /** The number of turns that remain. */
  readonly turnsLeft: number;
}

export type ScenarioResult = PeachesResult | DroppyResult;

/** The text of one event or refusal. Round 0 is the setup. */
export interface TranscriptLine {
  readonly round: number;
  readonly text: string;
}

export interface ScenarioRun<Result extends ScenarioResult = ScenarioResult> {
  readonly result: Result;
  readonly transcript: readonly TranscriptLine[];
}

/** The output of a run. `transcript` interleaves `log` and `refusals` in order. */
export class RunLog {
  readonly log: string[] = [];
  readonly refusals: ({ player: PlayerId } & Refusal)[] = [];
  readonly transcript: TranscriptLine[] = [];

  addEvent(round: number, text: string): void {
    this.log.push(text);
    this.transcript.push({ round, text });
  }

  addRefusal(round: number, player: PlayerId, name: string, refusal: Refusal): void {
    this.refusals.push({ player, ...refusal });
    this.transcript.push({ round, text: `${name} was refused: ${refusal.message}` });
  }
}
