import { computeBestScore } from "../droppy/perfect-score";
import { createEmptyRow, type Droppy, type DroppyState } from "../droppy/droppy";
import { applyBoardIntent, createBoardView, finishBoardTurn } from "../droppy/board-turns";
import { createSeededBoard, createSeededItemSource } from "../droppy/seeded-board";
import type { Changes, Ending } from "../events";
import type { Identity, Role, SeatId } from "../identity";
import type { Intent } from "../intent";
import type { Seed } from "../random";
import { createSeatViewpoint, type GameState, type SeatState } from "../state/game-state";
import { BoardView } from "../state/world-view";
import type { DroppyView, SeatView } from "../view";
import { EventBuffer } from "../engine/event-buffer";
import { BUILT_IN_REGISTRY, type ClassRegistry, DROPPY_LABEL, type ModLabel } from "../engine/class-registry";
import {
  type ActResult,
  type Catalogue,
  type Game,
  GAME_OVER,
  NO_SUCH_SEAT,
  type Standing,
  TURN_TAKEN,
} from "./game";
import { LazyRandom, runWithSeededRandom } from "../engine/global-overrides";

export const CATCHER: Role = {
  id: "catcher",
  name: "Catcher",
  side: "rival",
  glyph: "C",
  colour: "#ff9e6d",
  help: "Catch prizes for points and food for time, and dodge the rest.",
};

export const DROPPY_CATALOGUE: Catalogue = { roles: [CATCHER], locations: [] };

const NO_SEATS: readonly SeatId[] = [];

interface Racer {
  readonly identity: Identity;
  readonly board: Droppy;
  hasTurn: boolean;
}

/** A scenario's initial board, which every catcher starts from. */
export interface DroppyCourse {
  readonly start: DroppyState;
  /** True for an explicit board, which gets no new items. */
  readonly isByHand: boolean;
}

export interface SavedDroppyRace {
  readonly mode: "droppy";
  readonly seed: Seed;
  readonly round: number;
  readonly course?: DroppyCourse;
  /** Omitted if the race requires no mods. */
  readonly mods?: readonly ModLabel[];
  readonly racers: readonly {
    readonly identity: Identity;
    readonly board?: DroppyState;
    readonly hasTurn: boolean;
  }[];
}

/** Standalone Droppy: one or more catchers play equal boards until the last runs out of turns. */
export class DroppyRace implements Game, GameState<never> {
  readonly mode = "droppy";
  readonly catalogue = DROPPY_CATALOGUE;
  readonly state: GameState<never> = this;
  readonly world = undefined;
  readonly seats: readonly SeatId[];
  readonly seed: Seed;
  readonly mods: readonly ModLabel[];
  private readonly course: DroppyCourse | undefined;
  private readonly racers: ReadonlyMap<SeatId, Racer>;
  private readonly latestViews = new Map<SeatId, DroppyView>();
  private readonly clock: { round: number };
  private readonly eventBuffer: EventBuffer;

  constructor(saved: SavedDroppyRace, registry: ClassRegistry = BUILT_IN_REGISTRY) {
    const { seed, course, mods = [] } = saved;
    const Board = registry.restrictToMods(mods).droppy;
    const createBoard = (state = course?.start): Droppy =>
      course?.isByHand ? new Board(state ?? course.start) : createSeededBoard(seed, state, Board);
    this.mods = mods;
    this.course = course;
    this.seed = seed;
    this.seats = saved.racers.map(({ identity }) => identity.id);
    this.clock = { round: saved.round + 1 };
    this.eventBuffer = new EventBuffer(this.clock);
    this.racers = new Map(
      saved.racers.map((racer) => [racer.identity.id, { ...racer, board: createBoard(racer.board) }]),
    );
  }

  static create(
    seed: Seed,
    catchers: readonly Identity[],
    registry = BUILT_IN_REGISTRY,
    course?: DroppyCourse,
  ): DroppyRace {
    const racers = catchers.map(({ id, name, colour }) => ({
      identity: { id, name, colour },
      hasTurn: true,
    }));
    const mods = registry.replaced.filter(({ id }) => id === DROPPY_LABEL.id);
    return new DroppyRace({ mode: "droppy", seed, round: 0, course, mods, racers }, registry);
  }

