import { DIRECTIONS, type Intent } from "@peaches/rules";
import { createEventSchema, createRecordedIntentSchema } from "@peaches/rules/schemas";
import * as z from "zod";
import { boardChangeSchema } from "./board";
import { mapChangeSchema } from "./cells";
import { roleNotesSchema, seatStateSchema } from "./seat-state";
import {
  countSchema,
  createListSchema,
  createRecordSchema,
  identitySchema,
  idSchema,
  offsetSchema,
  RECORDED_FIELD_SCHEMAS,
  textSchema,
} from "./values";

const MAX_PERMANENT_SEATS = 16;

/**
 * A `move`, the most common intent, is stored as its direction alone. Any number is accepted as a count,
 * because the rules clamp it.
 */
const packedIntentSchema = z.union([
  z.enum(DIRECTIONS),
  createRecordedIntentSchema({ ...RECORDED_FIELD_SCHEMAS, count: z.number() }),
]);
type PackedIntent = z.infer<typeof packedIntentSchema>;

export function packIntent(intent: Intent): PackedIntent {
  return intent.type === "move" ? intent.direction : intent;
}

export function unpackIntent(packed: PackedIntent): Intent {
  return typeof packed === "string" ? { type: "move", direction: packed } : packed;
}

/**
 * The difference from the seat's previous thought. An absent `path` is the previous path without its first
 * cell.
 */
const thoughtChangeSchema = z
  .object({ goal: textSchema, reason: textSchema, path: createListSchema(offsetSchema) })
  .partial();
export type ThoughtChange = z.infer<typeof thoughtChangeSchema>;

const seatChangeSchema = seatStateSchema
  .extend({
    /**
     * The player's cell offset. The offsets of `map` and of a thought's path are relative to the new cell.
     */
    move: offsetSchema,
    map: mapChangeSchema,
    droppy: boardChangeSchema.nullable(),
  })
  .partial();
export type RecordedSeatChange = z.infer<typeof seatChangeSchema>;

export const homeSchema = z.object({
  stockpile: countSchema,
  deposits: createRecordSchema(countSchema),
  reportedPits: countSchema,
  calls: createListSchema(
    z.object({
      caller: idSchema,
      helper: idSchema.optional(),
      heldUntil: countSchema.optional(),
      isForLoad: z.boolean().optional(),
    }),
  ),
  nightfall: countSchema.optional(),
  purse: countSchema.optional(),
  lanterns: countSchema.optional(),
  tooFew: z.boolean().optional(),
  hasCarrier: z.boolean().optional(),
  basketSizes: createListSchema(countSchema).optional(),
});
type RecordedHomeState = Readonly<z.infer<typeof homeSchema>>;
export const BLANK_HOME: RecordedHomeState = { stockpile: 0, deposits: {}, reportedPits: 0, calls: [] };

export const seatingSchema = createListSchema(
  identitySchema.extend({ role: idSchema, driver: z.enum(["human", "bot"]), owner: idSchema.optional() }),
  MAX_PERMANENT_SEATS,
);

/** An absent field is unchanged. */
export const changeSchema = z
  .object({
    seats: createRecordSchema(seatChangeSchema),
    home: homeSchema.partial(),
    /** The map with no fog. Its offsets are relative to Home. */
    map: mapChangeSchema,
  })
  .partial();
export type ReplayChange = z.infer<typeof changeSchema>;

/** Returns `change` as it would be after encoding and decoding. */
export function normalizeChange<Written extends ReplayChange>(change: Written): Written {
  if (!change.seats) return change;
  const seats = Object.entries(change.seats).map(([seat, changed]) => [
    seat,
    changed.notes ? { ...changed, notes: roleNotesSchema.parse(changed.notes) } : changed,
  ]);
  return { ...change, seats: Object.fromEntries(seats) };
}

/** An accepted intent or, with no `act`, the close of a round, with its effects. */
export const stepSchema = changeSchema.extend({
  act: z.tuple([idSchema, packedIntentSchema]).optional(),
  /** Present only for a bot's intent. */
  thought: thoughtChangeSchema.optional(),
  /**
   * Each event with the seats that witnessed it, omitted if all did. The round follows from the step's index.
   */
  events: createListSchema(
    z.tuple([createEventSchema(RECORDED_FIELD_SCHEMAS), createListSchema(idSchema).optional()]),
  ).optional(),
  seating: seatingSchema.optional(),
});
export type ReplayStep = z.infer<typeof stepSchema>;
