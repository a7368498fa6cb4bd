import { DIFFICULTIES, MAX_SEATS, MODES, PING_PHRASES, PRESET_NAMES, WORLD_KINDS } from "@peaches/rules";
import { extendIntentSchema, LIVE_FIELD_SCHEMAS } from "@peaches/rules/schemas";
import * as z from "zod";
import { LIMITS, PACES, ROUND_MS, SPEEDS } from "./constants";
import { isBlank, isTooLong, normalizeText } from "./text";

export function createLineSchema(maxCharacters: number): z.ZodType<string, string> {
  return z
    .string()
    .refine((text) => !isTooLong(text, maxCharacters), `must be at most ${maxCharacters} characters`)
    .transform(normalizeText)
    .refine((text) => !isBlank(text), "must not be empty");
}

const id = z.string().min(1).max(64);
const { position } = LIVE_FIELD_SCHEMAS;
/** Truncated rather than refused, so that a long reason does not cost a bot its turn. */
const reasonSchema = z.string().transform((text) => normalizeText(text.slice(0, LIMITS.reason)));
const name = createLineSchema(LIMITS.name);
const seed = z.union([z.number().transform(String), createLineSchema(LIMITS.seed)]);
/** For a message without a body. Any body is ignored. */
const emptyBodySchema = z.unknown().optional();

/** A file's text, or its bytes gzipped. */
const uploadSchema = z.object({
  name: createLineSchema(LIMITS.fileName),
  file: z.union([z.string(), z.instanceof(Uint8Array)]),
});

const seq = z.int().min(0);

/** Correlation fields that any message may have. A refusal echoes them. */
export const correlationSchema = z
  .object({ seq: seq.optional().catch(undefined), key: id.optional().catch(undefined) })
  .catch({});

const gameOptionsSchema = z.object({
  mode: z.enum(MODES),
  preset: z.enum(PRESET_NAMES),
  difficulty: z.enum(DIFFICULTIES),
  /** With "any", each game's seed decides. */
  worldKind: z.enum([...WORLD_KINDS, "any"]),
  pace: z.enum(PACES),
  roundMs: z.int().min(ROUND_MS.min).max(ROUND_MS.max),
  /** `null` lets the server choose a secret one for each game. */
  seed: seed.nullable(),
  lineUp: z.record(id, z.int().min(0).max(MAX_SEATS)),
});

const roomOptionsSchema = z.object({
  locked: z.boolean(),
  listed: z.boolean(),
  chat: z.boolean(),
  spectatorsSeeAll: z.boolean(),
  /** Keeps the host role while the host is disconnected. */
  keepHost: z.boolean(),
});

const secretSchema = z.string().min(LIMITS.token.min).max(LIMITS.token.max);

export const leaveOptionsSchema = z.object({ token: secretSchema });
export const joinOptionsSchema = z.object({
  name,
  token: secretSchema,
  /** Shared by all tabs of one browser, so that a new tab does not bypass a removal. */
  browser: secretSchema.optional(),
  /** Marks the client as a program, so that its seat is shown as a bot's. */
  bot: z.boolean().optional(),
  /** The file name of the page's entry script, by which the server detects a page from another release. */
  build: z.string().max(128).optional(),
});
export const createOptionsSchema = joinOptionsSchema.extend({
  ...gameOptionsSchema.partial().shape,
  /** Plays today's game of this `mode`, and overrides the other options. */
  daily: z.boolean().optional(),
});

/** Every message that a client may send, by type. docs/protocol.md explains each. */
export const CLIENT_MESSAGES = {
  sit: z
    .object({ role: id.optional(), seat: id.optional() })
    .refine(({ role, seat }) => role !== undefined || seat !== undefined, "give a role or a seat"),
  stand: emptyBodySchema,
  watch: z.object({ seat: id.nullish() }).nullish(),
  chart: emptyBodySchema,
  ready: z.object({ ready: z.boolean() }),
  rename: z.object({ name }),
  act: extendIntentSchema({
    seq: seq.optional(),
    /**
     * Marks a move as intended for Droppy, so that it is dropped if the seat has returned to the world on
     * arrival.
     */
    droppy: z.boolean().optional(),
    /** Set while the sender has Assist on, which marks their share of the results. */
    assisted: z.boolean().optional(),
    /** A user's bot's reason and planned path, shown to spectators. */
    reason: reasonSchema.optional(),
    path: z.array(position).max(LIMITS.path).readonly().optional(),
  }),
  cancel: emptyBodySchema,
  takeBack: emptyBodySchema,
  autopilot: z.object({ on: z.boolean() }),
  /** `key` is an idempotency key: a repeated message is broadcast once. */
  chat: z.object({ text: createLineSchema(LIMITS.chat), key: id.optional() }),
  ping: z.object({ at: position, phrase: z.enum(PING_PHRASES).optional() }),
  configure: z.strictObject({ ...gameOptionsSchema.shape, ...roomOptionsSchema.shape }).partial(),
  scenario: uploadSchema.nullish(),
  /**
   * Offers a mod, replacing the sender's mod of the same name. It appears in the state's `mods` after
   * validation.
   */
  mod: uploadSchema.extend({
    imports: z.array(uploadSchema).max(LIMITS.mod.imports).optional(),
    key: id.optional(),
  }),
  acceptMod: z.object({ id, accepted: z.boolean() }),
  readMod: z.object({ id }),
  withdrawMod: z.object({ id }),
  start: z
    .object({
      after: z.enum(["countdown", "firstMove"]).optional(),
      rotate: z.boolean().optional(),
      sameWorld: z.boolean().optional(),
    })
    .nullish(),
  /** Tells the room how soon the sender will send `start`. Without `seconds`, it withdraws that. */
  announceStart: z.object({ seconds: z.int().min(1).max(60).optional() }),
  lobby: emptyBodySchema,
  pause: z.object({ paused: z.boolean() }),
  step: z.object({ by: z.enum(["turn", "round"]) }),
  speed: z.object({ factor: z.literal(SPEEDS) }),
  /** With a `key`, it is idempotent and is confirmed by `removed`. */
  remove: z.object({ person: id, key: id.optional() }),
  heartbeat: emptyBodySchema,
};

export type MessageType = keyof typeof CLIENT_MESSAGES;
/** A message before validation. */
export type ClientMessage<Type extends MessageType> = z.input<(typeof CLIENT_MESSAGES)[Type]>;
/** A message after validation. */
export type ValidatedMessage<Type extends MessageType> = z.output<(typeof CLIENT_MESSAGES)[Type]>;

/** The options that define a game. They cannot change while it is played. */
export type GameConfig = z.output<typeof gameOptionsSchema>;
/** The options that the host can change at any time. */
export type RoomOptions = z.output<typeof roomOptionsSchema>;
export type JoinOptions = z.output<typeof joinOptionsSchema>;
export type CreateOptions = z.output<typeof createOptionsSchema>;