  get round(): number {
    return this.clock.round - 1;
  }

  get ending(): Ending | undefined {
    const isOver = [...this.racers.values()].every(({ board }) => board.isOver);
    return isOver ? { outcome: "won", cause: "finished" } : undefined;
  }

  get perfectScore(): number {
    const { start = createSeededBoard(this.seed).save(), isByHand } = this.course ?? {};
    if (start.turnsLeft === 0) return start.points;
    const emptyItems = createEmptyRow(start.board[0]?.length ?? 0);
    return computeBestScore(start, isByHand ? () => emptyItems : createSeededItemSource(this.seed));
  }

  act(seat: SeatId, intent: Intent): ActResult {
    const racer = this.racers.get(seat);
    if (!racer) return { refusal: NO_SUCH_SEAT };
    if (this.ending) return { refusal: GAME_OVER };
    const refusal = racer.hasTurn
      ? this.runBoard("step", () => applyBoardIntent(racer.board, intent))
      : TURN_TAKEN;
    if (refusal) return { refusal };
    racer.hasTurn = false;
    return { changes: this.eventBuffer.flush() };
  }

  hasTurn(seat: SeatId): boolean {
    const racer = this.racers.get(seat);
    return racer !== undefined && racer.hasTurn && !racer.board.isOver;
  }

  hasOwnLogic(): boolean {
    return false;
  }

  blocksRound(seat: SeatId): boolean {
    return this.hasTurn(seat);
  }

  getTurnOrder(): SeatId[] {
    return [...this.racers.keys()].filter((seat) => this.hasTurn(seat));
  }

  closeRound(): Changes {
    if (this.ending) return this.eventBuffer.flush();
    for (const [seat, racer] of this.racers) {
      for (const payload of this.runBoard("close", () => finishBoardTurn(racer.board, seat)))
        this.eventBuffer.emitToEveryone(payload);
      racer.hasTurn = true;
    }
    const ending = this.ending as Ending | undefined;
    if (ending) this.eventBuffer.emitToEveryone({ type: "ended", ...ending });
    this.clock.round++;
    return this.eventBuffer.flush();
  }

  /** Each catcher's `Math.random()` gets the same draws, so that the boards stay equal. */
  private runBoard<Value>(stage: string, action: () => Value): Value {
    const random = new LazyRandom(`${this.seed}/classes/${this.round}/${stage}`);
    return runWithSeededRandom({ hasMods: this.mods.length > 0 }, random, action);
  }

  getSeatState(id: SeatId): SeatState {
    const racer = this.racers.get(id);
    if (!racer) throw new RangeError(`There is no seat ${JSON.stringify(id)}.`);
    const droppy = createBoardView(racer.board, 1, this.latestViews.get(id));
    this.latestViews.set(id, droppy);
    return { role: CATCHER.id, isOnTeam: false, you: undefined, sees: NO_SEATS, follows: NO_SEATS, droppy };
  }

  /** Each catcher's board, in the order of `seats`. */
  listBoards(): { readonly identity: Identity; readonly board: Droppy }[] {
    return [...this.racers.values()];
  }

  getView(seat: SeatId): SeatView {
    return new BoardView(this, createSeatViewpoint(seat));
  }

  findSeat(id: SeatId): Identity | undefined {
    return this.racers.get(id)?.identity;
  }

  getStandings(): Standing[] {
    return [...this.racers.values()].map(({ identity, board }) => ({
      ...identity,
      role: CATCHER.id,
      score: board.points,
    }));
  }

  save(): SavedDroppyRace {
    const racers = [...this.racers.values()].map((racer) => ({ ...racer, board: racer.board.save() }));
    const { mode, seed, round, course, mods } = this;
    return { mode, seed, round, ...(course && { course }), ...(mods.length > 0 && { mods }), racers };
  }
}
