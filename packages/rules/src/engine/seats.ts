import type { Identity, Role, SeatId } from "../identity";
import { Helper } from "../players/helper";
import type { Player } from "../model/player";
import type { Position } from "../position";
import { reuseList } from "../state/reuse";
import { HelperSeat } from "./helper-seat";
import { Seat, type SeatPlan } from "./seat";
import type { GameWorld } from "./game-world";
import { getSeat } from "./player-record";

/** A room's max players, people and bots together. */
export const MAX_SEATS = 16;

export class Seats {
  private readonly byId = new Map<SeatId, Seat>();
  private preferredSeat: HelperSeat | undefined;
  private candidateSeats: readonly Seat[] = [];
  private seatsInPlay: readonly Seat[] = [];
  private ids: readonly SeatId[] = [];
  private seatedPlayers: readonly Player[] = [];
  private occupiedSeats: readonly Seat[] = [];
  private occupiedTeamIds: readonly SeatId[] = [];

  constructor(private readonly world: GameWorld) {}

  /** Every seat ever added, in order. */
  get all(): Seat[] {
    return [...this.byId.values()];
  }

  /** Excludes the temporary seats whose Helper has left the world. */
  get inPlay(): readonly Seat[] {
    return this.seatsInPlay;
  }

  get idsInPlay(): readonly SeatId[] {
    return this.ids;
  }

  /** The seats that drive a player now, in the order of `players`. */
  get withPlayers(): readonly Seat[] {
    return this.occupiedSeats;
  }

  /** The ids of those of `withPlayers` that are on the team. */
  get teamIds(): readonly SeatId[] {
    return this.occupiedTeamIds;
  }

  /** The players that the seats drive now. */
  get players(): readonly Player[] {
    return this.seatedPlayers;
  }

  /**
   * Rebuilds the cached lists, which every turn reads many times. Call it when a seat or its player changes.
   */
  updateLists(): void {
    this.seatsInPlay = this.candidateSeats.filter((seat) => seat.isInPlay);
    this.occupiedSeats = this.seatsInPlay.filter(({ player }) => player !== undefined);
    this.seatedPlayers = this.occupiedSeats.map(({ player }) => player as Player);
    const teamIds = this.occupiedSeats.filter(({ isOnTeam }) => isOnTeam).map(({ id }) => id);
    this.occupiedTeamIds = reuseList(this.occupiedTeamIds, teamIds);
    this.ids = this.seatsInPlay.map(({ id }) => id);
    this.invalidateAll();
    this.world.homeView.invalidate();
  }

  invalidateAll(): void {
    for (const seat of this.candidateSeats) seat.invalidate();
  }

  /** Invalidates the seat of `player`, and each seat whose sight range it enters or leaves. */
  onMove(player: Player, from: Position): void {
    const to = player.at;
    const ownSeat = getSeat(player);
    ownSeat.updatePosition();
    for (const seat of this.seatsInPlay) {
      if (seat !== ownSeat && seat.hasInSight(to) !== seat.hasInSight(from)) seat.invalidate();
    }
  }

  find(id: SeatId): Seat | undefined {
    return this.byId.get(id);
  }

  get(id: SeatId): Seat {
    const seat = this.find(id);
    if (!seat) throw new RangeError(`There is no seat ${JSON.stringify(id)}.`);
    return seat;
  }

  add(plan: SeatPlan): Seat {
    const { role } = this.world.registry.getPlayerClass(plan.role);
    return this.register(
      role.id === Helper.role.id ? new HelperSeat(this.world, plan, role) : new Seat(this.world, plan, role),
    );
  }

  /** While `answer` runs, `seat` is the first choice for a new Helper. */
  runWithPreferredSeat(seat: HelperSeat, answer: () => void): void {
    this.preferredSeat = seat;
    answer();
    this.preferredSeat = undefined;
  }

  /** Returns the first seat on standby for a Helper, else a new temporary seat with `identity`. */
  allocateSeat(identity: Identity, role: Role): Seat {
    this.candidateSeats = this.inPlay;
    const candidates = role.id === Helper.role.id ? [this.preferredSeat, ...this.candidateSeats] : [];
    const onStandby = candidates.find((seat) => seat instanceof HelperSeat && seat.isOnStandby);
    return onStandby ?? this.add({ ...identity, role: role.id, temporary: true });
  }

  private register<S extends Seat>(seat: S): S {
    this.byId.set(seat.id, seat);
    this.candidateSeats = [...this.candidateSeats, seat];
    this.updateLists();
    return seat;
  }
}
