import { isLoggedEvent } from "@peaches/protocol";
import {
  type Cell,
  diffFields,
  type DroppyView,
  type GameState,
  type Patch,
  type SeatChange as PatchedSeat,
  type SeatId,
  type Size,
  type Step as GameStep,
  toCell,
} from "@peaches/rules";
import { diffBoard } from "../format/board";
import { packCells } from "../format/cells";
import { BLANK_SEAT, encodeSelfFields } from "../format/seat-state";
import { BLANK_HOME, type RecordedSeatChange, type ReplayChange, type ReplayStep } from "../format/step";

type RecordedEvent = NonNullable<ReplayStep["events"]>[number];

/** Droppy has no map. */
const NO_SIZE: Size = { rows: 0, cols: 0 };

/** Converts the rules' patches to replay changes, in which positions and boards are delta-encoded. */
export class StepPacker {
  readonly size: Size;
  private readonly homeCell: Cell;
  private readonly cells = new Map<SeatId, Cell>();
  private readonly boards = new Map<SeatId, DroppyView | undefined>();

  constructor({ world }: GameState) {
    this.size = world?.facts ?? NO_SIZE;
    this.homeCell = world ? toCell(this.size, world.home.at) : 0;
  }

  /** Packs the initial state. Call it before `pack`. */
  packOpening(opening: Patch): ReplayChange {
    const { seats, map } = this.packPatch(opening);
    const { at: _at, ...home } = { ...BLANK_HOME, ...opening.home };
    return { seats, home: diffFields(BLANK_HOME, home), map };
  }

  pack({ patch, events }: GameStep): ReplayStep {
    const loggedEvents: RecordedEvent[] = [];
    for (const { event: gameEvent, witnesses } of events) {
      // Moves and recurring damage are implied by the seat's change.
      if (!isLoggedEvent(gameEvent)) continue;
      const { round: _round, ...event } = gameEvent;
      loggedEvents.push(witnesses === "everyone" ? [event] : [event, witnesses]);
    }
    const { seats, home, map } = this.packPatch(patch);
    return { seats, home, map, events: loggedEvents.length > 0 ? loggedEvents : undefined };
  }

  getSeatCell(seat: SeatId): Cell {
    return this.cells.get(seat) ?? 0;
  }

  private packPatch(patch: Patch): ReplayChange {
    let seats: Record<SeatId, RecordedSeatChange> | undefined;
    for (const change of patch.seats) (seats ??= {})[change.seat] = this.packSeat(change);
    for (const seat of patch.gone) {
      (seats ??= {})[seat] = { status: "gone" };
      this.cells.delete(seat);
      this.boards.delete(seat);
    }
    return { seats, home: patch.home, map: packCells(this.homeCell, patch.wholeCells) };
  }

  private packSeat({ seat, fields, cells }: PatchedSeat): RecordedSeatChange {
    const { you, role, sees, follows } = fields;
    const droppy = "droppy" in fields ? this.packBoard(seat, fields.droppy) : undefined;
    if (this.size === NO_SIZE) return { droppy };

    const { id: player, at, status, ...selfFields } = you ?? {};
    const change: RecordedSeatChange = {
      role,
      player,
      sees,
      follows,
      status,
      ...encodeSelfFields(selfFields),
    };
    const packed: RecordedSeatChange = this.cells.has(seat)
      ? change
      : { ...diffFields<RecordedSeatChange>(BLANK_SEAT, change) };

    const from = this.getSeatCell(seat);
    const to = at ? toCell(this.size, at) : from;
    this.cells.set(seat, to);
    packed.move = to - from || undefined;
    packed.map = packCells(to, cells);
    packed.droppy = droppy;
    return packed;
  }

  private packBoard(seat: SeatId, board: DroppyView | undefined): RecordedSeatChange["droppy"] {
    const before = this.boards.get(seat);
    this.boards.set(seat, board);
    return board ? diffBoard(before, board) : before && null;
  }
}
