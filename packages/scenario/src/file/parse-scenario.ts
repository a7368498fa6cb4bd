import { BUILT_IN_REGISTRY, type ClassRegistry } from "@peaches/rules";
import * as z from "zod/mini";
import type { Scenario } from "../scenario";
import { buildDroppyScenario, buildPeachesScenario } from "./build-scenario";
import { getJsonValue, locatePath, parseJsonTree } from "./json-tree";
import { KEY_ISSUE } from "./lenient-schemas";
import { type JsonPath, ScenarioError, ValidationError } from "./scenario-error";
import { getFileSchemas } from "./scenario-schema";

const BYTE_ORDER_MARKS = /^\uFEFF+/;
/** Text pasted from a web page is often indented with these. */
const NO_BREAK_SPACES = /[\u00A0\u202F]/g;
/** A scenario copied from a bug report may come with its Markdown fence. No line of JSON looks like one. */
const FENCES = /^```\w*/gm;

/** Without `abortEarly`, a file of 10,000 invalid values would block a server while each gets a message. */
const PARSE_OPTIONS = { reportInput: true, abortEarly: true };

/** Throws a `ScenarioError` that names `fileName` and locates one error. */
export function parseScenario(
  text: string,
  fileName: string,
  registry: ClassRegistry = BUILT_IN_REGISTRY,
  maxValueCount = Infinity,
): Scenario {
  const source = { fileName, text: normalizeScenarioText(text) };
  const tree = parseJsonTree(source, maxValueCount);
  const json = getJsonValue(source, tree);
  const schemas = getFileSchemas();
  try {
    const { board, game = board === undefined ? "peaches" : "droppy" } = validate(schemas.selector, json);
    return game === "droppy"
      ? buildDroppyScenario(validate(schemas.droppy, json))
      : buildPeachesScenario(validate(schemas.peaches, json), registry);
  } catch (error) {
    if (!(error instanceof ValidationError)) throw error;
    const { offset, path } = locatePath(tree, error.path, error.isKey);
    throw new ScenarioError(source, offset, path, error.message);
  }
}

/** Preserves line numbers, so that error locations match the original text. */
export function normalizeScenarioText(text: string): string {
  return text.replace(BYTE_ORDER_MARKS, "").replace(NO_BREAK_SPACES, " ").replace(FENCES, "");
}

function validate<Output>(schema: z.ZodMiniType<Output>, json: unknown): Output {
  const result = schema.safeParse(json, PARSE_OPTIONS);
  if (result.success) return result.data;
  throw toValidationError(result.error.issues, []);
}

function toValidationError(issues: readonly z.core.$ZodIssue[], parentPath: JsonPath): ValidationError {
  const issue = issues[0] as z.core.$ZodIssue;
  const path = [...parentPath, ...(issue.path as JsonPath)];
  if (issue.code === "invalid_union") {
    // The option that failed inside the value is the one whose type the value has.
    const option = issue.errors.find(([first]) => first?.path.length) ?? issue.errors[0] ?? [];
    return toValidationError(option, path);
  }
  if (issue.input === undefined)
    return new ValidationError(path.slice(0, -1), `"${path.at(-1)}" is missing.`);
  return new ValidationError(path, issue.message, issue.code === "custom" && issue.params === KEY_ISSUE);
}
