import type { SeatId } from "../identity";
import type { GameState, SeatState, Viewpoint, WorldFacts, WorldState } from "../state/game-state";
import type { LiveMap } from "../state/known-map";
import type { HomeView } from "../view";
import { getSeatState } from "./seat-state";
import type { GameWorld } from "./game-world";

/**
 * Exposes a world as a `GameState`. Each seat's state is computed lazily, and cached until it is invalidated.
 */
export class LiveState implements GameState<LiveMap>, WorldState<LiveMap> {
  readonly world = this;
  readonly facts: WorldFacts;

  constructor(private readonly source: GameWorld) {
    const { rows, cols, settings, rough } = source;
    this.facts = { rows, cols, settings, ...(rough !== undefined && { rough }) };
  }

  get round(): number {
    return this.source.round - 1;
  }

  get seats(): readonly SeatId[] {
    return this.source.seats.idsInPlay;
  }

  get home(): HomeView {
    return this.source.homeView.current;
  }

  getSeatState(id: SeatId): SeatState {
    const seat = this.source.seats.get(id);
    return (seat.cachedState ??= seat.latestState = getSeatState(this.source, seat, seat.latestState));
  }

  getMap({ scope, seat }: Viewpoint): LiveMap {
    if (scope === "seat") return this.source.seats.get(seat).knowledge;
    return scope === "team" ? this.source.teamKnowledge : this.source.wholeMap;
  }
}
