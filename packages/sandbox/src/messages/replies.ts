// The schemas of all replies from QuickJS. A mod can tamper with the rules there, so every reply is
// untrusted.
import * as format from "@peaches/replay/schemas";
import {
  BOT_PING_PHRASES,
  type BotPing,
  type Ending,
  type Identity,
  type Patch,
  type PlayerId,
  type Refusal,
  type SeatId,
  type Standing,
  type Step,
  type TurnOrder,
  type WorldFacts,
} from "@peaches/rules";
import { createEventSchema, createRecordedIntentSchema } from "@peaches/rules/schemas";
import * as z from "zod";
import { SANDBOX_LIMITS } from "../limits";
import type { SavedRunner } from "../runner/match-runner";
import type { QuotaUsage } from "./requests";

/** What a room reads from a game between steps, besides its state. */
export interface RunnerStatus {
  readonly round: number;
  readonly ending?: Ending;
  readonly perfectScore?: number;
  readonly standings: readonly Standing[];
  readonly seatsWithTurn: readonly SeatId[];
  readonly blockingSeats: readonly SeatId[];
  readonly turnOrder: TurnOrder;
  readonly isClosing: boolean;
  readonly isScripted: boolean;
}

export interface OpenReply {
  readonly facts?: WorldFacts;
  readonly opening: Patch;
  /** The seat of every player so far, since old events name players who have left. */
  readonly players: readonly (readonly [PlayerId, Identity])[];
  readonly status: RunnerStatus;
  /** Only for a new game. A restored game keeps its original save, since saving again might fail. */
  readonly saved?: SavedRunner;
  readonly spent?: QuotaUsage;
}

export interface PlayReply {
  readonly steps: readonly Step[];
  readonly pings: readonly BotPing[];
  readonly refusal?: Refusal;
  /** Only the fields that differ from the previous reply's. */
  readonly status: Partial<RunnerStatus>;
  readonly saved?: SavedRunner;
  readonly spent?: QuotaUsage;
}

const {
  amountSchema,
  countSchema,
  idSchema,
  identitySchema,
  createListSchema,
  positionSchema,
  textSchema,
  RECORDED_FIELD_SCHEMAS,
} = format;
const seatIds = createListSchema(idSchema, SANDBOX_LIMITS.seats);

/** A schema for any subset of an object's fields. JSON has no `undefined`, so a cleared field is `null`. */
function createPatchSchema({ shape }: z.ZodObject): z.ZodType<Record<string, unknown>> {
  const fields = Object.entries(shape).map(([name, field]) => [
    name,
    z.optional(z.safeParse(field, undefined).success ? z.nullable(field) : field),
  ]);
  return z
    .object(Object.fromEntries(fields))
    .transform((change) =>
      Object.fromEntries(Object.entries(change).map(([name, value]) => [name, value ?? undefined])),
    );
}

/** The fields that the first patch of such an object must include. */
function listRequiredFields({ shape }: z.ZodObject): string[] {
  const mayBeMissing = (field: z.core.$ZodType): boolean =>
    [undefined, null].some((emptyValue) => z.safeParse(field, emptyValue).success);
  return Object.keys(shape).filter((name) => !mayBeMissing(shape[name]));
}

const you = z.object({
  ...format.SELF_FIELD_SCHEMAS,
  id: idSchema,
  at: positionSchema,
  status: z.enum(["active", "out", "standby"]),
  capacity: countSchema.nullable().transform((max) => max ?? Infinity),
  notes: format.roleNotesSchema.refine(
    (notes) => JSON.stringify(notes).length <= SANDBOX_LIMITS.noteBytes.player,
    "are too long",
  ),
});

const side = countSchema.min(1).max(format.MAX_BOARD_SIDE);
const board = z
  .object({
    board: createListSchema(createListSchema(format.itemSchema.nullable())),
    ...{
      rows: side,
      cols: side,
      column: countSchema,
      points: amountSchema,
      turnsLeft: amountSchema,
      turn: countSchema,
      boardNumber: countSchema,
    },
  })
  .refine(
    ({ board, rows, cols, column }) =>
      board.length === rows && board.every((row) => row.length === cols) && column < cols,
    "is not a whole board",
  );

