import { type Position, WORLD_SIZE_LIMITS } from "@peaches/rules";
import { createIntentSchema, LIVE_FIELD_SCHEMAS } from "@peaches/rules/schemas";
import * as z from "zod/mini";
import type { Decision } from "../bot";

/**
 * The limits that a room accepts. Longer values are truncated, so that a long reason does not cost a turn.
 */
const MAX_LENGTHS = { text: 200, path: 512 } as const;
const MAX_QUOTE_LENGTH = 60;
const EXAMPLE = '{ intent: { type: "wait" } }';

export type DecisionValidation =
  | { readonly decision: Required<Decision>; readonly problem?: never }
  | { readonly decision?: never; readonly problem: string };

const optionalText = z.optional(z.string("must be text"));
const decisionSchema = z.object({
  intent: createIntentSchema(LIVE_FIELD_SCHEMAS),
  goal: optionalText,
  reason: optionalText,
  // A schema per cell would take longer than most bots take to decide.
  path: z.optional(
    z.custom<Position[]>(isPath, "must be a list of cells in the world, such as [[4, 7], [3, 7]]"),
  ),
});

/**
 * Converts the return value of `decide` to a new, complete `Decision`, or to an error message for the bot's
 * author. Reading `answer` can run the author's getters, so call this where that code runs.
 */
export function validateDecision(answer: unknown): DecisionValidation {
  if (!isRecord(answer))
    return { problem: `decide returned ${quoteValue(answer)}. Return a decision, such as ${EXAMPLE}.` };
  if (typeof answer.then === "function")
    return { problem: "decide returned a promise. It must answer at once, so it cannot be async." };
  const { intent, goal, reason, path } = answer;
  if (intent === undefined && "type" in answer)
    return { problem: `decide returned a bare intent. Put it in a decision, such as ${EXAMPLE}.` };

  const fields = { intent, goal, reason, path: Array.isArray(path) ? path.slice(0, MAX_LENGTHS.path) : path };
  const { data, error } = decisionSchema.safeParse(fields);
  if (error) return { problem: formatIssue(fields, error) };
  return {
    decision: {
      intent: data.intent,
      goal: (data.goal ?? data.reason ?? "").slice(0, MAX_LENGTHS.text),
      reason: (data.reason ?? "").slice(0, MAX_LENGTHS.text),
      path: (data.path ?? []).map(([row, col]) => [row, col]),
    },
  };
}

function formatIssue(fields: object, { issues: [issue] }: z.core.$ZodError): string {
  const names = issue?.path ?? [];
  const value: unknown = names.reduce((owner, name) => Reflect.get(owner, name), fields);
  return `The decision's ${names.join(".")} is ${quoteValue(value)}, but it ${issue?.message}.`;
}

function isPath(path: unknown): boolean {
  const isCoordinate = (n: number): boolean => Number.isInteger(n) && n >= 0 && n < WORLD_SIZE_LIMITS.max;
  const isCell = (at: unknown): boolean =>
    Array.isArray(at) && at.length === 2 && isCoordinate(at[0]) && isCoordinate(at[1]);
  return Array.isArray(path) && Array.from(path).every(isCell);
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function quoteValue(value: unknown): string {
  if (typeof value === "function") return "a function";
  const shown = typeof value === "object" || typeof value === "string" ? toJson(value) : String(value);
  return shown.length > MAX_QUOTE_LENGTH ? `${shown.slice(0, MAX_QUOTE_LENGTH)}…` : shown;
}

function toJson(value: unknown): string {
  try {
    return String(JSON.stringify(value));
  } catch {
    // The value is circular or contains a BigInt.
    return "an object";
  }
}
