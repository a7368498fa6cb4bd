// A field table lists each synchronised field once, with its codec. The schema, the writer and the reader follow.
import { type Schema, t } from "@colyseus/schema";

/** Sentinel for a number that is hidden from the viewer, or for no limit. */
const NONE = -1;

type JsonParser = <Value>(json: string | undefined) => Value | undefined;

/** Converts between a value and the primitive that is synchronised for it. */
interface Codec<Definition = unknown> {
  readonly define: () => Definition;
  readonly encode?: (value: never) => unknown;
  readonly decode?: (encoded: never, parseJson: JsonParser) => unknown;
}

const CODECS = {
  string: { define: () => t.string() },
  number: { define: () => t.number() },
  uint8: { define: () => t.uint8() },
  uint16: { define: () => t.uint16() },
  boolean: { define: () => t.boolean() },
  /** `undefined` is sent as "". */
  optionalString: {
    define: () => t.string(),
    encode: (value: string | undefined) => value ?? "",
    decode: (encoded: string) => encoded || undefined,
  },
  /** `null` is sent as "". */
  nullableString: {
    define: () => t.string(),
    encode: (value: string | null) => value ?? "",
    decode: (encoded: string) => encoded || null,
  },
  /** `undefined` is sent as -1. */
  optionalNumber: {
    define: () => t.number(),
    encode: (value: number = NONE) => value,
    decode: (encoded: number) => (encoded === NONE ? undefined : encoded),
  },
  /** `undefined` is sent as 0. */
  optionalCount: {
    define: () => t.number(),
    encode: (value: number = 0) => value,
    decode: (encoded: number) => encoded || undefined,
  },
  /** `Infinity` is sent as -1. */
  limit: {
    define: () => t.number(),
    encode: (value: number) => (Number.isFinite(value) ? value : NONE),
    decode: (encoded: number) => (encoded === NONE ? Infinity : encoded),
  },
  /** `undefined` is sent as false. */
  flag: {
    define: () => t.boolean(),
    encode: (value: boolean = false) => value,
    decode: (encoded: boolean) => encoded || undefined,
  },
  /** For data that changes rarely, or varies by kind. `undefined` is sent as "". */
  json: {
    define: () => t.string(),
    encode: (value: unknown) => JSON.stringify(value) ?? "",
    decode: (encoded: string, parseJson: JsonParser) => parseJson(encoded),
  },
} as const satisfies Record<string, Codec>;

type CodecName = keyof typeof CODECS;

type Definitions<Rows extends Record<string, CodecName>> = {
  -readonly [Name in keyof Rows]: ReturnType<(typeof CODECS)[Rows[Name]]["define"]>;
};

/** Returns undefined for an unset or empty field. */
export function parseJsonField<Value>(json: string | undefined): Value | undefined {
  return json ? (JSON.parse(json) as Value) : undefined;
}

export class FieldTable<Value, Rows extends Record<string, CodecName> = Record<never, CodecName>> {
  private readonly codecs: ReadonlyMap<string, Codec>;
  private readonly names: readonly string[];

  constructor(rows: Rows) {
    this.codecs = new Map(Object.entries(rows).map(([name, codec]) => [name, CODECS[codec]]));
    this.names = Object.keys(rows);
  }

  /** Returns the fields' definitions, for `schema()`. */
  define(): Definitions<Rows> {
    return Object.fromEntries(
      [...this.codecs].map(([name, { define }]) => [name, define()]),
    ) as Definitions<Rows>;
  }

  has(name: string): boolean {
    return this.codecs.has(name);
  }

  /** `previous` is the value that `state` holds. The fields that it shares with `value` are skipped. */
  write(state: Schema, value: Value, previous?: Value): void {
    for (const name of this.names) {
      const field = value[name as keyof Value];
      if (!previous || field !== previous[name as keyof Value]) this.writeField(state, name, field);
    }
  }

  writeField(state: Schema, name: string, value: unknown): void {
    const encode = this.codecs.get(name)?.encode;
    // `Reflect.set` and `Object.assign` invoke a schema's setters far more slowly.
    (state as unknown as Record<string, unknown>)[name] = encode ? encode(value as never) : value;
  }

  /** `parseJson` may return a cached object, so that an unchanged field keeps its identity. */
  read(state: Schema, parseJson: JsonParser = parseJsonField): Value {
    const value: Record<string, unknown> = {};
    for (const [name, { decode }] of this.codecs) {
      const encoded = (state as unknown as Record<string, never>)[name] as never;
      value[name] = decode ? decode(encoded, parseJson) : encoded;
    }
    return value as Value;
  }
}

/** Returns a function that creates a table for `Value`. The compiler requires a row for each of its fields. */
export function createTableFactory<Value>(): <const Rows extends Record<keyof Value & string, CodecName>>(
  rows: Rows,
) => FieldTable<Value, Rows> {
  return (rows) => new FieldTable(rows);
}
