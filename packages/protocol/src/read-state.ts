import { type DataChange, type Decoder, getRawChangesCallback } from "@colyseus/schema";
import {
  createStaticView,
  formatPlayerName,
  type HomeView,
  type PlayerView,
  type Position,
  type Self,
  type View,
} from "@peaches/rules";
import { readBoard, readRace } from "./droppy-state";
import { SnapshotCache } from "./snapshot-cache";
import { MapReader } from "./map-reader";
import {
  type Catalogue,
  LOBBY_VIEW_SNAPSHOT,
  type ModInfo,
  type RoomInfo,
  type RoomSnapshot,
  type SeatInfo,
  type ViewScope,
  type ViewSnapshot,
} from "./snapshot";
import {
  CONFIG_FIELDS,
  MOD_FIELDS,
  PERSON_FIELDS,
  PLAYER_FIELDS,
  PLAYER_IDENTITY_FIELDS,
  ROOM_FIELDS,
  type RoomState,
  SEAT_FIELDS,
  THOUGHT_FIELDS,
  type ViewState,
  type VisiblePlayerState,
  YOU_FIELDS,
  type YouState,
} from "./state";

const EMPTY_CATALOGUE: Catalogue = { roles: [], locations: [] };

/** Copies the synchronised state into plain data, with the same `View` that a bot in that seat gets. */
export function readRoom(state: RoomState): RoomSnapshot {
  return new RoomReader(state).read([]);
}

/**
 * Calls `listener` with a snapshot after each patch. Unchanged parts keep their identity. Snapshots are
 * immutable, except that those of one view share its mutable map.
 */
export function subscribeToRoom(
  decoder: Decoder<RoomState>,
  listener: (snapshot: RoomSnapshot) => void,
): void {
  const reader = new RoomReader(decoder.state);
  getRawChangesCallback(decoder, (changes) => listener(reader.read(changes)));
}

class RoomReader {
  private readonly cache = new SnapshotCache();
  private readonly parseJson = this.cache.parseJson.bind(this.cache);
  private mapReader: MapReader | undefined;

  constructor(private readonly state: RoomState) {}

  read(changes: readonly DataChange[]): RoomSnapshot {
    this.cache.beginSnapshot(new Set(changes.map(({ ref }) => ref)));
    const roomInfo = this.readRoomInfo();
    const [view] = this.state.views?.values() ?? [];
    if (!view || !roomInfo.world) this.mapReader = undefined;
    else if (this.mapReader?.isBoundTo(view, roomInfo.world)) this.mapReader.apply(changes);
    else this.mapReader = new MapReader(view, roomInfo.world);
    return { ...roomInfo, viewSnapshot: view ? this.readViewSnapshot(view, roomInfo) : LOBBY_VIEW_SNAPSHOT };
  }

  private readRoomInfo(): RoomInfo {
    const { state, cache } = this;
    const { seats, mods } = state;
    const fields = ROOM_FIELDS.read(state, this.parseJson);
    const people = [...state.people].map(([id, entry]) =>
      cache.get(entry, [entry], () => ({ id, ...PERSON_FIELDS.read(entry) })),
    );
    return {
      ...fields,
      catalogue: fields.catalogue ?? EMPTY_CATALOGUE,
      choices: cache.reuseIfEqual("choices", CONFIG_FIELDS.read(state)),
      mods: state.takesMods ? cache.get("mods", [mods, ...mods.values()], () => readMods(state)) : undefined,
      seats: cache.get("seats", [seats, ...seats.values()], () => readSeats(state)),
      people: cache.reuseIfEqual("people", people),
    };
  }

  private readViewSnapshot(state: ViewState, roomInfo: RoomInfo): ViewSnapshot {
    const { cache } = this;
    const { droppy: board, raceBoard, racers } = state;
    const droppy = cache.get("droppy", [board, board?.items], () => readBoard(board));
    const thoughts = [...state.thoughts].map(
      ([seat, entry]) => [seat, cache.get(entry, [entry], () => THOUGHT_FIELDS.read(entry))] as const,
    );
    return cache.reuseIfEqual("viewSnapshot", {
      scope: state.scope as ViewScope,
      seat: state.seat || undefined,
      view: this.readView(state, roomInfo, droppy),
      droppy,
      race: cache.get("race", [raceBoard, raceBoard?.items, racers, ...racers.values()], () =>
        readRace(state),
      ),
      thoughts: cache.reuseIfEqual("thoughts", Object.fromEntries(thoughts)),
      turnOrder: cache.parseJson<ViewSnapshot["turnOrder"]>(state.turnOrder) ?? LOBBY_VIEW_SNAPSHOT.turnOrder,
      hasTurn: state.you.hasTurn,
      lastSeq: state.you.lastSeq,
    });
  }

  private readView(state: ViewState, roomInfo: RoomInfo, droppy: View["droppy"]): View | undefined {
    const { cache, mapReader } = this;
    const { world, round, stockpile, seats } = roomInfo;
    const home = cache.parseJson<Omit<HomeView, "stockpile">>(state.home);
    if (!world || !home || !mapReader) return undefined;
    const players = [...state.players].map(([id, entry]) => {
      // A player takes its seat's name, which is the person's name while one holds the seat.
      const name =
        seats.find((info) => info.id === entry.seat)?.name ?? formatPlayerName({ id, name: entry.name });
      return cache.get(entry, [entry, name], () => readPlayer(id, name, entry));
    });
    const seat = state.seat || undefined;
    const ownIdentity = seats.find(({ id }) => id === seat) ?? players.find((player) => player.seat === seat);
    const data = {
      ...world,
      seat,
      role: ownIdentity?.role,
      round,
      home: cache.reuseIfEqual("home", { ...home, stockpile }),
      players: cache.reuseIfEqual("players", players),
      you: ownIdentity && this.readYou(state.you, ownIdentity),
      droppy,
    };
    const { map, revision } = mapReader;
    return cache.get("view", [map, revision, ...Object.values(data)], () => createStaticView(data, map));
  }

  private readYou(you: YouState, { name, colour }: Pick<Self, "name" | "colour">): Self {
    const { cache } = this;
    const { ripeness } = you;
    return cache.reuseIfEqual("you", {
      ...cache.parseJson<Partial<Self>>(you.details),
      ...YOU_FIELDS.read(you, this.parseJson),
      name,
      colour,
      at: cache.reuseIfEqual<Position>("at", [you.row, you.col]),
      ripeness: cache.get("ripeness", [ripeness], () => Object.fromEntries(ripeness)),
    });
  }
}

function readSeats({ seats }: RoomState): SeatInfo[] {
  return [...seats]
    .sort(([, a], [, b]) => a.order - b.order)
    .map(([id, entry]) => {
      const { order: _order, ...seat } = SEAT_FIELDS.read(entry);
      return { id, ...seat };
    });
}

function readMods({ mods }: RoomState): ModInfo[] {
  return [...mods].map(([id, entry]) => ({ id, ...MOD_FIELDS.read(entry) }));
}

function readPlayer(id: string, name: string, entry: VisiblePlayerState): PlayerView {
  return {
    id,
    ...PLAYER_IDENTITY_FIELDS.read(entry),
    name,
    at: [entry.row, entry.col],
    ...PLAYER_FIELDS.read(entry),
  };
}
