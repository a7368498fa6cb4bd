// The format's primitive schemas. Their bounds are separate from the live protocol's, which may tighten,
// because a released format may not.
import { ENDING } from "@peaches/rules";
import type { FieldSchemas } from "@peaches/rules/schemas";
import * as z from "zod";
import { REPLAY_LIMITS } from "./constants";

export const MAX_MAP_SIDE = 64;
export const MAX_CELLS = MAX_MAP_SIDE ** 2;
const MAX_ENTRIES = 4096;
const MAX_NUMBER = 1e9;

export const textSchema = z.string().max(REPLAY_LIMITS.text);
/** Ids are looked up in plain objects, where "constructor" would find something that is not there. */
export const idSchema = textSchema.min(1).refine((name) => !(name in Object.prototype), "is a reserved word");
export const colourSchema = z.string().regex(/^#[\da-f]{6}$/i);
export const amountSchema = z.number().min(-MAX_NUMBER).max(MAX_NUMBER);
export const countSchema = z.int().min(0).max(MAX_NUMBER);

const coordinateSchema = countSchema.lt(MAX_MAP_SIDE);
export const positionSchema = z.tuple([coordinateSchema, coordinateSchema]).readonly();
/** The difference between two row-major cell indexes. */
export const offsetSchema = z.int().min(-MAX_CELLS).max(MAX_CELLS);

export function createListSchema<Item extends z.ZodType>(
  itemSchema: Item,
  maxLength: number = MAX_ENTRIES,
): z.ZodReadonly<z.ZodArray<Item>> {
  return z.array(itemSchema).max(maxLength).readonly();
}

export function createRecordSchema<Value extends z.ZodType>(
  value: Value,
): z.ZodRecord<typeof idSchema, Value> {
  return z
    .record(idSchema, value)
    .refine((record) => Object.keys(record).length <= MAX_ENTRIES, "has too many entries");
}

export const identitySchema = z.object({ id: idSchema, name: textSchema, colour: colourSchema });

export const itemSchema = z.object({ description: idSchema, type: z.enum(["food", "prize", "penalty"]) });

/** The schemas of intent and event fields in a replay file. */
export const RECORDED_FIELD_SCHEMAS: FieldSchemas = {
  amount: amountSchema,
  whole: z.number(),
  count: countSchema,
  boolean: z.boolean(),
  id: idSchema,
  phrase: idSchema,
  text: textSchema,
  position: positionSchema,
  item: itemSchema,
};

export const endingSchema = z.object({ outcome: z.enum(ENDING.outcome), cause: z.enum(ENDING.cause) });

export const modeSchema = z.enum(["peaches", "droppy"]);
