import {
  type Cell,
  createStaticView,
  getCellMap,
  type HomeView,
  isWorldView,
  Knowledge,
  type KnownMap,
  type Place,
  type SeatView,
  type Self,
  type Size,
  type Tile,
  toCell,
  type View,
} from "@peaches/rules";

/** Returns a snapshot of `view` for a user's bot in the game's thread. Mutating it cannot affect the game. */
export function copyView(view: SeatView): SeatView | View {
  const { seat, role, round } = view;
  const droppy = copyPlainData(view.droppy);
  if (!isWorldView(view)) return { seat, role, round, droppy };
  const { rows, cols, rough } = view;
  const settings = { ...view.settings };
  const home = copyHome(view.home);
  const you = view.you && copySelf(view.you);
  const players = view.players.map((player) => copySharedFields({ ...player }, player));
  return createStaticView(
    { seat, role, round, droppy, rows, cols, rough, settings, home, you, players },
    new MapCopy(view),
  );
}

// Each frequent type is spread at a site of its own, where V8 caches its shape. That is three times as fast as
// the one spread in `copyPlainData`.
function copyHome(home: HomeView): HomeView {
  const calls = home.calls.map((call) => copySharedFields({ ...call }, call));
  return copySharedFields({ ...home, deposits: { ...home.deposits }, calls }, home);
}

function copySelf(you: Self): Self {
  const lastSeen = you.lastSeen.map((sighting) => copySharedFields({ ...sighting }, sighting));
  return copySharedFields({ ...you, ripeness: { ...you.ripeness }, lastSeen }, you);
}

/** Returns each cell's clue bits, in row-major order. */
function getClueArray(view: View): Uint16Array {
  const map = getCellMap(view);
  const clues = new Uint16Array(map.rows * map.cols);
  for (let cell = 0; cell < clues.length; cell++) clues[cell] = map.getClues(cell);
  return clues;
}

/** The rules replace the list of places and never mutate it, so each place is copied lazily on first read. */
class MapCopy implements KnownMap {
  readonly rows: number;
  readonly cols: number;
  readonly rough: string | undefined;
  readonly getClues: (cell: Cell) => number;
  /** A `#` field, since a subclass of a built-in bot can reach this map through its `Situation`. */
  readonly #originals: readonly Place[];
  private readonly copies: Place[] = [];
  private placeIndex: Uint16Array | undefined;

  constructor(view: View) {
    this.rows = view.rows;
    this.cols = view.cols;
    this.rough = view.rough;
    this.getClues = copyClues(view);
    this.#originals = view.places();
  }

  getTile(cell: Cell): Tile | undefined {
    const number = (this.placeIndex ??= indexPlaces(this, this.#originals))[cell];
    return number ? this.getPlace(number - 1).tile : undefined;
  }

  places(): Place[] {
    return this.#originals.map((_, index) => this.getPlace(index));
  }

  private getPlace(index: number): Place {
    const { at, tile } = this.#originals[index] as Place;
    return (this.copies[index] ??= { at: [at[0], at[1]], tile: { ...tile, notes: { ...tile.notes } } });
  }
}

function copyClues(view: View): (cell: Cell) => number {
  const map = getCellMap(view);
  if (map instanceof Knowledge) return map.copyClues();
  const clues = getClueArray(view);
  return (cell) => clues[cell] ?? 0;
}

const placeIndexCache = new WeakMap<readonly Place[], Uint16Array>();

/**
 * Maps each cell to its place's index plus one, or to 0 for no place. Cached, since most turns see the same
 * list as the previous one.
 */
function indexPlaces(size: Size, places: readonly Place[]): Uint16Array {
  const cached = placeIndexCache.get(places);
  if (cached) return cached;
  const numbers = new Uint16Array(size.rows * size.cols);
  places.forEach(({ at }, index) => (numbers[toCell(size, at)] = index + 1));
  placeIndexCache.set(places, numbers);
  return numbers;
}

/** Deep-copies plain data. `structuredClone` would take longer than the rest of the turn. */
function copyPlainData<Data>(data: Data): Data {
  if (typeof data !== "object" || data === null) return data;
  if (Array.isArray(data)) return data.map(copyPlainData) as Data;
  return copySharedFields({ ...data }, data);
}

/** Replaces each object that `copy` still shares with `original` with a deep copy, and returns `copy`. */
function copySharedFields<Data extends object>(copy: Data, original: Data): Data {
  for (const key in original) {
    const value = original[key];
    if (typeof value === "object" && value === copy[key]) copy[key] = copyPlainData(value);
  }
  return copy;
}

interface WorldData extends Pick<View, "rows" | "cols" | "rough" | "settings" | "home" | "you" | "players"> {
  readonly places: readonly Place[];
  /** Each cell's clue bits, in row-major order. */
  readonly clues: Uint16Array;
}

/** A view serialized for `postMessage`. JSON would lose `clues` and an infinite `capacity`. */
export interface ViewData extends SeatView {
  /** Undefined in a Droppy race. */
  readonly world?: WorldData;
}

/** The result shares objects with the game, so a user's bot must receive only a clone of it. */
export function packView(view: SeatView): ViewData {
  const { seat, role, round, droppy } = view;
  return { seat, role, round, droppy, world: isWorldView(view) ? packWorld(view) : undefined };
}

export function unpackView({ world, ...seatView }: ViewData): SeatView | View {
  if (!world) return seatView;
  const map = new Knowledge(world);
  world.clues.forEach((clues, cell) => map.updateClues(cell, clues));
  for (const { at, tile } of world.places) map.setTile(toCell(world, at), tile);
  return createStaticView({ ...seatView, ...world }, map);
}

function packWorld(view: View): WorldData {
  const { rows, cols, rough, settings, home, you, players } = view;
  return {
    rows,
    cols,
    rough,
    settings,
    home,
    you,
    players,
    places: view.places(),
    clues: getClueArray(view),
  };
}
