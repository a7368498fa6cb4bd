import {
  applyPatch,
  type Catalogue,
  type CellPatch,
  Clue,
  createSeatViewpoint,
  type Ending,
  type GameState,
  type HomeView,
  type Identity,
  Knowledge,
  type Mode,
  type Patch,
  type PlayerId,
  type ReadonlyGame,
  type SeatId,
  type SeatState,
  type Standing,
  TEAM_VIEWPOINT,
  type Viewpoint,
  WHOLE_VIEWPOINT,
  type WorldFacts,
  type WorldState,
} from "@peaches/rules";
import type { OpenReply, RunnerStatus } from "../messages/replies";

/** The room's replica of a sandboxed game. It is updated from patches, and runs no rule or mod. */
export class GameReplica implements ReadonlyGame, GameState {
  readonly mode: Mode;
  readonly state: GameState = this;
  readonly world: WorldReplica | undefined;
  round: number;
  seats: readonly SeatId[] = [];
  status: RunnerStatus;
  /** A seat that has left play keeps its last state, since it may still be a client's viewpoint. */
  private readonly states = new Map<SeatId, SeatState>();
  private readonly identities: Map<PlayerId | SeatId, Identity>;

  constructor(
    { facts, opening, players, status }: OpenReply,
    private readonly start: unknown,
    readonly catalogue: Catalogue,
  ) {
    this.mode = facts ? "peaches" : "droppy";
    this.world = facts && new WorldReplica(facts, opening.home as HomeView);
    this.round = status.round;
    this.status = status;
    const seats = [...players.map(([, seat]) => seat), ...status.standings];
    this.identities = new Map([...seats.map((seat) => [seat.id, seat] as const), ...players]);
    this.apply(opening);
  }

  get ending(): Ending | undefined {
    return this.status.ending;
  }

  get perfectScore(): number | undefined {
    return this.status.perfectScore;
  }

  apply(patch: Patch): void {
    for (const { seat, fields } of patch.seats) {
      const state = applyPatch((this.states.get(seat) as SeatState) ?? fields, fields);
      this.states.set(seat, state);
      if (!this.seats.includes(seat)) this.seats = [...this.seats, seat];
      if (state.you && fields.you?.id) {
        const { id, name, colour } = state.you;
        this.identities.set(id, this.identities.get(seat) ?? { id: seat, name, colour });
      }
    }
    this.world?.apply(patch);
    if (patch.gone.length > 0) this.seats = this.seats.filter((seat) => !patch.gone.includes(seat));
  }

  getSeatState(id: SeatId): SeatState {
    const state = this.states.get(id);
    if (!state) throw new RangeError(`There is no seat ${JSON.stringify(id)}.`);
    return state;
  }

  hasTurn(seat: SeatId): boolean {
    return this.status.seatsWithTurn.includes(seat);
  }

  blocksRound(seat: SeatId): boolean {
    return this.status.blockingSeats.includes(seat);
  }

  findSeat(id: PlayerId | SeatId): Identity | undefined {
    return this.identities.get(id);
  }

  getStandings(): Standing[] {
    return [...this.status.standings];
  }

  /** The saved game at opening, which is the start of a replay. */
  save(): unknown {
    return this.start;
  }
}

class WorldReplica implements WorldState {
  private readonly maps = new Map<string, Knowledge>();

  constructor(
    readonly facts: WorldFacts,
    public home: HomeView,
  ) {
    const whole = this.getMap(WHOLE_VIEWPOINT);
    for (let cell = 0; cell < facts.rows * facts.cols; cell++) whole.updateClues(cell, Clue.Seen);
  }

  getMap({ scope, seat = "" }: Viewpoint): Knowledge {
    const key = `${scope}/${seat}`;
    const map = this.maps.get(key) ?? new Knowledge(this.facts);
    this.maps.set(key, map);
    return map;
  }

  apply({ seats, gone, home, teamCells, wholeCells }: Patch): void {
    if (home) this.home = { ...this.home, ...home };
    for (const { seat, cells } of seats) this.applyCells(createSeatViewpoint(seat), cells);
    for (const seat of gone) this.maps.delete(`seat/${seat}`);
    this.applyCells(TEAM_VIEWPOINT, teamCells);
    this.applyCells(WHOLE_VIEWPOINT, wholeCells);
  }

  private applyCells(viewpoint: Viewpoint, cells: readonly CellPatch[]): void {
    for (const cell of cells) this.getMap(viewpoint).apply(cell);
  }
}
