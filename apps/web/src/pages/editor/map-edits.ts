// Translates each editor action into `MapEdit`s of the scenario file.
import {
  BUILT_IN_REGISTRY,
  EmptyLocation,
  findHomePosition,
  getBotIdentity,
  Helper,
  Home,
  isInside,
  MAX_SEATS,
  PeachGrove,
  type PlacePlan,
  type Position,
  type PresetName,
  ROUGH,
  samePosition,
  type Size,
} from "@peaches/rules";
import type { PeachesScenario } from "@peaches/scenario";
import type { MapEdit } from "./map-file";

type World = PeachesScenario["world"];

interface CellContent {
  /** A map letter. */
  readonly letter: string;
  readonly peaches?: number;
  readonly bees?: boolean;
  readonly great?: boolean;
}

const EMPTY_LETTER = EmptyLocation.kind.letter;
const HOME_LETTER = Home.kind.letter;

export function getMapSize({ map }: World): Size {
  return { rows: map.length, cols: map[0]?.length ?? 0 };
}

export function getLetterAt({ map }: World, [row, col]: Position): string {
  return map[row]?.[col] ?? EMPTY_LETTER;
}

/**
 * The entries that the file lists, in file order. The parser appends groves that have no entry, and those are
 * omitted.
 */
function getExplicitPlaces({ places }: World): PlacePlan[] {
  return places.filter(({ peaches }) => peaches !== undefined);
}

function replaceCharacter(line: string, col: number, character: string): string {
  return line.slice(0, col) + character + line.slice(col + 1);
}

/** Home cannot be painted over, only moved. Peaches painted on it become its initial stockpile. */
export function paintCell(world: World, at: Position, content: CellContent): MapEdit[] {
  const [row, col] = at;
  const isOnHome = getLetterAt(world, at) === HOME_LETTER;
  if (content.letter === HOME_LETTER) return isOnHome ? [] : moveHome(world, at);
  if (isOnHome && content.letter !== EMPTY_LETTER) return [];
  const letters = replaceCharacter(world.map[row] ?? "", col, isOnHome ? HOME_LETTER : content.letter);
  return [
    ...changeIf(letters !== world.map[row], ["map", row], letters),
    ...changeIf(content.great === true && !world.settings.greatTrees, ["rules", "greatTrees"], true),
    ...setCellPeaches(world, at, content),
  ];
}

function setCellPeaches(
  world: World,
  at: Position,
  { letter, peaches = 0, bees, great }: CellContent,
): MapEdit[] {
  const places = getExplicitPlaces(world);
  const index = places.findIndex((place) => samePosition(place.at, at));
  const existing = places[index];
  if (peaches === 0 && !bees && !great) return changeIf(existing !== undefined, ["places", index], undefined);
  const traits = { bees: bees || undefined, great: great || undefined };
  if (!existing) return [[["places", places.length], { at, peaches, ...traits }]];
  // Edit each key separately, so that toggling `bees` preserves a crop of mixed ripeness.
  return [
    ...changeIf(existing.peaches?.length !== peaches, ["places", index, "peaches"], peaches),
    ...changeIf(letter !== PeachGrove.kind.letter, ["places", index, "trees"], undefined),
    ...Object.entries(traits).map(([name, value]): MapEdit => [["places", index, name], value]),
  ];
}

/** Moves Home together with its stockpile and the Helpers. */
function moveHome(world: World, to: Position): MapEdit[] {
  const from = findHomePosition(world);
  const map = [...world.map];
  map[from[0]] = replaceCharacter(map[from[0]] ?? "", from[1], EMPTY_LETTER);
  map[to[0]] = replaceCharacter(map[to[0]] ?? "", to[1], HOME_LETTER);
  const stockpileIndex = getExplicitPlaces(world).findIndex(({ at }) => samePosition(at, from));
  return [
    ...[from[0], to[0]].map((row): MapEdit => [["map", row], map[row]]),
    ...changeIf(stockpileIndex >= 0, ["places", stockpileIndex, "at"], to),
    ...setCellPeaches(world, to, { letter: HOME_LETTER }),
    ...world.players.flatMap(({ role }, index) =>
      changeIf(role === Helper.role.id, ["players", index, "at"], undefined),
    ),
  ];
}