const seat = z.object({
  role: idSchema,
  isOnTeam: z.boolean(),
  you: createPatchSchema(you).optional(),
  sees: seatIds,
  follows: seatIds,
  droppy: board.optional(),
});
const home = format.homeSchema.extend({ at: positionSchema });

export const REQUIRED_FIELDS = {
  seat: listRequiredFields(seat),
  you: listRequiredFields(you),
  home: listRequiredFields(home),
};

const cells = createListSchema(
  z.tuple([
    countSchema,
    countSchema.max(0x7fff),
    format.tileSchema.nullable().transform((tile) => tile ?? undefined),
  ]),
  4 * format.MAX_CELLS,
);

const patch = z.object({
  seats: createListSchema(
    z.object({ seat: idSchema, fields: createPatchSchema(seat), cells }),
    SANDBOX_LIMITS.seats,
  ),
  gone: seatIds,
  home: createPatchSchema(home).optional(),
  teamCells: cells,
  wholeCells: cells,
});

const intent = createRecordedIntentSchema({ ...RECORDED_FIELD_SCHEMAS, count: z.number() });
const truncatedText = z.string().transform((value) => value.slice(0, format.REPLAY_LIMITS.text));
const decision = z.object({
  intent,
  goal: truncatedText,
  reason: truncatedText,
  path: createListSchema(positionSchema),
});
const witnessed = z.object({
  event: z.intersection(createEventSchema(RECORDED_FIELD_SCHEMAS), z.object({ round: countSchema })),
  witnesses: z.union([z.literal("everyone"), seatIds]),
  knownToTeam: z.boolean(),
});
const step = z.object({
  act: z.object({ seat: idSchema, intent, decision: decision.optional() }).optional(),
  events: createListSchema(witnessed),
  patch,
});

const status = z.object({
  round: countSchema,
  ending: format.endingSchema.optional(),
  perfectScore: amountSchema.optional(),
  standings: createListSchema(
    identitySchema.extend({ role: idSchema, score: amountSchema, goal: amountSchema.optional() }),
    SANDBOX_LIMITS.seats,
  ),
  seatsWithTurn: seatIds,
  blockingSeats: seatIds,
  turnOrder: z.object({ seats: seatIds, moved: countSchema }),
  isClosing: z.boolean(),
  isScripted: z.boolean(),
});

/** Its contents are only ever read inside a sandbox. */
const saved = z.object({
  seed: textSchema,
  game: z.looseObject({}),
  people: seatIds,
  bots: z.unknown(),
  closingOrder: z.unknown().optional(),
  story: z.unknown().optional(),
});

const facts = z
  .object(format.worldSchema.shape)
  .omit({ home: true })
  .refine(
    ({ rows, cols, rough }) => rough === undefined || rough.length === rows * cols,
    "does not fit its rough ground",
  );

// These schemas are composed from the replay's, and TypeScript cannot infer their types.
const openReplySchema = z.object({
  facts: facts.optional(),
  opening: patch,
  players: createListSchema(z.tuple([idSchema, identitySchema])),
  status,
  saved: saved.optional(),
}) as z.ZodType as z.ZodType<OpenReply>;

const playReplySchema = z.object({
  steps: createListSchema(step),
  pings: createListSchema(
    z.object({ seat: idSchema, at: positionSchema, phrase: z.enum(BOT_PING_PHRASES) }),
    SANDBOX_LIMITS.seats,
  ),
  refusal: z.object({ code: idSchema, message: truncatedText }).optional(),
  status: status.partial(),
  saved: saved.optional(),
}) as z.ZodType as z.ZodType<PlayReply>;

export const REPLY_SCHEMAS = { open: openReplySchema, play: playReplySchema };
