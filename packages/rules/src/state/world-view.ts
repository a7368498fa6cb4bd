import type { SeatId } from "../identity";
import type { Position } from "../position";
import type { Settings } from "../settings";
import { type PlayerView, type RoleNotes, type Self, SHARED_NOTES } from "../player-fields";
import type { DroppyView, HomeView, Place, SeatView, Tile, View } from "../view";
import type { GameState, SeatState, Viewpoint, WorldState } from "./game-state";
import { getCluesAt, getTileAt, type KnownMap, registerBackingMap } from "./known-map";

/** Undefined in a Droppy race. */
export function createWorldView(state: GameState, viewpoint: Viewpoint): View | undefined {
  return state.world && new WorldView(state, viewpoint, state.world);
}

/** Creates an immutable view from plain data and a map, for a client or a user's bot. */
export function createStaticView(data: Omit<View, "tileAt" | "cluesAt" | "places">, map: KnownMap): View {
  const { rows, cols, rough, settings, seat, role, round, home, you, players, droppy } = data;
  const tileAt: View["tileAt"] = (at) => getTileAt(map, at);
  const cluesAt: View["cluesAt"] = (at) => getCluesAt(map, at);
  const places: View["places"] = () => map.places();
  registerBackingMap(tileAt, map);
  registerBackingMap(cluesAt, map);
  return {
    rows,
    cols,
    rough,
    settings,
    seat,
    role,
    round,
    home,
    you,
    players,
    droppy,
    tileAt,
    cluesAt,
    places,
  };
}

export function isWorldView(view: SeatView): view is View {
  return "tileAt" in view;
}

/** The `SeatView` of either game. It uses `#` fields, so a bot cannot reach the game's state. */
export class BoardView implements SeatView {
  readonly seat: SeatId | undefined;
  readonly role: string | undefined;
  readonly #state: GameState;

  constructor(state: GameState, { seat }: Viewpoint) {
    this.#state = state;
    this.seat = seat;
    this.role = seat && state.getSeatState(seat).role;
  }

  get round(): number {
    return this.#state.round;
  }

  get droppy(): DroppyView | undefined {
    return this.seat === undefined ? undefined : this.#state.getSeatState(this.seat).droppy;
  }
}

/** The `View` of a world from one viewpoint. It applies the fog. */
export class WorldView extends BoardView implements View {
  readonly rows: number;
  readonly cols: number;
  readonly settings: Settings;
  readonly rough: string | undefined;
  readonly #state: GameState;
  readonly #world: WorldState;
  readonly #viewpoint: Viewpoint;
  readonly #map: KnownMap;
  readonly #knowsTeam: boolean;

  constructor(state: GameState, viewpoint: Viewpoint, world: WorldState) {
    super(state, viewpoint);
    this.rows = world.facts.rows;
    this.cols = world.facts.cols;
    this.settings = world.facts.settings;
    this.rough = world.facts.rough;
    this.#state = state;
    this.#world = world;
    this.#viewpoint = viewpoint;
    this.#map = world.getMap(viewpoint);
    this.#knowsTeam = viewpoint.seat === undefined || state.getSeatState(viewpoint.seat).isOnTeam;
    registerBackingMap(this, this.#map);
  }

  get you(): Self | undefined {
    return this.seat === undefined ? undefined : this.#state.getSeatState(this.seat).you;
  }

  get home(): HomeView {
    const { home } = this.#world;
    if (this.#knowsTeam) return home;
    const { at, stockpile, nightfall } = home;
    return { at, stockpile, deposits: {}, reportedPits: 0, calls: [], nightfall };
  }

  get players(): PlayerView[] {
    const state = this.#state;
    const { sees, follows } = getVisibleSeats(state, this.#viewpoint);
    const known: PlayerView[] = [];
    for (const seat of state.seats) {
      const isSeen = sees.includes(seat);
      const isFollowed = follows.includes(seat);
      if (!isSeen && !isFollowed) continue;
      const { you, role } = state.getSeatState(seat);
      if (!you || you.status === "standby") continue;
      const { id, name, colour, at, status } = you;
      const health = isFollowed ? you.health : undefined;
      const peaches = isSeen || this.settings.carryLoads ? you.peaches : undefined;
      const player: PlayerView = { id, seat, name, colour, role, at, status, health, peaches };
      this.#addSharedNotes(player, you.notes);
      known.push(player);
    }
    return known;
  }

  #addSharedNotes(player: PlayerView, notes: RoleNotes): void {
    for (const { name, isVisible } of SHARED_NOTES) {
      const value = notes[name];
      if (value === undefined) continue;
      const context = {
        role: player.role,
        settings: this.settings,
        isFogOff: this.#viewpoint.scope === "whole",
      };
      if (isVisible(context, value)) Reflect.set(player, name, value);
    }
  }

  tileAt(at: Position): Tile | undefined {
    return getTileAt(this.#map, at);
  }

  cluesAt(at: Position): number {
    return getCluesAt(this.#map, at);
  }

  places(): readonly Place[] {
    return this.#map.places();
  }
}

function getVisibleSeats(state: GameState, { scope, seat }: Viewpoint): Pick<SeatState, "sees" | "follows"> {
  if (scope === "seat") return state.getSeatState(seat);
  if (scope === "whole") return { sees: state.seats, follows: state.seats };
  const team = state.seats.filter((id) => state.getSeatState(id).isOnTeam);
  return { sees: team.flatMap((id) => state.getSeatState(id).sees), follows: team };
}
