import {
  findPictureError,
  GAMES,
  isInside,
  mapSettings,
  WORLD_KINDS,
  type Settings,
  STAR_THRESHOLDS,
} from "@peaches/rules";
import * as z from "zod";
import { REPLAY_FORMAT, REPLAY_SIGNATURE } from "./constants";
import { changeSchema, type ReplayStep, seatingSchema } from "./step";
import {
  amountSchema,
  countSchema,
  createListSchema,
  endingSchema,
  identitySchema,
  idSchema,
  MAX_CELLS,
  MAX_MAP_SIDE,
  modeSchema,
  positionSchema,
  textSchema,
} from "./values";

const MAX_LIST_LENGTH = 256;

const settingsSchema = z
  .object(
    mapSettings(({ classic }) => {
      if (typeof classic === "boolean") return z.boolean().default(classic);
      if (typeof classic === "string") return z.enum(WORLD_KINDS).default(classic);
      return classic === null ? amountSchema.nullable().default(null) : amountSchema.default(classic);
    }),
  )
  .transform((values) => values as Settings);

const sideSchema = countSchema.min(1).max(MAX_MAP_SIDE);
export const worldSchema = z
  .object({
    rows: sideSchema,
    cols: sideSchema,
    home: positionSchema,
    settings: settingsSchema,
    rough: z.string().max(MAX_CELLS).optional(),
  })
  .refine((size) => isInside(size, size.home), "Home is outside the map")
  .refine(
    ({ rows, cols, rough }) => rough === undefined || rough.length === rows * cols,
    "the rough ground does not fit the map",
  );

const pictureSchema = z.string().refine((svg) => !findPictureError(svg), "is not a picture of plain shapes");
const descriptionSchema = identitySchema.extend({
  glyph: textSchema,
  help: textSchema,
  picture: pictureSchema.optional(),
});
const catalogueSchema = z.object({
  roles: createListSchema(
    descriptionSchema.extend({
      side: z.enum(["team", "rival"]),
      maxSeats: countSchema.optional(),
      hasOwnLogic: z.boolean().optional(),
    }),
    MAX_LIST_LENGTH,
  ),
  locations: createListSchema(
    descriptionSchema.extend({ letter: textSchema, hidden: z.boolean() }),
    MAX_LIST_LENGTH,
  ),
});

const configSchema = z.object({
  mode: modeSchema,
  preset: z.enum(["adventure", "classic"]),
  difficulty: z.enum(["easy", "normal", "hard"]),
  pace: z.enum(["live", "turns"]),
  roundMs: countSchema.min(1),
  seed: textSchema.nullable(),
});
export type RecordedConfig = z.infer<typeof configSchema>;

/** The fields that every format, present or future, begins with. */
export const signatureSchema = z.object({ replay: z.literal(REPLAY_SIGNATURE), format: z.int().min(1) });

/** The first line. */
export const headerSchema = signatureSchema
  .extend({
    format: z.int().min(1).max(REPLAY_FORMAT),
    rules: countSchema,
    choices: configSchema,
    catalogue: catalogueSchema,
    world: worldSchema.optional(),
    seating: seatingSchema,
    /** The state before the first turn. */
    opening: changeSchema,
    /** The saved game that the intents apply to. Only the rules read and validate it. */
    start: z.unknown(),
  })
  .refine(
    (header) => GAMES[header.choices.mode].hasWorld === (header.world !== undefined),
    "a game of Peaches has a world, and a game of Droppy has none",
  );
export type ReplayHeader = z.infer<typeof headerSchema>;

const creditedDriverSchema = z.object({
  name: textSchema,
  driver: z.enum(["human", "bot"]),
  person: idSchema.optional(),
});
const seatResultSchema = identitySchema.extend({
  role: idSchema,
  score: amountSchema,
  goal: amountSchema.optional(),
  person: idSchema.optional(),
  shares: createListSchema(
    creditedDriverSchema.extend({
      score: amountSchema,
      rounds: countSchema,
      assisted: z.boolean().optional(),
    }),
  ).optional(),
});

const resultsSchema = endingSchema.extend({
  mode: modeSchema,
  seed: textSchema,
  rounds: countSchema,
  seats: createListSchema(seatResultSchema, MAX_LIST_LENGTH),
  awards: createListSchema(
    z.object({
      title: textSchema,
      seat: idSchema,
      detail: textSchema,
      winner: creditedDriverSchema.optional(),
    }),
    MAX_LIST_LENGTH,
  ),
  marks: createListSchema(
    z.object({ person: idSchema, name: textSchema, sawWholeWorld: z.boolean(), changedSeats: z.boolean() }),
  ),
  assessments: createListSchema(
    z.object({
      person: idSchema,
      seat: idSchema,
      par: amountSchema.optional(),
      grade: z.enum(["A", "B", "C", "D"]).optional(),
      advice: textSchema,
    }),
  ).optional(),
  perfect: amountSchema.optional(),
  stars: countSchema.max(STAR_THRESHOLDS.length + 1).optional(),
});

/** The last line. The step count detects a missing line. */
export const footerSchema = z.object({ results: resultsSchema, steps: countSchema });
export type ReplayFooter = z.infer<typeof footerSchema>;

/** One whole game, as stored in its file. */
export interface Replay {
  readonly header: ReplayHeader;
  readonly steps: readonly ReplayStep[];
  readonly results: ReplayFooter["results"];
}
