import {
  Clue,
  formatPlayerName,
  type GameEvent,
  type GameState,
  isFreeIntent,
  type PlayerId,
  type SeatId,
  type SeatState,
  type Size,
  toCell,
} from "@peaches/rules";
import type { SeatInfo } from "@peaches/protocol";
import { unpackCells } from "../format/cells";
import type { Replay, ReplayHeader } from "../format/replay";
import { BLANK_HOME, type ReplayChange, type ReplayStep, unpackIntent } from "../format/step";
import { countUpTo, MapHistory, ValueHistory } from "./value-history";
import { SeatHistory } from "./seat-history";

/** Droppy has no map. */
const NO_WORLD = { rows: 1, cols: 1, home: [0, 0], rough: undefined } as const;

export interface IndexedEvent {
  readonly position: number;
  readonly event: GameEvent;
  /** Undefined if everyone witnessed it. */
  readonly witnesses: readonly SeatId[] | undefined;
}

export interface IndexedTurn {
  readonly seat: SeatId;
  readonly isBotTurn: boolean;
}

/** Indexes a replay's steps by what they changed, for random access to any position. */
export class ReplayIndex {
  readonly header: ReplayHeader;
  readonly size: Size;
  readonly seats = new Map<SeatId, SeatHistory>();
  readonly seatByPlayerId = new Map<PlayerId, SeatHistory>();
  readonly home = new ValueHistory(BLANK_HOME);
  readonly seating: ValueHistory<readonly SeatInfo[]>;
  readonly map: MapHistory;
  readonly events: IndexedEvent[] = [];
  /** The turn that led to each position after the first, or undefined for a round's close. */
  readonly turns: (IndexedTurn | undefined)[] = [];
  /** The position at which each round closed. */
  readonly roundEndPositions: number[] = [];
  private readonly homeCell: number;

  constructor({ header, steps }: Replay) {
    const world = header.world ?? NO_WORLD;
    this.header = header;
    this.size = world;
    this.homeCell = toCell(world, world.home);
    this.map = new MapHistory(world, Clue.Seen);
    this.seating = new ValueHistory(toSeatInfos(header.seating));
    this.apply(0, header.opening);
    for (const step of steps) this.indexStep(step);
  }

  getStateAt(position: number): GameState {
    const { world } = this.header;
    const inPlay = [...this.seats.values()].filter(({ isInPlay }) => isInPlay.at(position));
    return {
      round: countUpTo(this.roundEndPositions, position),
      world: world && {
        facts: { rows: world.rows, cols: world.cols, settings: world.settings, rough: world.rough },
        home: { at: world.home, ...this.home.at(position) },
        getMap: ({ seat }) => (seat === undefined ? this : this.seat(seat)).map.at(position),
      },
      seats: inPlay.map(({ id }) => id),
      getSeatState: (id): SeatState => {
        const state = this.seat(id).state.at(position);
        return {
          ...state,
          you: state.you && { ...state.you, name: this.getSeatName(this.seat(id), position) },
        };
      },
    };
  }

  /** A file may refer to a seat that has no recorded state. */
  private seat(id: SeatId): SeatHistory {
    return this.seats.get(id) ?? new SeatHistory(id, this.size, this.header);
  }

  /** The seat's display name at `position`: the person's name while one holds it. */
  getSeatName(seat: SeatHistory, position: number): string {
    const info = this.seating.at(position).find(({ id }) => id === seat.id);
    const { you } = seat.state.latest;
    return info?.name ?? (you ? formatPlayerName(you) : "");
  }

  /** A free intent has no position of its own. It takes that of the next turn or round close. */
  private indexStep(step: ReplayStep): void {
    const position = this.turns.length + 1;
    const round = this.roundEndPositions.length + 1;
    this.apply(position, step);
    for (const [event, witnesses] of step.events ?? []) {
      this.events.push({ position, event: { ...event, round }, witnesses });
    }
    if (step.seating) this.updateSeating(position, toSeatInfos(step.seating));
    if (!step.act) {
      this.turns.push(undefined);
      this.roundEndPositions.push(position);
      return;
    }
    const [seat, packed] = step.act;
    const intent = unpackIntent(packed);
    if (step.thought) this.seats.get(seat)?.recordThought(position, intent, step.thought);
    else this.seats.get(seat)?.clearThought(position);
    if (!isFreeIntent(intent)) this.turns.push({ seat, isBotTurn: step.thought !== undefined });
  }

  private apply(position: number, { seats = {}, home, map }: ReplayChange): void {
    for (const [id, change] of Object.entries(seats)) {
      const seat = this.seat(id);
      this.seats.set(id, seat);
      seat.apply(position, change);
      this.seatByPlayerId.set(change.player ?? id, seat);
    }
    if (home) this.home.set(position, { ...this.home.latest, ...home });
    if (map) this.map.add(position, unpackCells(this.size, this.homeCell, map));
  }

  private updateSeating(position: number, seating: readonly SeatInfo[]): void {
    this.seating.set(position, seating);
    for (const { id, driver } of seating) {
      if (driver === "human") this.seats.get(id)?.clearThought(position);
    }
  }
}

function toSeatInfos(seating: ReplayHeader["seating"]): SeatInfo[] {
  return seating.map((seat) => ({ ...seat, owner: seat.owner }));
}
