import { formatValidationError } from "@peaches/protocol";
import * as z from "zod/mini";
import { SANDBOX_LIMITS } from "../limits";

/** A reply from QuickJS is invalid. `problem` is appended to "The game". */
export class InvalidReplyError extends Error {
  constructor(problem: string) {
    super(`The game ${problem}`);
  }
}

export function parseReply<Value>(schema: z.core.$ZodType<Value>, value: unknown): Value {
  const { data, error } = z.safeParse(schema, value);
  if (error)
    throw new InvalidReplyError(`gave something that a room cannot show: ${formatValidationError(error)}`);
  return data;
}

export function parseReplyJson(json: string): unknown {
  const value = parseJson(json);
  assertShallow(value, 0);
  return value;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new InvalidReplyError("gave an answer that cannot be read.");
  }
}

/** Deep nesting would overflow the server's stack. */
function assertShallow(value: unknown, depth: number): void {
  if (typeof value !== "object" || value === null) return;
  if (depth >= SANDBOX_LIMITS.nesting) throw new InvalidReplyError("has data that is nested too deeply.");
  for (const field of Array.isArray(value) ? value : Object.values(value)) assertShallow(field, depth + 1);
}
