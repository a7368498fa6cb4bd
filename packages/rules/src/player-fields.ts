// The fields of a player. Each has a row in `SELF_FIELDS` or `NOTE_FIELDS`, from which follow the synchronised
// schemas, their writer and reader, and the validation of replays and of a sandbox's replies.
import type { z as Zod } from "zod";
import type { Identity, PlayerId, SeatId } from "./identity";
import type { Stance } from "./intent";
import {
  ACTION_KEYS,
  type ActionView,
  type Counter,
  type Mission,
  type Offer,
  type Question,
  type Sighting,
} from "./player-details";
import { type Bearing, BEARINGS, type Position } from "./position";
import type { Settings } from "./settings";

export type Status = "active" | "out" | "retired";

/** A player as seen by another player. */
export interface PlayerView extends Identity {
  /** The id of the player's seat. */
  readonly seat: SeatId;
  /** The id of the player's role, such as "hunter". */
  readonly role: string;
  /** The player's position, as `[row, col]`. */
  readonly at: Position;
  /** Whether the player is in the field, out, or a Helper that has retired. */
  readonly status: Status;
  /** The player's health. Known only among the team. */
  readonly health?: number;
  /** Known while in sight and, where Helpers carry loads, among the team. */
  readonly peaches?: number;
  /** Whether the player is lame. */
  readonly lame?: boolean;
  /** The peaches that a Helper is carrying Home for others. */
  readonly load?: number;
  /** Where a Thief hides its loot. Known only with the fog off. */
  readonly stash?: Position;
}

/** Role-specific details. */
export type RoleNotes = {
  /** Helper: whom it was sent to. */
  readonly mission?: Mission;
  /** Helper seat: health packed for the next basket, or carried with this one. */
  readonly firstAid?: number;
  /** Finder: pits that it has not yet taken Home. */
  readonly unreported?: readonly Position[];
  /** Rivals: where the nearest Hunter is. */
  readonly bearing?: Bearing;
  /** Rivals: the score that wins. */
  readonly goal?: number;
  /** Rivals: how many more peaches it may pick from groves. */
  readonly pickings?: number;
  /** SmartyPants: what each customer has bought. */
  readonly sold?: Readonly<Record<PlayerId, readonly Position[]>>;
  /** Whether the player is lame. */
  readonly lame?: boolean;
  /** Whoever is lame or slow rests for a round after each step. A `move` in this round goes nowhere. */
  readonly restsIn?: number;
  /** Helper: the peaches that it is carrying Home for others, beside its own. */
  readonly load?: number;
  /** Helper seat: in how many more turns it can take a second step. */
  readonly dash?: number;
  /** Helper seat: the planks that it holds. One is laid over the next pit that it steps on. */
  readonly planks?: number;
  /** Finder: how many cells of its trail are not yet on the team's map. */
  readonly uncharted?: number;
  /** Thief: where it must put its loot down to score. */
  readonly stash?: Position;
  /** Thief: how many stolen peaches it carries that have not scored. */
  readonly loot?: number;
  /** Thief: whether a grove hides it. */
  readonly hiding?: boolean;
};

/** A seat's own player. A Helper seat on standby is shown at Home, under the seat's id. */
export interface Self extends Identity, Stance {
  /** The player's position, as `[row, col]`. */
  readonly at: Position;
  /** Whether the player is in the field, out, or a Helper that waits for a call. */
  readonly status: "active" | "out" | "standby";
  /** The player's health. */
  readonly health: number;
  /** The number of peaches that the player carries. */
  readonly peaches: number;
  /** The number of peaches of each ripeness. */
  readonly ripeness: Readonly<Record<number, number>>;
  /** `Infinity` where there is no limit. */
  readonly capacity: number;
  /** The seat's points. */
  readonly score: number;
  /** The round at whose close a player who is out wakes, if they ever do. */
  readonly wakesAt?: number;
  /** The open offers of advice to this player. */
  readonly offers: readonly Offer[];
  /** The first round in which each recent partner can trade, rob or be robbed again. */
  readonly cooldowns: Readonly<Record<PlayerId, number>>;
  /** Where and when this player last saw each of the others. */
  readonly lastSeen: readonly Sighting[];
  /** What only some roles have, such as a Helper's `mission` or a Thief's `stash`. */
  readonly notes: RoleNotes;
  /** These three come from mods. Each is undefined when there are none. */
  readonly actions?: readonly ActionView[];
  /** The counters of the class's `shownCounters`. Undefined if there are none. */
  readonly counters?: readonly Counter[];
  /** The open questions to this player. Undefined if there are none. */
  readonly questions?: readonly Question[];
}

/** The name of one of the protocol's codecs. */
export type FieldEncoding = "string" | "number" | "boolean" | "flag" | "optionalCount" | "limit" | "json";

/** Zod and a format's primitive schemas. They are passed in, so that the engine does not load Zod. */
export interface SchemaToolkit {
  /** Only these functions, since passing the whole namespace would put all of Zod in each bundle. */
  readonly z: Pick<typeof Zod, "boolean" | "enum" | "object" | "union">;
  readonly id: Zod.ZodType<string>;
  readonly text: Zod.ZodType<string>;
  readonly colour: Zod.ZodType<string>;
  readonly amount: Zod.ZodType<number>;
  readonly count: Zod.ZodType<number>;
  readonly position: Zod.ZodType<Position>;
  readonly list: <Item>(item: Zod.ZodType<Item>, maxLength?: number) => Zod.ZodType<readonly Item[]>;
  readonly record: <Value>(value: Zod.ZodType<Value>) => Zod.ZodType<Record<string, Value>>;
}

