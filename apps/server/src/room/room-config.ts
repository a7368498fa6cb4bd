import { type Catalogue, type GameConfig, type RoomOptions, ROUND_MS } from "@peaches/protocol";
import {
  type Attempt,
  type ClassRegistry,
  createDefaultLineUp,
  GAMES,
  type LineUp,
  MAX_SEATS,
  type Mode,
  refuse,
} from "@peaches/rules";

export type RoomConfig = GameConfig & RoomOptions;

const DEFAULT_CATCHER_COUNT = 4;

const DEFAULT_CONFIG: Omit<RoomConfig, "lineUp"> = {
  mode: "peaches",
  preset: "adventure",
  difficulty: "normal",
  worldKind: "any",
  pace: "live",
  roundMs: ROUND_MS.default,
  seed: null,
  locked: false,
  listed: false,
  chat: true,
  spectatorsSeeAll: false,
  keepHost: false,
};

const ROOM_ONLY_KEYS: readonly string[] = [
  "locked",
  "listed",
  "chat",
  "spectatorsSeeAll",
  "keepHost",
] satisfies (keyof RoomOptions)[];

/** A Droppy race has at least one seat per player. */
export function getDefaultLineUp(mode: Mode, registry: ClassRegistry, playerCount = 0): LineUp {
  return GAMES[mode].createLineUp(registry, Math.max(DEFAULT_CATCHER_COUNT, playerCount));
}

/** A room's creation options also contain its creator's secrets, so only configuration keys are copied. */
export function createRoomConfig(options: Partial<RoomConfig>, registry: ClassRegistry): RoomConfig {
  const defaults = {
    ...DEFAULT_CONFIG,
    lineUp: getDefaultLineUp(options.mode ?? DEFAULT_CONFIG.mode, registry),
  };
  return mergeConfig(
    defaults,
    Object.fromEntries(Object.entries(options).filter(([name]) => name in defaults)),
  );
}

export function affectsGame(change: Partial<RoomConfig>): boolean {
  return Object.entries(change).some(
    ([name, value]) => value !== undefined && !ROOM_ONLY_KEYS.includes(name),
  );
}

export function mergeConfig(config: RoomConfig, change: Partial<RoomConfig>): RoomConfig {
  const definedEntries = Object.entries(change).filter(([, value]) => value !== undefined);
  return { ...config, ...Object.fromEntries(definedEntries) };
}

export function checkLineUp({ mode, lineUp }: RoomConfig, registry: ClassRegistry): Attempt {
  return checkSeats(lineUp, GAMES[mode].getCatalogue(registry).roles);
}

function checkSeats(lineUp: LineUp, roles: Catalogue["roles"]): Attempt {
  for (const [id, count] of Object.entries(lineUp)) {
    const role = roles.find((known) => known.id === id);
    if (!role) return refuse("badLineUp", `This game has no role ${JSON.stringify(id)}.`);
    if (count > (role.maxSeats ?? Infinity))
      return refuse("badLineUp", `A game has at most ${role.maxSeats} ${role.name}.`);
  }
  const seatCount = Object.values(lineUp).reduce((sum, count) => sum + count, 0);
  return seatCount >= 1 && seatCount <= MAX_SEATS
    ? undefined
    : refuse("badLineUp", `A game has 1 to ${MAX_SEATS} seats.`);
}

/** A saved line-up may still name the role of a removed mod, although no seat has it. */
export function removeUnknownRoles(lineUp: LineUp, mode: Mode, registry: ClassRegistry): LineUp {
  const { roles } = GAMES[mode].getCatalogue(registry);
  return Object.fromEntries(Object.entries(lineUp).filter(([role]) => roles.some(({ id }) => id === role)));
}

/** Drops the removed roles, and adds a seat for each new role up to `MAX_SEATS`. */
export function adaptLineUp(lineUp: LineUp, before: ClassRegistry, after: ClassRegistry): LineUp {
  const kept = removeUnknownRoles(lineUp, "peaches", after);
  const seatCount = Object.values(kept).reduce((sum, count) => sum + count, 0);
  const added = after.roles
    .filter((role) => !before.roles.some(({ id }) => id === role.id))
    .slice(0, MAX_SEATS - seatCount);
  const next = { ...kept, ...Object.fromEntries(added.map(({ id }) => [id, 1])) };
  return checkSeats(next, after.roles) ? createDefaultLineUp(after) : next;
}
