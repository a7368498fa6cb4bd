// The keys, types, bounds and defaults of a scenario file. scenario.schema.json is generated from these schemas.
// Constraints between values, such as a position being on the map, are in build-scenario.ts and build-world.ts.
/* eslint-disable @typescript-eslint/explicit-function-return-type -- The file's types are inferred from the schemas. */
import {
  FULL_HEALTH,
  ITEM_TYPES,
  mapSettings,
  WORLD_KINDS,
  MAX_SEATS,
  MODES,
  PRESET_NAMES,
  quoteText,
  WORLD_SIZE_LIMITS,
} from "@peaches/rules";
import * as z from "zod/mini";
import { DROPPY_COMMANDS, SCENARIO_FORMAT, SCENARIO_LIMITS } from "../scenario";
import {
  createBooleanSchema,
  createEnumSchema,
  createIntegerSchema,
  createLabelSchema,
  createListSchema,
  createMismatchError,
  createObjectSchema,
  createStringSchema,
  preprocess,
} from "./lenient-schemas";
import { getCommandPattern } from "./script-commands";

export const DEFAULT_PEACH = { ripeness: 5, bad: false };

type FileSchemas = ReturnType<typeof createFileSchemas>;
export type PeachesFile = z.output<FileSchemas["peaches"]>;
export type DroppyFile = z.output<FileSchemas["droppy"]>;

let fileSchemas: FileSchemas | undefined;

/** Built on first use, because every sandbox loads this module and few of them parse a scenario. */
export function getFileSchemas(): FileSchemas {
  return (fileSchemas ??= createFileSchemas());
}

function createFileSchemas() {
  const header = createHeaderShape();
  return {
    /** Validated first: it selects the game's schema, and a newer format may have unknown keys. */
    selector: createObjectSchema(
      {
        format: header.format,
        game: z.optional(createEnumSchema("a game", MODES)),
        board: z.optional(z.unknown()),
      },
      { ignoreUnknownKeys: true },
    ),
    peaches: createObjectSchema({ ...header, ...createPeachesShape() }).check(z.meta({ id: "peaches" })),
    droppy: createObjectSchema({ ...header, ...createDroppyShape() }).check(z.meta({ id: "droppy" })),
  };
}

function createHeaderShape() {
  const format = createIntegerSchema(1).check(
    z.refine((number) => number <= SCENARIO_FORMAT, {
      error: ({ input }) =>
        `Format ${input} is newer than this release, which reads format ${SCENARIO_FORMAT}. Update Peaches.`,
    }),
    z.meta({ maximum: SCENARIO_FORMAT }),
  );
  const seed = createLabelSchema().check(z.meta({ type: ["number", "string"] }));
  return {
    $schema: z.optional(z.string()),
    format: z._default(format, 1).check(z.describe("Write 2. Format 1 plays the first Adventure.")),
    description: createOptionalSchema(createStringSchema(), "Text to show with the result."),
    seed: z._default(seed, "1").check(z.meta({ description: "A number or a word.", default: 1 })),
    rounds: createOptionalSchema(
      createIntegerSchema(0, SCENARIO_LIMITS.rounds),
      "Stop after this many rounds.",
    ),
  };
}