export interface SelfField<Value = unknown> {
  readonly schema: (toolkit: SchemaToolkit) => Zod.ZodType<NonNullable<Value>>;
  /** The value before a replay's first change. Released replays omit it, so it must never change. */
  readonly initial: Value;
  /** What a replay stores in place of an `initial` value that JSON cannot represent. */
  readonly storedInitial?: null | readonly [];
  /** Gives the field its own place in the `You` schema. Without it, the field is sent in `details`. */
  readonly encoding?: FieldEncoding;
}

/** What decides whether a note is copied into a `PlayerView`. */
export interface NoteContext {
  readonly role: string;
  readonly settings: Settings;
  readonly isFogOff: boolean;
}

export interface NoteField<Value = unknown> {
  readonly schema: (toolkit: SchemaToolkit) => Zod.ZodType<Value>;
  /**
   * Whether a value of another type invalidates a replay. Otherwise it is dropped, because a mod that is older than
   * the note may use its name.
   */
  readonly isStrict?: true;
  /** Makes the note a field of `PlayerView` too. `isVisible` must exclude a mod's own note of the same name. */
  readonly shared?: {
    readonly encoding: FieldEncoding;
    readonly isVisible: (context: NoteContext, value: unknown) => boolean;
  };
}

const MAX_RECORDED_EXTRAS = 16;

/** `id`, `at` and `status` locate a player, and each format stores them in its own way. `notes` has its own table. */
export type SelfFieldName = Exclude<keyof Self, "id" | "at" | "status" | "notes">;

export const SELF_FIELDS = {
  name: { schema: ({ text }) => text, initial: "" },
  colour: { schema: ({ colour }) => colour, initial: "#000000" },
  health: { schema: ({ amount }) => amount, initial: 0, encoding: "number" },
  peaches: { schema: ({ count }) => count, initial: 0, encoding: "number" },
  ripeness: { schema: ({ record, count }) => record(count), initial: {} },
  capacity: { schema: ({ count }) => count, initial: Infinity, storedInitial: null, encoding: "limit" },
  score: { schema: ({ amount }) => amount, initial: 0, encoding: "number" },
  payBears: { schema: ({ z }) => z.boolean(), initial: true, encoding: "boolean" },
  buyAdvice: { schema: ({ z }) => z.boolean(), initial: true, encoding: "boolean" },
  wakesAt: { schema: ({ count }) => count, initial: undefined, storedInitial: null },
  offers: {
    schema: ({ z, list, id, text, count }) =>
      list(
        z.object({ seller: id, about: text, price: count, until: count, isStale: z.boolean().optional() }),
      ),
    initial: [],
  },
  cooldowns: { schema: ({ record, count }) => record(count), initial: {} },
  lastSeen: {
    schema: ({ z, list, id, position, count }) =>
      list(z.object({ player: id, role: id, at: position, round: count })),
    initial: [],
  },
  actions: {
    schema: ({ z, list, id, text }) =>
      list(
        z.object({ name: id, label: text, key: z.enum(ACTION_KEYS), isAdvised: z.boolean() }),
        MAX_RECORDED_EXTRAS,
      ),
    initial: undefined,
    storedInitial: [],
  },
  counters: {
    schema: ({ z, list, text, amount }) =>
      list(z.object({ label: text, value: z.union([amount, text]) }), MAX_RECORDED_EXTRAS),
    initial: undefined,
    storedInitial: [],
  },
  questions: {
    schema: ({ z, list, id, text, count }) =>
      list(
        z.object({
          asker: id,
          text,
          price: count,
          gives: count,
          heals: count,
          isFromTeamMate: z.boolean(),
          until: count,
        }),
      ),
    initial: undefined,
    storedInitial: [],
  },
} as const satisfies { readonly [Name in SelfFieldName]: SelfField<Self[Name]> };

export const NOTE_FIELDS = {
  mission: {
    schema: ({ z, id, count }) =>
      z.object({
        caller: id,
        stage: z.enum(["delivering", "returning"]),
        delivered: z.boolean(),
        until: count.optional(),
      }),
    isStrict: true,
  },
  firstAid: { schema: ({ amount }) => amount, isStrict: true },
  unreported: { schema: ({ list, position }) => list(position), isStrict: true },
  bearing: { schema: ({ z }) => z.enum(["here", ...BEARINGS]), isStrict: true },
  goal: { schema: ({ amount }) => amount, isStrict: true },
  sold: { schema: ({ record, list, position }) => record(list(position)), isStrict: true },
  pickings: { schema: ({ count }) => count },
  lame: {
    schema: ({ z }) => z.boolean(),
    shared: { encoding: "flag", isVisible: ({ settings }, value) => settings.lameness && value === true },
  },
  restsIn: { schema: ({ count }) => count },
  load: {
    schema: ({ count }) => count,
    shared: { encoding: "optionalCount", isVisible: ({ role }) => role === "helper" },
  },
  dash: { schema: ({ count }) => count },
  planks: { schema: ({ count }) => count },
  uncharted: { schema: ({ count }) => count },
  stash: {
    schema: ({ position }) => position,
    shared: { encoding: "json", isVisible: ({ role, isFogOff }) => role === "thief" && isFogOff },
  },
  loot: { schema: ({ count }) => count },
  hiding: { schema: ({ z }) => z.boolean() },
} as const satisfies { readonly [Name in keyof RoleNotes]-?: NoteField<NonNullable<RoleNotes[Name]>> };

/** The rows of `NOTE_FIELDS` that are also fields of `PlayerView`. */
export const SHARED_NOTES = Object.entries<NoteField>(NOTE_FIELDS).flatMap(([name, { shared }]) =>
  shared ? [{ name: name as keyof RoleNotes, ...shared }] : [],
);
