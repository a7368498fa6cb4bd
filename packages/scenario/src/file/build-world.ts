// Converts a validated file's map, places and players to a `WorldPlan`, checking the constraints between them.
import {
  type Cell,
  toCell,
  getBotIdentity,
  isClassOfKind,
  FULL_HEALTH,
  Helper,
  Home,
  type Intent,
  isInside,
  type ClassRegistry,
  type LocationClass,
  MAX_SEATS,
  PeachGrove,
  type PeachPlan,
  type PlacePlan,
  type PlayerPlan,
  type Position,
  toPosition,
  quoteText,
  type Role,
  type SeatId,
  type Settings,
  type Size,
} from "@peaches/rules";
import { type PeachesScenario, SCENARIO_LIMITS } from "../scenario";
import { formatUnknownWord } from "./lenient-schemas";
import { convertRangeError, throwValidationError, type JsonPath, requireFormat2 } from "./scenario-error";
import { DEFAULT_PEACH, type PeachesFile } from "./scenario-schema";
import { isStandbyIntent, parseCommand } from "./script-commands";
import { findWord } from "./spelling";

type PlaceEntry = NonNullable<PeachesFile["places"]>[number];
type PlayerEntry = NonNullable<PeachesFile["players"]>[number];

const DEFAULT_GROVE = { bees: false, trees: 1 };

export class WorldBuilder {
  private readonly map: string[];
  private readonly size: Size;
  private peachCount = 0;

  constructor(
    private readonly file: PeachesFile,
    private readonly settings: Settings,
    private readonly registry: ClassRegistry,
  ) {
    this.map = buildMap(file.map, registry);
    this.size = { rows: this.map.length, cols: this.map[0]?.length ?? 0 };
  }

  build(): Pick<PeachesScenario, "world" | "scripts"> {
    const { file, settings, map } = this;
    const { rough } = file;
    if (rough) this.validateRough(rough);
    const places = this.buildPlaces();
    const plans = this.buildPlayers();
    const scripts = this.buildScripts(plans.map(({ id }) => id));
    const players = plans.map((plan) => {
      const script = scripts.get(plan.id);
      // A script is suspended while its seat has no board, which would leave it no turn in which to answer a call.
      return {
        ...plan,
        playsDroppy: !script || (plan.role === Helper.role.id && script.some(isStandbyIntent)),
      };
    });
    return { world: { settings, map, ...(rough && { rough }), places, players }, scripts };
  }

  private validateRough(rough: readonly string[]): void {
    const { rows, cols } = this.size;
    requireFormat2(["rough"], "rough", this.file.format);
    if (!this.settings.roughGround)
      throwValidationError(
        ["rough"],
        `This game has no rough ground. Set "preset": "adventure", or turn on "roughGround".`,
      );
    if (rough.length !== rows)
      throwValidationError(["rough"], `The map has ${rows} rows, but this has ${rough.length}.`);
    for (const [index, { length }] of rough.entries()) {
      if (length !== cols)
        throwValidationError(["rough", index], `The map has ${cols} columns, but this row has ${length}.`);
    }
  }

  private buildPlaces(): PlacePlan[] {
    const { size } = this;
    const places = new Map<Cell, PlacePlan>();
    for (const [index, entry] of (this.file.places ?? []).entries()) {
      const place = this.buildPlace(entry, ["places", index]);
      const cell = toCell(size, place.at);
      if (places.has(cell))
        throwValidationError(
          ["places", index],
          `[${place.at.join(", ")}] is listed twice. Give each place one entry.`,
        );
      places.set(cell, place);
    }
    const letters = this.map.join("");
    const groveLetters = [...new Set(letters)].filter((letter) =>
      isClassOfKind(this.registry.getLocationClass(letter), PeachGrove),
    );
    for (let cell = 0; cell < letters.length; cell++) {
      if (groveLetters.includes(letters.charAt(cell)) && !places.has(cell))
        places.set(cell, { at: toPosition(size, cell), traits: DEFAULT_GROVE });
    }
    return [...places.values()];
  }

  private buildPlace(entry: PlaceEntry, path: JsonPath): PlacePlan {
    const { bees = DEFAULT_GROVE.bees, trees, great } = entry;
    const at = this.buildPosition(entry.at, [...path, "at"]);
    const peaches = this.buildPeaches(entry.peaches, [...path, "peaches"]);
    if (great !== undefined) requireFormat2([...path, "great"], "great", this.file.format);
    if (great && !this.settings.greatTrees)
      throwValidationError(
        [...path, "great"],
        `This game has no great trees. Set "preset": "adventure", or turn on "greatTrees".`,
      );
    const Class = this.getClassAt(at);
    if (isClassOfKind(Class, PeachGrove))
      return { at, peaches, traits: { bees, trees: trees ?? DEFAULT_GROVE.trees, ...(great && { great }) } };
    const groveKey = (["bees", "great", "trees"] as const).find((key) => entry[key]);
    if (!groveKey) return { at, peaches };
    const { id } = (Class as LocationClass).kind;
    throwValidationError(
      [...path, groveKey],
      `Only a grove has bees and trees, and the map has "${id}" at [${at.join(", ")}].`,
    );
  }

  private buildPlayers(): PlayerPlan[] {
    const { players: entries = [] } = this.file;
    if (entries.length > MAX_SEATS)
      throwValidationError(
        ["players", MAX_SEATS],
        `A game has at most ${MAX_SEATS} seats, but this one has ${entries.length}.`,
      );
    const players: PlayerPlan[] = [];
    for (const entry of entries) players.push(this.buildPlayer(entry, players));
    return players;
  }

