import { dequal } from "dequal/lite";
import type { SeatId } from "../identity";
import type { Self } from "../player-fields";
import type { HomeView } from "../view";
import {
  createSeatViewpoint,
  type GameState,
  type SeatState,
  TEAM_VIEWPOINT,
  type Viewpoint,
  WHOLE_VIEWPOINT,
} from "./game-state";
import { type CellPatch, createCellPatches, type LiveMap } from "./known-map";

/** The fields of a seat's state that have changed. */
export interface SeatPatch extends Partial<Omit<SeatState, "you">> {
  readonly you?: Partial<Self>;
}

/** The changes to one seat's state and map. */
export interface SeatChange {
  readonly seat: SeatId;
  readonly fields: SeatPatch;
  readonly cells: readonly CellPatch[];
}

/** The changes to a game, as plain data. Anything omitted is unchanged. */
export interface Patch {
  readonly seats: readonly SeatChange[];
  /** The seats that have left play. */
  readonly gone: readonly SeatId[];
  readonly home: Partial<HomeView> | undefined;
  readonly teamCells: readonly CellPatch[];
  readonly wholeCells: readonly CellPatch[];
}

export function applyPatch(state: SeatState, { you, ...rest }: SeatPatch): SeatState {
  return { ...state, ...rest, you: you ? ({ ...state.you, ...you } as Self) : state.you };
}

/** Returns the cell patches of `patch` for one viewpoint. */
export function getCellPatches({ scope, seat }: Viewpoint, patch: Patch): readonly CellPatch[] {
  if (scope === "seat") return patch.seats.find((change) => change.seat === seat)?.cells ?? [];
  return scope === "team" ? patch.teamCells : patch.wholeCells;
}

const NONE: readonly never[] = [];

/** What a `Patcher` keeps for one seat. */
interface TrackedSeat {
  readonly viewpoint: Viewpoint;
  state: SeatState;
}

/** Computes the changes to a game since the previous patch. The first patch holds the full state. */
export class Patcher {
  private readonly trackedSeats = new Map<SeatId, TrackedSeat>();
  private home: HomeView | undefined;

  constructor(private readonly state: GameState<LiveMap>) {}

  createPatch(): Patch {
    const { state, trackedSeats } = this;
    const seatIds = state.seats;
    const seats: SeatChange[] = [];
    for (const seat of seatIds) {
      const current = state.getSeatState(seat);
      let tracked = trackedSeats.get(seat);
      const fields = tracked ? diffSeatState(tracked.state, current) : current;
      if (tracked) tracked.state = current;
      else trackedSeats.set(seat, (tracked = { viewpoint: createSeatViewpoint(seat), state: current }));
      const cells = this.takeCellPatches(tracked.viewpoint);
      if (fields || cells.length > 0) seats.push({ seat, fields: fields ?? {}, cells });
    }
    const gone =
      trackedSeats.size > seatIds.length
        ? [...trackedSeats.keys()].filter((id) => !seatIds.includes(id))
        : NONE;
    for (const seat of gone) trackedSeats.delete(seat);

    const previousHome = this.home;
    this.home = state.world?.home;
    return {
      seats,
      gone,
      home: this.home && diffFields(previousHome, this.home),
      teamCells: this.takeCellPatches(TEAM_VIEWPOINT),
      wholeCells: this.takeCellPatches(WHOLE_VIEWPOINT),
    };
  }

  private takeCellPatches(viewpoint: Viewpoint): readonly CellPatch[] {
    const map = this.state.world?.getMap(viewpoint);
    const cells = map?.takeChanges();
    return map && cells?.length ? createCellPatches(map, cells) : NONE;
  }
}

function diffSeatState(before: SeatState, after: SeatState): SeatPatch | undefined {
  if (before === after) return undefined;
  const you = after.you && diffFields(before.you, after.you, isSameSelfField);
  const others: SeatPatch | undefined = diffFields(before, after, isSameOtherField);
  if (!you) return others;
  return others ? { you, ...others } : { you };
}

/** `at` and `lastSeen` hold positions, which `dequal` must not index: see `reuse.ts`. Equal values of them are identical. */
function isSameSelfField(previous: unknown, current: unknown, name: string): boolean {
  return name !== "at" && name !== "lastSeen" && dequal(previous, current);
}

function isSameOtherField(previous: unknown, current: unknown, name: string): boolean {
  return name === "you" || dequal(previous, current);
}

/** The fields of `after` that differ from `before`, or undefined if none does. `isSame` compares two objects. */
export function diffFields<Fields extends object>(
  before: Fields | undefined,
  after: Fields,
  isSame: (previous: unknown, current: unknown, name: string) => boolean = dequal,
): Partial<Fields> | undefined {
  if (!before) return after;
  if (before === after) return undefined;
  let changed: Partial<Fields> | undefined;
  for (const name in after) {
    const previous = before[name];
    const current = after[name];
    if (previous === current || (typeof current === "object" && isSame(previous, current, name))) continue;
    changed ??= {};
    changed[name] = current;
  }
  return changed;
}
