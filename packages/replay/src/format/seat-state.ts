// How a replay stores a seat. The player's fields follow from the rules' `SELF_FIELDS` and `NOTE_FIELDS`.
import {
  NOTE_FIELDS,
  type NoteField,
  type RoleNotes,
  type SchemaToolkit,
  type Self,
  SELF_FIELDS,
  type SelfField,
  type SelfFieldName,
} from "@peaches/rules";
import { dequal } from "dequal/lite";
import * as z from "zod";
import {
  amountSchema,
  colourSchema,
  countSchema,
  createListSchema,
  createRecordSchema,
  idSchema,
  positionSchema,
  textSchema,
} from "./values";

const TOOLKIT: SchemaToolkit = {
  z: { boolean: z.boolean, enum: z.enum, object: z.object, union: z.union },
  id: idSchema,
  text: textSchema,
  colour: colourSchema,
  amount: amountSchema,
  count: countSchema,
  position: positionSchema,
  list: createListSchema,
  record: createRecordSchema,
};

type StoredFields = {
  [Name in SelfFieldName]: (typeof SELF_FIELDS)[Name] extends { storedInitial: infer Stored }
    ? NonNullable<Self[Name]> | Stored
    : Self[Name];
};
type Shape<Fields> = { [Name in keyof Fields]-?: z.ZodType<Fields[Name]> };

function mapFields<Field, Result>(
  table: Readonly<Record<string, Field>>,
  convert: (field: Field) => unknown,
): Result {
  return Object.fromEntries(Object.entries(table).map(([name, field]) => [name, convert(field)])) as Result;
}

export const roleNotesSchema: z.ZodType<RoleNotes> = z.looseObject(
  mapFields<NoteField, Shape<RoleNotes>>(NOTE_FIELDS, ({ schema, isStrict }) =>
    isStrict ? schema(TOOLKIT).optional() : schema(TOOLKIT).optional().catch(undefined),
  ),
);

/** The schemas of a player's fields as JSON holds them, where `null` stands for no value or no limit. */
export const SELF_FIELD_SCHEMAS = mapFields<SelfField, Shape<StoredFields>>(
  SELF_FIELDS,
  ({ schema, storedInitial }) => {
    if (storedInitial === undefined) return schema(TOOLKIT);
    return storedInitial === null ? schema(TOOLKIT).nullable() : schema(TOOLKIT).optional();
  },
);

/** A seat and its player, excluding the position, map and Droppy board. */
export const seatStateSchema = z.object({
  role: idSchema,
  player: idSchema,
  /** `gone` is for the seat of an extra Helper who has left the world. */
  status: z.enum(["active", "out", "standby", "gone"]),
  ...SELF_FIELD_SCHEMAS,
  notes: roleNotesSchema,
  /** The seats whose player is in its sight. */
  sees: createListSchema(idSchema),
  /** The seats whose player's health and position it always knows. */
  follows: createListSchema(idSchema),
});

/** The initial value that a seat's first change is applied to. */
export const BLANK_SEAT: Readonly<z.infer<typeof seatStateSchema>> = {
  role: "",
  player: "",
  status: "gone",
  ...mapFields<SelfField, StoredFields>(SELF_FIELDS, ({ initial, storedInitial = initial }) => storedInitial),
  notes: {},
  sees: [],
  follows: [],
};

const SUBSTITUTED_FIELDS = Object.entries<SelfField>(SELF_FIELDS).filter(
  ([, field]) => "storedInitial" in field,
);

type FieldChange<Fields> = Partial<Fields & Pick<Self, "notes">>;

/** Replaces, in place, each value in `change` that JSON cannot represent. */
export function encodeSelfFields(change: FieldChange<Pick<Self, SelfFieldName>>): FieldChange<StoredFields> {
  const fields: Record<string, unknown> = change;
  for (const [name, { initial, storedInitial }] of SUBSTITUTED_FIELDS)
    if (name in fields && fields[name] === initial) fields[name] = storedInitial;
  return fields;
}

/** The inverse of `encodeSelfFields`, also in place. */
export function decodeSelfFields(change: FieldChange<StoredFields>): FieldChange<Pick<Self, SelfFieldName>> {
  const fields: Record<string, unknown> = change;
  for (const [name, { initial, storedInitial }] of SUBSTITUTED_FIELDS)
    if (dequal(fields[name], storedInitial)) fields[name] = initial;
  return fields;
}
