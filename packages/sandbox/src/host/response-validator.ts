import { isLoggedEvent } from "@peaches/protocol";
import {
  type CellPatch,
  isInside,
  type Patch,
  type SeatChange,
  type SeatId,
  type Size,
} from "@peaches/rules";
import { SANDBOX_LIMITS } from "../limits";
import { InvalidReplyError } from "../messages/invalid-reply";
import { type OpenReply, type PlayReply, REQUIRED_FIELDS } from "../messages/replies";
import type { PlayRequest, QuotaUsage } from "../messages/requests";

/**
 * Validates what a schema cannot: that each reply is consistent with the game so far, and that the totals
 * stay within the limits.
 */
export class ResponseValidator {
  private readonly size: Size | undefined;
  private readonly seats = new Set<SeatId>();
  private readonly permanentSeats: readonly SeatId[];
  /** The length of each tile's notes, by map and cell. */
  private readonly noteLengths = new Map<string, number>();
  private readonly totals = { bytes: 0, events: 0, noteBytes: 0 };
  private round: number;

  constructor({ facts, opening, status }: OpenReply, spent?: QuotaUsage) {
    Object.assign(this.totals, spent);
    this.size = facts;
    this.round = status.round;
    this.permanentSeats = status.standings.map(({ id }) => id);
    if (facts) assertValid(hasFields(opening.home, REQUIRED_FIELDS.home), "has no Home.");
    this.validatePatch(opening);
    this.validateStatus(status.round);
  }

  get spent(): QuotaUsage {
    const { bytes, events } = this.totals;
    return { bytes, events };
  }

  validatePlay({ type, shouldSave }: PlayRequest, { steps, status, saved }: PlayReply, bytes: number): void {
    const { totals } = this;
    const limits = SANDBOX_LIMITS;
    const stepBytes = saved ? JSON.stringify(steps).length : bytes;
    const events = steps.flatMap((step) => step.events);
    const closedRoundCount = steps.filter(({ act }) => !act).length;
    totals.bytes += stepBytes;
    totals.events += events.filter(({ event }) => isLoggedEvent(event)).length;
    const previousRound = this.round;
    this.round += closedRoundCount;
    assertValid(!saved || shouldSave, "saved itself unasked.");
    assertValid(stepBytes <= limits.bytes.play, "changed too much at once.");
    assertValid(
      events.length <= limits.events.play,
      `announced more than ${limits.events.play} events at once.`,
    );
    assertValid(
      totals.bytes <= limits.bytes.game && totals.events <= limits.events.game,
      "has grown too long to keep.",
    );
    assertValid(
      closedRoundCount <= (type === "playRound" || type === "advance" ? 1 : 0),
      "closed a round out of turn.",
    );
    for (const { act, patch } of steps) {
      assertValid(!act || this.seats.has(act.seat), "moved a seat that is not in it.");
      this.validatePatch(patch);
    }
    this.validateStatus(status.round ?? previousRound);
  }

  private validateStatus(round: number): void {
    assertValid(round === this.round, "lost count of its rounds.");
    assertValid(
      this.permanentSeats.every((seat) => this.seats.has(seat)),
      "lost a seat.",
    );
  }

  private validatePatch({ seats, gone, home, teamCells, wholeCells }: Patch): void {
    for (const change of seats) this.validateSeat(change);
    for (const seat of gone) this.seats.delete(seat);
    assertValid(this.seats.size <= SANDBOX_LIMITS.seats, `has more than ${SANDBOX_LIMITS.seats} players.`);
    assertValid(
      !home?.at || (this.size !== undefined && isInside(this.size, home.at)),
      "put Home outside the world.",
    );
    this.validateCells("team", teamCells);
    this.validateCells("whole", wholeCells);
  }

  private validateSeat({ seat, fields, cells }: SeatChange): void {
    const { size } = this;
    const { you } = fields;
    const isComplete = (): boolean =>
      hasFields(fields, REQUIRED_FIELDS.seat) && (!size || hasFields(you, REQUIRED_FIELDS.you));
    assertValid(this.seats.has(seat) || isComplete(), "has a player of whom too little is known.");
    assertValid(
      !you || (size !== undefined && (!you.at || isInside(size, you.at))),
      "put a player outside the world.",
    );
    this.seats.add(seat);
    this.validateCells(`seat ${seat}`, cells);
  }

  private validateCells(map: string, cells: readonly CellPatch[]): void {
    const { size, noteLengths, totals } = this;
    for (const [cell, , tile] of cells) {
      assertValid(size !== undefined && cell < size.rows * size.cols, "changed a cell outside the world.");
      const key = `${map} ${cell}`;
      const length = tile ? tile.kind.length + JSON.stringify(tile.notes).length : 0;
      totals.noteBytes += length - (noteLengths.get(key) ?? 0);
      if (tile) noteLengths.set(key, length);
      else noteLengths.delete(key);
    }
    assertValid(totals.noteBytes <= SANDBOX_LIMITS.noteBytes.tiles, "has too many notes on its maps.");
  }
}

function hasFields(fields: object | undefined, names: readonly string[]): boolean {
  return fields !== undefined && names.every((name) => name in fields);
}

function assertValid(condition: boolean, message: string): void {
  if (!condition) throw new InvalidReplyError(message);
}
