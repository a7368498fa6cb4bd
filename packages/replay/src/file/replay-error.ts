import { REPLAY_FORMAT, REPLAY_LIMITS } from "../format/constants";
import type { ReplayFooter, ReplayHeader } from "../format/replay";
import type { ReplayStep } from "../format/step";

export type ReplayErrorCode = "notAReplay" | "truncated" | "damaged" | "tooLarge" | "newerFormat";

/** A file that cannot be played. `message` is user-facing. */
export class ReplayError extends Error {
  override readonly name = "ReplayError";

  constructor(
    readonly code: ReplayErrorCode,
    message: string,
  ) {
    super(message);
  }
}

export const MAX_MEGABYTES = REPLAY_LIMITS.bytes / 1024 ** 2;

/** `actualContent` says what the file is instead, if known. */
export function createNotAReplayError(actualContent?: string): ReplayError {
  return new ReplayError(
    "notAReplay",
    `This file is not a Peaches replay.${actualContent ? ` It is ${actualContent}.` : ""}`,
  );
}

export function createTruncatedError(): ReplayError {
  return new ReplayError("truncated", "This replay is cut short. Try downloading or copying it again.");
}

export function createDamagedError(reason: string): ReplayError {
  return new ReplayError("damaged", `This replay is damaged: ${reason}.`);
}

export function createTooLargeError(reason: string): ReplayError {
  return new ReplayError("tooLarge", `This file is too large for a replay: it ${reason}.`);
}

export function createNewerFormatError(format: number): ReplayError {
  return new ReplayError(
    "newerFormat",
    `This replay is from a newer version of Peaches: it has format ${format}, and this version reads up to ${REPLAY_FORMAT}. Open it with a newer one.`,
  );
}

/** A user-facing description of each field of a line. */
const FIELD_DESCRIPTIONS: Readonly<
  Record<keyof ReplayHeader | keyof ReplayStep | keyof ReplayFooter, string>
> = {
  replay: "its label",
  format: "the version of its format",
  rules: "the version of its rules",
  choices: "the choice of game",
  catalogue: "the list of roles and locations",
  world: "the world's size and settings",
  seating: "the list of players",
  opening: "the opening position",
  start: "the saved game that it starts from",
  act: "a player's turn",
  thought: "a bot's thought",
  events: "an event",
  seats: "a player's state",
  home: "Home's ledger",
  map: "a part of the map",
  results: "the results",
  steps: "the count of its steps",
};

/** Names `line` and, if known, its invalid `field`. */
export function describeUnreadableLine(line: number, field?: PropertyKey): string {
  const description = Object.entries(FIELD_DESCRIPTIONS).find(([name]) => name === field)?.[1];
  return description ? `${description}, on line ${line}, cannot be read` : `line ${line} cannot be read`;
}