export function setRough(world: World, [row, col]: Position, isRough: boolean): MapEdit[] {
  const rough = world.rough ?? world.map.map((letters) => ".".repeat(letters.length));
  const marks = replaceCharacter(rough[row] ?? "", col, isRough ? ROUGH : ".");
  if (marks === rough[row]) return [];
  const changed = rough.with(row, marks);
  if (!changed.some((line) => line.includes(ROUGH))) return [[["rough"], undefined]];
  return [
    world.rough ? [["rough", row], marks] : [["rough"], changed],
    ...changeIf(!world.settings.roughGround, ["rules", "roughGround"], true),
  ];
}

/** Resizes at the bottom and right edges. Home and the players are clamped to the new bounds. */
export function resizeMap(world: World, size: Size): MapEdit[] {
  const clampPosition = ([row, col]: Position): Position => [
    Math.min(row, size.rows - 1),
    Math.min(col, size.cols - 1),
  ];
  const resizeRows = (lines: readonly string[]): string[] =>
    Array.from({ length: size.rows }, (_, row) =>
      (lines[row] ?? "").slice(0, size.cols).padEnd(size.cols, "."),
    );
  const oldHome = findHomePosition(world);
  const home = clampPosition(oldHome);
  const map = resizeRows(world.map);
  map[home[0]] = replaceCharacter(map[home[0]] ?? "", home[1], HOME_LETTER);
  const places = getExplicitPlaces(world).flatMap(({ at }, index) =>
    samePosition(at, oldHome)
      ? changeIf(!isInside(size, at), ["places", index, "at"], home)
      : changeIf(!isInside(size, at) || samePosition(at, home), ["places", index], undefined),
  );
  return [
    [["map"], map],
    ...changeIf(world.rough !== undefined, ["rough"], resizeRows(world.rough ?? [])),
    // In reverse order, so that a removal does not shift the remaining indices.
    ...places.toReversed(),
    ...world.players.flatMap(({ at }, index) =>
      at ? changeIf(!isInside(size, at), ["players", index, "at"], clampPosition(at)) : [],
    ),
  ];
}

export function canAddPlayer({ players }: World, role: string): boolean {
  const { maxSeats = MAX_SEATS } = BUILT_IN_REGISTRY.getPlayerClass(role).role;
  return players.length < MAX_SEATS && players.filter((player) => player.role === role).length < maxSeats;
}

export function addPlayer({ players }: World, role: string): MapEdit[] {
  // No hyphen: ids such as `helper-2` are reserved for Home's own Helpers.
  const ids = Array.from({ length: MAX_SEATS }, (_, index) => (index === 0 ? role : `${role}${index + 1}`));
  const id = ids.find((item) => players.every((player) => player.id !== item));
  const names = ids.map((_, index) => getBotIdentity(index).name);
  const name = names.find((item) => players.every((player) => player.name !== item));
  return [[["players", players.length], { id, role, name }]];
}

/** Resets the house rules to `preset`, except those that the map's content requires. */
export function applyPreset(world: World, preset: PresetName): MapEdit[] {
  const houseRules = Object.keys(world.settings).filter((name) => name !== "target" && name !== "roundLimit");
  return [
    ...houseRules.map((name): MapEdit => [["rules", name], undefined]),
    [["preset"], preset],
    ...changeIf(world.rough !== undefined, ["rules", "roughGround"], true),
    ...changeIf(
      world.places.some(({ traits }) => traits?.great),
      ["rules", "greatTrees"],
      true,
    ),
  ];
}

function changeIf(condition: boolean, ...change: MapEdit): MapEdit[] {
  return condition ? [change] : [];
}
