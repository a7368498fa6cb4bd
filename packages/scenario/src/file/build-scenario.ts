// Converts a validated file to a `Scenario`, checking the constraints between its values.
import {
  type BoardRow,
  createSeededBoard,
  escapeControls,
  FIRST_ADVENTURE,
  type ClassRegistry,
  mapSettings,
  parseItem,
  PRESETS,
  type Settings,
} from "@peaches/rules";
import type { DroppyScenario, PeachesScenario, ScenarioHeader } from "../scenario";
import { WorldBuilder } from "./build-world";
import { formatMismatch } from "./lenient-schemas";
import { convertRangeError, throwValidationError, requireFormat2 } from "./scenario-error";
import type { DroppyFile, PeachesFile } from "./scenario-schema";

const FORMAT_1_SETTINGS: readonly (keyof Settings)[] = [
  "target",
  "roundLimit",
  "maxHealth",
  "stepsPerFatigue",
  "meetAgainAfter",
  "safeHome",
  "callPatience",
  "wrongFlagCost",
  "rivalCapacity",
  "senses",
  "ripenEvery",
  "reviveAfter",
  "droppyRewards",
  "endWhenHopeless",
  "thiefGoal",
  "smartyGoal",
];

export function buildPeachesScenario(file: PeachesFile, registry: ClassRegistry): PeachesScenario {
  const { format, preset, title, hint, par } = file;
  const { world, scripts } = new WorldBuilder(file, buildSettings(file), registry).build();
  for (const key of ["title", "hint", "par"] as const) {
    if (file[key] !== undefined) requireFormat2([key], key, format);
  }
  return {
    game: "peaches",
    format,
    preset,
    ...buildHeader(file),
    ...(title !== undefined && { title }),
    ...(hint !== undefined && { hint: sanitizeLines(hint) }),
    ...(par !== undefined && { par }),
    world,
    scripts,
  };
}

export function buildDroppyScenario(file: DroppyFile): DroppyScenario {
  const header = buildHeader(file);
  const standard = createSeededBoard(header.seed).save();
  const board = file.board ? buildBoard(file.board) : standard.board;
  const cols = board[0]?.length ?? 0;
  const { column = Math.floor(cols / 2), points = standard.points, turnsLeft = standard.turnsLeft } = file;
  if (column < 0 || column >= cols)
    throwValidationError(["column"], formatMismatch(`a whole number from 0 to ${cols - 1}`, column));
  return {
    game: "droppy",
    ...header,
    start: { ...standard, board, column, points, turnsLeft },
    hasCustomBoard: file.board !== undefined,
    script: file.script ?? [],
  };
}

function buildHeader({ description, seed, rounds }: PeachesFile | DroppyFile): ScenarioHeader {
  const number = Number(seed);
  return {
    description: description && sanitizeLines(description),
    seed: Number.isSafeInteger(number) && String(number) === seed ? number : seed,
    rounds,
  };
}

function buildSettings({ format, preset, rules }: PeachesFile): Settings {
  const presets = format === 1 ? { ...PRESETS, adventure: FIRST_ADVENTURE } : PRESETS;
  // A small hand-written world seldom has enough peaches to win, and would end as hopeless in its first round.
  const defaults = { ...presets[preset], endWhenHopeless: false };
  return mapSettings((_, name) => {
    const value = rules?.[name];
    if (value === undefined || value === defaults[name]) return defaults[name];
    if (!FORMAT_1_SETTINGS.includes(name)) requireFormat2(["rules", name], name, format);
    return value;
  }) as Settings;
}

function buildBoard(rows: NonNullable<DroppyFile["board"]>): BoardRow[] {
  const cols = rows[0]?.length;
  return rows.map((cells, row) => {
    if (cells.length !== cols)
      throwValidationError(
        ["board", row],
        `A board is a rectangle, but this row has ${cells.length} cells and the first has ${cols}.`,
      );
    return cells.map((cell, col) =>
      cell === null ? null : convertRangeError(["board", row, col], () => parseItem(cell)),
    );
  });
}

function sanitizeLines(text: string): string {
  return text.replaceAll("\t", " ").split(/\r?\n/).map(escapeControls).join("\n");
}
