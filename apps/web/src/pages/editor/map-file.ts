import { LIMITS } from "@peaches/protocol";
import { PRESETS } from "@peaches/rules";
import {
  decodeText,
  type JsonPath,
  normalizeScenarioText,
  parseScenario,
  type PeachesScenario,
  SCENARIO_FORMAT,
  ScenarioError,
  setJsonValue,
} from "@peaches/scenario";
import { readUploadBytes } from "../../user-files/upload";

/** Equal to a room's limit. */
export const MAX_MAP_BYTES = LIMITS.scenario.bytes;
export const MAP_TOO_LARGE_MESSAGE = `The editor takes a map of at most ${MAX_MAP_BYTES / 1024} KB.`;

const METADATA_KEYS = ["title", "description", "hint", "par"];

/** Sets the value at `path` in the file. `undefined` removes it. */
export type MapEdit = readonly [path: JsonPath, value: unknown];

/**
 * An immutable scenario file. Edits apply to its text, which preserves what the editor has no control for:
 * scripts, ripeness and comments.
 */
export class MapFile {
  readonly text: string;
  readonly scenario: PeachesScenario;

  /** Throws an error with a user-facing message if `text` is not a valid map. */
  constructor(text: string, name = "The map") {
    if (text.length > MAX_MAP_BYTES) throw new Error(`${name}: ${MAP_TOO_LARGE_MESSAGE}`);
    const scenario = parseScenario(text, name);
    if (scenario.game !== "peaches")
      throw new Error(`${name}: This is a Droppy board, and the editor draws maps.`);
    this.text = normalizeScenarioText(text);
    this.scenario = scenario;
  }

  static async read(file: File): Promise<MapFile> {
    const bytes = await readUploadBytes(file, {
      maxBytes: MAX_MAP_BYTES,
      tooLargeMessage: MAP_TOO_LARGE_MESSAGE,
      errorPrefix: `${file.name}: `,
    });
    try {
      return new MapFile(decodeText(bytes), file.name);
    } catch (error) {
      const mayNeedMod = error instanceof ScenarioError && /is not a (map letter|role)/.test(error.reason);
      throw mayNeedMod
        ? new Error(`${error.message} The editor cannot open a map that needs a class of your own.`)
        : error;
    }
  }

  /** Returns a copy with `changes` applied. Throws a `ScenarioError` if the result is invalid. */
  with(changes: readonly MapEdit[]): MapFile {
    if (changes.length === 0) return this;
    const text = [...this.getUpgradeChanges(), ...changes].reduce(
      (edited, [path, value]) => setJsonValue(edited, path, value),
      this.text,
    );
    if (text === this.text) return this;
    // A par is valid only for the game for which it was computed.
    const isSameGame = changes.every(([[key]]) => METADATA_KEYS.includes(String(key)));
    return new MapFile(isSameGame ? text : setJsonValue(text, ["par"], undefined));
  }

  /**
   * Edits that upgrade a format 1 file. Its Adventure preset differs, so its settings are written out to
   * preserve the game.
   */
  private getUpgradeChanges(): MapEdit[] {
    const { format, preset, world } = this.scenario;
    if (format === SCENARIO_FORMAT) return [];
    const differences = Object.entries(world.settings)
      .filter(([name, value]) => value !== Reflect.get(PRESETS.classic, name))
      .map(([name, value]): MapEdit => [["rules", name], value]);
    const rules: MapEdit[] = preset === "classic" ? [] : [[["preset"], "classic"], ...differences];
    return [[["format"], SCENARIO_FORMAT], ...rules];
  }
}

/** The map as a JSON file, named after its title. */
export function createDownload({ text, scenario }: MapFile): File {
  const words = scenario.title?.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["my", "map"];
  return new File([text], `${words.join("-")}.json`, { type: "application/json" });
}

export const DEFAULT_MAP = `{
  "format": ${SCENARIO_FORMAT},
  "rules": { "target": 29, "roundLimit": 200 },
  "map": [
    ".........",
    ".......G.",
    ".....P...",
    "..H......",
    ".....B...",
    "......G..",
    "........."
  ],
  "places": [
    { "at": [1, 7], "peaches": 20 },
    { "at": [5, 6], "peaches": 20 }
  ],
  "players": [
    { "id": "hunter", "role": "hunter", "name": "Pippin" }
  ]
}
`;
