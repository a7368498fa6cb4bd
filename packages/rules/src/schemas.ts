// `@peaches/rules/schemas`: the Zod schemas of intents and events. The types are declared in intent.ts and events.ts
// rather than inferred, so that neither the engine nor the library's index.d.ts depends on Zod. `Shapes` makes any
// difference a compile error. Zod Mini is used because this module is bundled into every sandbox.
import * as z from "zod/mini";
import { type DroppyItem, ITEM_TYPES } from "./droppy/item";
import {
  DISCOVERIES,
  DUSK_STAGES,
  ENDING,
  type EventPayload,
  type PlayerEvent,
  RECALL_REASONS,
  SENSED_CLUES,
  type WorldEvent,
} from "./events";
import { type FreeIntent, type Intent, OWN_TURN, type Turn } from "./intent";
import { DIRECTIONS, type Position } from "./position";
import { WARES } from "./wares";
import { MAX_PHRASE_LENGTH } from "./validation";
import { WORLD_SIZE_LIMITS } from "./engine/world-plan";

const MAX_ID_LENGTH = 64;

/** The primitive schemas. Live input and replay files have different bounds, so each supplies its own. */
export interface FieldSchemas {
  readonly amount: z.core.$ZodType<number>;
  /** An integer of either sign. */
  readonly whole: z.core.$ZodType<number>;
  /** An integer of 0 or more. */
  readonly count: z.core.$ZodType<number>;
  readonly boolean: z.core.$ZodType<boolean>;
  readonly id: z.core.$ZodType<string>;
  /** A short string that is also safe as an object key. */
  readonly phrase: z.core.$ZodType<string>;
  readonly text: z.core.$ZodType<string>;
  readonly position: z.core.$ZodType<Position>;
  readonly item: z.core.$ZodType<DroppyItem>;
}

/** For each member of `Union`, under its `type`, a schema for each of its other fields. */
type Shapes<Union extends { readonly type: string }> = {
  readonly [Each in Union as Each["type"]]: [keyof Each] extends ["type"]
    ? Record<string, never>
    : {
        readonly [Name in Exclude<keyof Each, "type">]: undefined extends Each[Name]
          ? z.ZodMiniOptional<z.core.$ZodType<Each[Name]>>
          : z.core.$ZodType<Each[Name]>;
      };
};

const coordinate = z.int("must be a row or a column").check(z.gte(0), z.lt(WORLD_SIZE_LIMITS.max));
// A character can be two UTF-16 code units.
const text = z.string("must be text").check(z.maxLength(2 * MAX_PHRASE_LENGTH));

/** The bounds for input from a client, a bot or a mod. Each error message follows a field's name. */
export const LIVE_FIELD_SCHEMAS = {
  amount: z.number("must be a number"),
  whole: z.int("must be a whole number"),
  count: z.int("must be a whole number of 0 or more").check(z.gte(0)),
  boolean: z.boolean("must be true or false"),
  id: z.string("must be an id").check(z.minLength(1), z.maxLength(MAX_ID_LENGTH)),
  phrase: text.check(
    z.refine((phrase) => phrase !== "" && !(phrase in Object.prototype), "must be a few words"),
  ),
  text,
  position: z.readonly(z.tuple([coordinate, coordinate], "must be a position, such as [4, 7]")),
  item: z.object({ description: text, type: z.enum(ITEM_TYPES) }),
} satisfies FieldSchemas;

/** A scenario's script commands take their arguments in the order of these fields. */
export function createIntentShapes(fieldSchemas: FieldSchemas): Shapes<Turn | FreeIntent> {
  const { boolean, count, id, phrase, whole } = fieldSchemas;
  const direction = createEnumSchema(DIRECTIONS);
  return {
    move: { direction },
    take: { count: z.optional(count) },
    drop: { count: z.optional(count) },
    interact: { target: id },
    flag: { direction },
    call: {},
    wait: {},
    use: { action: phrase },
    eat: { ripeness: z.optional(whole) },
    stance: { payBears: z.optional(boolean), buyAdvice: z.optional(boolean) },
    answer: { caller: id, basket: z.optional(count) },
    buy: { ware: createEnumSchema(WARES) },
    accept: { asker: id },
    decline: { asker: id },
  };
}