function createPeachesShape() {
  const { min, max } = WORLD_SIZE_LIMITS;
  const position = createPositionSchema();
  const crop = createCropSchema();
  const mapRow = createRowSchema(
    ...checkLength(min, max, (length) => `A map has ${min} to ${max} columns, but this row has ${length}.`),
  );
  const map = createListSchema(mapRow).check(
    ...checkLength(min, max, (length) => `A map has ${min} to ${max} rows, but this one has ${length}.`),
    z.describe(
      "Rows of H (home, exactly one), G (grove), P (pit), B (den), . (empty) and any mod's letters.",
    ),
  );
  const roughRow = createRowSchema(
    z.regex(/^[.~]*$/, {
      error: ({ input }) =>
        `${quoteText(/[^.~]/u.exec(String(input))?.[0] ?? "")} means nothing here. ` +
        "Write ~ for rough ground, and . for the rest.",
    }),
    z.meta({ minLength: min, maxLength: max }),
  );
  const place = createObjectSchema({
    at: position,
    peaches: z.optional(crop),
    bees: createOptionalSchema(createBooleanSchema(), "Groves only."),
    trees: createOptionalSchema(createIntegerSchema(1), "Groves only."),
    great: createOptionalSchema(createBooleanSchema(), "Groves only: its crop drops for two of the team."),
  }).check(z.meta({ id: "place" }));
  const player = createObjectSchema({
    id: createLabelSchema(),
    role: createStringSchema().check(
      z.meta({
        description: "A mod may add others.",
        examples: ["hunter", "finder", "helper", "smarty", "thief"],
      }),
    ),
    name: z.optional(createLabelSchema()),
    colour: z.optional(
      createStringSchema().check(
        z.regex(/^#[0-9a-fA-F]{6}$/, { error: createMismatchError('a colour like "#ff9e6d"') }),
      ),
    ),
    at: z.optional(position),
    health: z._default(createIntegerSchema(1), FULL_HEALTH),
    peaches: z.optional(crop),
    script: createOptionalSchema(
      createListSchema(createCommandSchema()),
      "Without one, the player's bot drives it.",
    ),
  }).check(z.meta({ id: "player" }));
  return {
    game: z.optional(createEnumSchema("a game", ["peaches"])),
    title: createOptionalSchema(createLabelSchema(), "A puzzle's name."),
    hint: createOptionalSchema(createStringSchema(), "What a puzzle says when it is asked for help."),
    par: createOptionalSchema(
      createIntegerSchema(0, SCENARIO_LIMITS.rounds),
      "The fewest turns that solve it, as `peaches solve` finds.",
    ),
    preset: z._default(createEnumSchema("a preset", PRESET_NAMES), "classic"),
    rules: createOptionalSchema(
      createRulesSchema(),
      "Settings that replace the preset's. null turns one off.",
    ),
    map,
    rough: createOptionalSchema(
      createListSchema(roughRow).check(z.meta({ minItems: min, maxItems: max })),
      "Rows like the map's, with ~ for rough ground and . for the rest. A pit's ground is always rough.",
    ),
    places: z.optional(createListSchema(place)),
    players: z.optional(createListSchema(player).check(z.meta({ maxItems: MAX_SEATS }))),
  };
}

function createDroppyShape() {
  const max = SCENARIO_LIMITS.boardSide;
  const checkSide = (noun: string) =>
    checkLength(1, max, (length) => `A board has 1 to ${max} ${noun}, but this one has ${length}.`);
  const item = createLabelSchema().check(z.meta({ pattern: `^\\S+ (${ITEM_TYPES.join("|")})$` }));
  const cell = preprocess((input) => (input === "" ? null : input), z.nullable(item));
  const board = createListSchema(createListSchema(cell).check(...checkSide("columns"))).check(
    ...checkSide("rows"),
  );
  return {
    game: z.optional(createEnumSchema("a game", ["droppy"])),
    board: createOptionalSchema(board, 'Rows from the top. A cell is an item such as "eggs food", or null.'),
    column: createOptionalSchema(createIndexSchema(max), "Where the player stands."),
    points: z.optional(createIntegerSchema(-SCENARIO_LIMITS.number)),
    turnsLeft: z.optional(createIntegerSchema(0)),
    script: z.optional(createListSchema(createEnumSchema("a Droppy command", DROPPY_COMMANDS))),
  };
}

function createRulesSchema() {
  const shape = mapSettings(({ classic, min = 0, max, description }) => {
    if (typeof classic === "string")
      return createOptionalSchema(createEnumSchema("a kind of world", WORLD_KINDS), description);
    const schema: z.ZodMiniType<number | boolean> =
      typeof classic === "boolean" ? createBooleanSchema() : createIntegerSchema(min, max);
    return createOptionalSchema(classic === null ? z.nullable(schema) : schema, description);
  });
  return createObjectSchema(shape, { keepNull: true });
}

function createPositionSchema() {
  return z
    .array(createIndexSchema(WORLD_SIZE_LIMITS.max), { error: createMismatchError("a position, [row, col]") })
    .check(z.length(2), z.meta({ id: "position", description: "[row, col], from [0, 0] at the top left." }));
}

/** The range is checked later, so that the error can give the size of the actual map or board. */
function createIndexSchema(maxSize: number) {
  return createIntegerSchema(Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER, "a whole number").check(
    z.meta({ minimum: 0, maximum: maxSize - 1 }),
  );
}

function createCropSchema() {
  const count = createIntegerSchema(0, SCENARIO_LIMITS.peaches);
  const group = createObjectSchema({
    count: z._default(count, 1),
    ripeness: z._default(createIntegerSchema(0), DEFAULT_PEACH.ripeness),
    bad: z._default(createBooleanSchema(), DEFAULT_PEACH.bad),
  }).check(z.meta({ id: "group" }));
  return z
    .union([count, group, createListSchema(group)])
    .check(
      z.meta({ id: "crop", description: "So many good peaches of ripeness 5, or groups, oldest first." }),
    );
}

/** Commands are parsed later, because they can name any player's id. */
function createCommandSchema() {
  const examples = "up,down,left,right,take,drop,eat,call,wait,flag up,payBears on,buyAdvice on,buy dash";
  return createStringSchema().check(z.meta({ pattern: getCommandPattern(), examples: examples.split(",") }));
}

/** A row of map letters, in which whitespace is ignored. */
function createRowSchema(...checks: z.core.$ZodCheck<string>[]) {
  return preprocess(
    (input) => (typeof input === "string" ? input.replace(/\s/g, "") : input),
    createStringSchema().check(...checks),
  );
}

function checkLength(min: number, max: number, formatError: (length: number) => string) {
  const error = ({ input }: { input?: unknown }) => formatError([...(input as Iterable<unknown>)].length);
  return [z.minLength(min, { error }), z.maxLength(max, { error })];
}

function createOptionalSchema<Schema extends z.ZodMiniType>(schema: Schema, description: string) {
  return z.optional(schema).check(z.describe(description));
}
