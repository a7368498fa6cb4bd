import type { PlayerId, SeatId } from "./identity";
import type { DroppyItem } from "./droppy/item";
import type { PlayerView, Self } from "./player-fields";
import type { Position, Size } from "./position";
import type { Settings } from "./settings";

/** Named numbers, texts and booleans that describe a location. */
export type Notes = Readonly<Record<string, string | number | boolean>>;

/** A location as it last looked to a player. Bare ground has no tile. */
export interface Tile {
  /** The id of the location's kind: "home", "grove", "pit", "den" or a mod's. */
  readonly kind: string;
  /** The number of peaches when the location was last seen. */
  readonly peaches: number;
  /** False if the location was only reported, so that `peaches` is unknown. */
  readonly counted: boolean;
  /** The kind's own details. A grove: `trees`, `bees`, `entries`, `great`, `aloft`. A pit: `fellIn`, `plank`. A den: `befriended`. */
  readonly notes: Notes;
}

/** A known location and its position. */
export interface Place {
  /** The position, as `[row, col]`. */
  readonly at: Position;
  /** What is known of the location. */
  readonly tile: Tile;
}

/** An open call for help. */
export interface CallView {
  /** The id of the player who called. */
  readonly caller: PlayerId;
  /** Undefined while the call waits for peaches. */
  readonly helper?: PlayerId;
  /** While a seat on standby may answer: the round at whose end Home answers the call itself. */
  readonly heldUntil?: number;
  /** True if the caller is unhurt, and asks only for a carrier for its load. */
  readonly isForLoad?: boolean;
}

/** Rivals know only where Home is, its stockpile and the nightfall: for them the rest is empty. */
export interface HomeView {
  /** True if `carrierLoad` is set and the team has a Helper seat, so that a laden player may `call`. */
  readonly hasCarrier?: boolean;
  /** Home's position, as `[row, col]`. */
  readonly at: Position;
  /** The number of peaches at Home. */
  readonly stockpile: number;
  /** The number of peaches that each player has deposited, by id. */
  readonly deposits: Readonly<Record<PlayerId, number>>;
  /** The number of pits that have been reported. */
  readonly reportedPits: number;
  /** The open calls for help. */
  readonly calls: readonly CallView[];
  /** The last round, if the game has dusk. Lanterns delay it. */
  readonly nightfall?: number;
  /** Droppy points to spend, where there is a purse. */
  readonly purse?: number;
  /** The number of lanterns bought. */
  readonly lanterns?: number;
  /** True once the world has too few peaches left for a win. */
  readonly tooFew?: boolean;
  /**
   * Only where a class replaces Home and ignores some values of `answer`'s `basket`: those that it packs as
   * requested, in ascending order. It is empty if Home always chooses the size itself.
   */
  readonly basketSizes?: readonly number[];
}

/** A Droppy board, as its seat sees it. */
export interface DroppyView extends Size {
  /** Rows from the top. */
  readonly board: readonly (readonly (DroppyItem | null)[])[];
  /** The catcher's column, from 0 at the left. */
  readonly column: number;
  /** The catcher's points. */
  readonly points: number;
  /** The number of turns that remain. */
  readonly turnsLeft: number;
  /** Turns played on this board. An item in row r entered on turn `turn - r`, which names it while it falls. */
  readonly turn: number;
  /** Counts a seat's boards from 1, so that a new board can be told from the last. */
  readonly boardNumber: number;
}

/** What a seat of either game can see. */
export interface SeatView {
  /** Undefined for a spectator's view of the team or the whole world. */
  readonly seat: SeatId | undefined;
  /** The id of the seat's role, such as "hunter". */
  readonly role: string | undefined;
  /** Rounds closed so far. The round being played is one more. */
  readonly round: number;
  /** The board that this seat is playing now, if any. */
  readonly droppy: DroppyView | undefined;
}

/** A read-only, live view of what one seat knows in a game of Peaches. */
export interface View extends SeatView, Size {
  /** The settings of this game, such as `target` and `roundLimit`. */
  readonly settings: Settings;
  /** Where there is rough ground: one character a cell, row by row. `isRough` reads it. */
  readonly rough?: string;
  /** Home's position, stockpile and calls. */
  readonly home: HomeView;
  /** Undefined for a spectator's view of the team or the whole world. */
  readonly you: Self | undefined;
  /** Yourself, whoever is in sight and, for the team, every team member. */
  readonly players: readonly PlayerView[];
  /** Returns the known tile at `at`. Undefined for bare or unknown ground. */
  tileAt(at: Position): Tile | undefined;
  /** Every known tile, row by row. */
  places(): readonly Place[];
  /** A sum of `Clue` bits. */
  cluesAt(at: Position): number;
}

/** Returns a tile's peaches, including those that a great tree still holds. */
export function getTotalCrop({ peaches, notes }: Tile): number {
  return peaches + Number(notes.aloft ?? 0);
}

/** Returns the reason why a mod's location refuses the viewer's entry, if it does. */
export function getEntryRefusal(tile: Tile | undefined): string | undefined {
  const reason = tile?.notes.refusesEntry;
  return typeof reason === "string" ? reason : undefined;
}

/** Returns the known damage of entering a mod's location. */
export function getKnownHarm(tile: Tile | undefined): number {
  const harm = tile?.notes.knownHarm;
  return typeof harm === "number" ? harm : 0;
}