function createPlayerEventShapes(fieldSchemas: FieldSchemas): Shapes<PlayerEvent> {
  const { amount, boolean, count, id, phrase, position, text } = fieldSchemas;
  return {
    moved: { from: position },
    carriedHome: {},
    took: { count },
    dropped: { count, spilled: boolean },
    deposited: { count, stockpile: count },
    ate: { ripeness: amount, bad: boolean, healthChange: amount },
    hurt: { cause: phrase, amount },
    dodgedBees: { bees: count },
    paidBear: { count },
    wentOut: {},
    woke: { eaten: count },
    discovered: { kind: id, place: position, how: createEnumSchema(DISCOVERIES) },
    sensed: { clue: createEnumSchema(SENSED_CLUES) },
    reported: { count },
    called: { isForLoad: z.optional(boolean) },
    dispatched: { caller: id, count, firstAid: amount, isForLoad: z.optional(boolean) },
    rescued: { caller: id, count, firstAid: amount, rounds: count, isForLoad: z.optional(boolean) },
    recalled: { caller: id, why: createEnumSchema(RECALL_REASONS) },
    retired: { returned: count },
    offered: { buyer: id, about: text, price: amount },
    sold: { buyer: id, price: amount },
    stole: { victim: id, count },
    confiscated: { thief: id, count },
    lamed: {},
    mended: { other: id },
    recovered: {},
    rested: { amount },
    tookLoad: { other: id, count },
    planked: {},
    charted: {},
    beckoned: {},
    shook: { other: id, count },
    stashed: { count },
    asked: { other: id, text },
    replied: { other: id, accepted: boolean },
    turnedAway: { reason: text },
    narrated: { deed: text, other: z.optional(id) },
  };
}

function createWorldEventShapes({ amount, count, id, item }: FieldSchemas): Shapes<WorldEvent> {
  return {
    reachedGoal: { player: id, goal: amount },
    ripened: {},
    caught: { seat: id, item, column: count },
    boardEnded: { seat: id, points: amount },
    dusk: { stage: createEnumSchema(DUSK_STAGES) },
    bought: { seat: id, ware: createEnumSchema(WARES), price: count },
    tooFew: {},
    ended: { outcome: createEnumSchema(ENDING.outcome), cause: createEnumSchema(ENDING.cause) },
  };
}

export function createIntentSchema(fieldSchemas: FieldSchemas): z.ZodMiniType<Intent, Intent> {
  return createUnionSchema(createIntentShapes(fieldSchemas));
}

/** Also accepts `OWN_TURN`, which only a replay or a sandbox may report. */
export function createRecordedIntentSchema(fieldSchemas: FieldSchemas): z.ZodMiniType<Intent, Intent> {
  return createUnionSchema({ ...createIntentShapes(fieldSchemas), [OWN_TURN.type]: {} });
}

/** An intent with the additional fields `extras`. One pass is faster than an intersection. */
export function extendIntentSchema<Extras extends z.core.$ZodShape>(
  extras: Extras,
): z.ZodMiniType<Intent & z.output<z.ZodMiniObject<Extras>>, Intent & z.input<z.ZodMiniObject<Extras>>> {
  const shapes = Object.entries(createIntentShapes(LIVE_FIELD_SCHEMAS));
  return createUnionSchema(
    Object.fromEntries(shapes.map(([type, shape]) => [type, { ...shape, ...extras }])),
  );
}

/** An event without its `round`. */
export function createEventSchema(fieldSchemas: FieldSchemas): z.ZodMiniType<EventPayload, EventPayload> {
  const actor = { player: fieldSchemas.id, at: fieldSchemas.position };
  const playerShapes = Object.entries(createPlayerEventShapes(fieldSchemas));
  return createUnionSchema({
    ...Object.fromEntries(playerShapes.map(([type, shape]) => [type, { ...actor, ...shape }])),
    ...createWorldEventShapes(fieldSchemas),
  });
}

/** `Object.entries` loses the link between each `type` and its shape, so the caller states `Output` and `Input`. */
function createUnionSchema<Output, Input>(
  shapes: Record<string, z.core.$ZodShape>,
): z.ZodMiniType<Output, Input> {
  const options = Object.entries(shapes).map(([type, shape]) =>
    z.object({ type: z.literal(type), ...shape }),
  );
  const union: z.ZodMiniType = z.discriminatedUnion("type", options as [(typeof options)[number]], {
    error: ({ code }) =>
      code === "invalid_union" ? formatEnumError(Object.keys(shapes)) : "must be an object with a type",
  });
  return union as z.ZodMiniType<Output, Input>;
}

function createEnumSchema<Value extends string>(values: readonly Value[]): z.core.$ZodType<Value> {
  return z.enum(values, formatEnumError(values)) as z.core.$ZodType<Value>;
}

function formatEnumError(values: readonly string[]): string {
  return `must be one of ${values.map((value) => `"${value}"`).join(", ")}`;
}
