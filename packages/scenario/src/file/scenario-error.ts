import { escapeControls } from "@peaches/rules";

/** The keys and indexes that lead from the top of a file to a value. */
export type JsonPath = readonly (string | number)[];

export interface ScenarioSource {
  readonly fileName: string;
  readonly text: string;
}

/** An error in a scenario file. `message` is one line with the file name, location and cause. */
export class ScenarioError extends Error {
  override readonly name = "ScenarioError";

  constructor(
    source: ScenarioSource,
    offset: number,
    path: JsonPath,
    readonly reason: string,
  ) {
    const lines = source.text.slice(0, offset).split(/\r\n|\r|\n/);
    const column = (lines.at(-1)?.length ?? 0) + 1;
    const location = `line ${lines.length}, column ${column}${path.length > 0 ? ` (${formatPath(path)})` : ""}`;
    super(escapeControls(`${source.fileName}, ${location}: ${reason}`));
  }
}

/** An invalid value, or an invalid key if `isKey`. `parseScenario` locates it in the text and throws a `ScenarioError`. */
export class ValidationError extends Error {
  constructor(
    readonly path: JsonPath,
    reason: string,
    readonly isKey = false,
  ) {
    super(reason);
  }
}

export function throwValidationError(path: JsonPath, reason: string): never {
  throw new ValidationError(path, reason);
}

/** Rethrows a `RangeError` from `parse` as a `ValidationError` at `path`. */
export function convertRangeError<Value>(path: JsonPath, parse: () => Value): Value {
  try {
    return parse();
  } catch (error) {
    throw error instanceof RangeError ? new ValidationError(path, error.message) : error;
  }
}

/** A format 1 file must play identically in every release that reads that format, so it cannot use `feature`. */
export function requireFormat2(path: JsonPath, feature: string, format: number): void {
  if (format < 2)
    throwValidationError(path, `"${feature}" came with format 2. Add "format": 2 at the top of the file.`);
}

/** As in `players[0].role`. */
function formatPath(path: JsonPath): string {
  return path
    .map((segment) => (typeof segment === "number" ? `[${segment}]` : `.${segment}`))
    .join("")
    .replace(/^\./, "");
}