  private buildPlayer(entry: PlayerEntry, previous: readonly PlayerPlan[]): PlayerPlan {
    const path = ["players", previous.length];
    const { id, name = id, colour, health } = entry;
    validatePlayerId(id, previous, [...path, "id"]);
    const role = this.findRole(entry.role, previous, [...path, "role"]);
    const at = entry.at && this.buildPosition(entry.at, [...path, "at"]);
    const peaches = this.buildPeaches(entry.peaches, [...path, "peaches"]);
    const isAway = at !== undefined && this.getClassAt(at).kind !== Home.kind;
    if (role === Helper.role && (isAway || health !== FULL_HEALTH || peaches.length > 0))
      throwValidationError(
        path,
        `A Helper seat starts on standby at Home, so it takes no "at", "health" or "peaches".`,
      );
    return {
      id,
      role: role.id,
      name,
      colour: colour?.toLowerCase() ?? getBotIdentity(previous.length).colour,
      at,
      health,
      peaches,
    };
  }

  private findRole(input: string, previous: readonly PlayerPlan[], path: JsonPath): Role {
    const roleIds = this.registry.roles.map(({ id }) => id);
    const roleId =
      findWord(input, roleIds) ?? throwValidationError(path, formatUnknownWord(input, "a role", roleIds));
    const { role } = this.registry.getPlayerClass(roleId);
    const seatCount = previous.filter((player) => player.role === role.id).length;
    if (seatCount === role.maxSeats)
      throwValidationError(path, `A game has at most ${role.maxSeats} ${role.name}.`);
    return role;
  }

  private buildScripts(ids: readonly SeatId[]): Map<SeatId, Intent[]> {
    const scripts = new Map<SeatId, Intent[]>();
    const intentsByCommand = new Map<string, Intent>();
    for (const [playerIndex, { id, script }] of (this.file.players ?? []).entries()) {
      const intents = script?.map((command, index) => {
        const parsed = intentsByCommand.get(command);
        if (parsed) return parsed;
        const path = ["players", playerIndex, "script", index];
        const intent = convertRangeError(path, () => parseCommand(command, ids));
        if (isStandbyIntent(intent)) requireFormat2(path, intent.type, this.file.format);
        intentsByCommand.set(command, intent);
        return intent;
      });
      if (intents) scripts.set(id, intents);
    }
    return scripts;
  }

  private buildPosition([row = 0, col = 0]: readonly number[], path: JsonPath): Position {
    const { rows, cols } = this.size;
    if (isInside(this.size, [row, col])) return [row, col];
    throwValidationError(
      path,
      `[${row}, ${col}] is outside the map, which runs from [0, 0] to [${rows - 1}, ${cols - 1}].`,
    );
  }

  /** Expands a count, a group or a list of groups, and keeps the world's total within its limit. */
  private buildPeaches(crop: PlaceEntry["peaches"] = 0, path: JsonPath): PeachPlan[] {
    if (Array.isArray(crop))
      return crop.flatMap((group, index) => this.buildPeaches(group, [...path, index]));
    const { count, ...peach } = typeof crop === "number" ? { count: crop, ...DEFAULT_PEACH } : crop;
    this.peachCount += count;
    if (this.peachCount > SCENARIO_LIMITS.peaches)
      throwValidationError(
        path,
        `A world holds at most ${SCENARIO_LIMITS.peaches} peaches, and these make ${this.peachCount}.`,
      );
    return new Array<PeachPlan>(count).fill(peach);
  }

  private getClassAt([row, col]: Position): LocationClass {
    return this.registry.getLocationClass(this.map[row]?.[col] ?? "");
  }
}

/** Returns `rows` with each letter in the case that its location kind declares. */
function buildMap(rows: readonly string[], { locations }: ClassRegistry): string[] {
  const cols = [...(rows[0] ?? "")].length;
  const letterByUpperCase = new Map(locations.map(({ letter }) => [letter.toUpperCase(), letter]));
  let homeCount = 0;
  const map = rows.map((row, index) => {
    const inputs = [...row];
    if (inputs.length !== cols)
      throwValidationError(
        ["map", index],
        `A map is a rectangle, but this row has ${inputs.length} cells and the first has ${cols}.`,
      );
    const letters = inputs.map((input) => {
      const known = letterByUpperCase.get(input.toUpperCase());
      if (known) return known;
      const legend = locations.map(({ letter, id }) => `${letter} (${id})`).join(", ");
      throwValidationError(["map", index], `${quoteText(input)} is not a map letter. Use one of: ${legend}.`);
    });
    homeCount += letters.filter((letter) => letter === Home.kind.letter).length;
    if (homeCount > 1)
      throwValidationError(["map", index], "This row has a second Home. A map has exactly one.");
    return letters.join("");
  });
  if (homeCount === 0)
    throwValidationError(["map"], `The map has no Home. Mark it with ${Home.kind.letter}.`);
  return map;
}

function validatePlayerId(id: string, previous: readonly PlayerPlan[], path: JsonPath): void {
  if (/^helper-\d+$/i.test(id))
    throwValidationError(path, `${quoteText(id)} is kept for a Helper that Home creates. Choose another id.`);
  if (id.startsWith("*")) throwValidationError(path, "An id cannot start with *.");
  // Views have plain objects keyed by id, in which these names would seem to be present already.
  if (id in Object.prototype)
    throwValidationError(path, `${quoteText(id)} is a reserved word. Choose another id.`);
  if (previous.some((player) => player.id === id))
    throwValidationError(path, `Two players have the id ${quoteText(id)}.`);
}
