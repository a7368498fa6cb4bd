import { REPLAY_FORMAT, REPLAY_LIMITS, REPLAY_SIGNATURE } from "../format/constants";
import { gunzip } from "./gunzip";
import {
  createDamagedError,
  createNewerFormatError,
  createNotAReplayError,
  createTooLargeError,
  createTruncatedError,
  describeUnreadableLine,
  MAX_MEGABYTES,
} from "./replay-error";
import { toWellFormed, toWellFormedFields } from "@peaches/rules";
import { decodeText, detectFileType } from "@peaches/scenario";
import type { z } from "zod";
import {
  footerSchema,
  headerSchema,
  type Replay,
  type ReplayHeader,
  signatureSchema,
} from "../format/replay";
import { type ReplayChange, stepSchema } from "../format/step";

const GZIP_MAGIC = [0x1f, 0x8b];
const GUNZIP_ERRORS = {
  tooLarge: (): Error => createTooLargeError(`is over ${MAX_MEGABYTES} MB once decompressed`),
  cutShort: createTruncatedError,
  damaged: (): Error => createDamagedError("it does not decompress"),
};

/** Returns the text of `bytes`, which may be gzipped or already decompressed by a browser or tool. */
function decompressText(bytes: Uint8Array): string {
  if (bytes.length > REPLAY_LIMITS.bytes) throw createTooLargeError(`is over ${MAX_MEGABYTES} MB`);
  const isGzipped = GZIP_MAGIC.every((byte, index) => bytes[index] === byte);
  return new TextDecoder().decode(isGzipped ? gunzip(bytes, REPLAY_LIMITS.bytes, GUNZIP_ERRORS) : bytes);
}

const HEADER_PREFIX = new RegExp(`^{\\s*"replay"\\s*:\\s*"${REPLAY_SIGNATURE}"`);
const MAX_LINES = REPLAY_LIMITS.steps + 2;
/** A lone surrogate can occur in a file only as a JSON escape. */
const ESCAPED_SURROGATE = /\\ud[89a-f]/i;
/** A scenario has one of these keys, usually near the start. */
const SCENARIO_SIGNATURE = { key: /"(map|board|game)"\s*:/i, withinBytes: 4096 } as const;

/**
 * Decodes and validates a whole file, so that the result is always playable. Rejects only with a
 * `ReplayError`.
 */
export async function decodeReplay(file: Uint8Array | ArrayBuffer): Promise<Replay> {
  const bytes = new Uint8Array(file);
  const kind = detectFileType(bytes);
  if (kind === "a picture" || kind === "a document or an archive") throw createNotAReplayError(kind);
  const lines = decompressText(bytes)
    .trim()
    .split("\n", MAX_LINES + 1);
  const header = readHeader(lines);
  if (!header) throw createNotAReplayError(describeFileContent(bytes));
  if (lines.length > MAX_LINES) throw createTooLargeError(`has over ${REPLAY_LIMITS.steps} steps`);

  const last = parseJson(lines.at(-1));
  if (!(isRecord(last) && "results" in last)) throw createTruncatedError();
  const footer = validateLine(footerSchema, last, lines.length);
  const steps = lines.slice(1, -1).map((line, index) => validateLine(stepSchema, parseJson(line), index + 2));
  if (steps.length !== footer.steps)
    throw createDamagedError(`it has ${steps.length} steps instead of ${footer.steps}`);
  validateSeatCount([header.opening, ...steps]);
  return { header, steps, results: footer.results };
}

function describeFileContent(bytes: Uint8Array): string | undefined {
  if (bytes.length === 0) return "empty";
  const isScenario = SCENARIO_SIGNATURE.key.test(
    decodeText(bytes.subarray(0, SCENARIO_SIGNATURE.withinBytes)),
  );
  return isScenario ? "a scenario, which a room's host can open as a map" : undefined;
}

/** Returns undefined if the file has no replay signature. */
function readHeader([line = "", ...rest]: readonly string[]): ReplayHeader | undefined {
  const json = parseJson(line);
  const label = signatureSchema.safeParse(json).data;
  if (!label && !HEADER_PREFIX.test(line)) return undefined;
  if (label && label.format > REPLAY_FORMAT) throw createNewerFormatError(label.format);
  if (rest.length === 0) throw createTruncatedError();
  const header = validateLine(headerSchema, json, 1);
  if (!isRecord(header.start)) throw createDamagedError(describeUnreadableLine(1, "start"));
  return header;
}

function parseJson(line = ""): unknown {
  try {
    return JSON.parse(line, ESCAPED_SURROGATE.test(line) ? reviveWellFormed : undefined);
  } catch {
    return undefined;
  }
}

function reviveWellFormed(_key: string, value: unknown): unknown {
  if (typeof value === "string") return toWellFormed(value);
  return isRecord(value) ? toWellFormedFields(value) : value;
}

function isRecord(value: unknown): value is object {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function validateLine<Value>(schema: z.ZodType<Value>, json: unknown, line: number): Value {
  const parsed = schema.safeParse(json);
  if (!parsed.success)
    throw createDamagedError(describeUnreadableLine(line, parsed.error.issues[0]?.path[0]));
  return parsed.data;
}

function validateSeatCount(changes: readonly ReplayChange[]): void {
  const seats = new Set(changes.flatMap((change) => Object.keys(change.seats ?? {})));
  if (seats.size > REPLAY_LIMITS.seats) throw createTooLargeError(`has over ${REPLAY_LIMITS.seats} seats`);
}
