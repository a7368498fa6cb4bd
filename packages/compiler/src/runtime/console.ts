const PRINTING_METHODS = [
  "log",
  "info",
  "warn",
  "error",
  "debug",
  "dir",
  "dirxml",
  "table",
  "trace",
  "group",
  "groupCollapsed",
] as const;
const SILENT_METHODS = [
  "groupEnd",
  "clear",
  "time",
  "timeEnd",
  "timeLog",
  "timeStamp",
  "profile",
  "profileEnd",
] as const;

export const CONSOLE_METHODS = [
  ...PRINTING_METHODS,
  ...SILENT_METHODS,
  "assert",
  "count",
  "countReset",
] as const;

type Console = Record<(typeof CONSOLE_METHODS)[number], (...values: unknown[]) => void>;

/** Every method of the standard `console`, for the workshop and a room. `write` gets the values of one line. */
export function createConsole(write: (values: readonly unknown[]) => void): Console {
  const counts = new Map<unknown, number>();
  return {
    ...Object.fromEntries(PRINTING_METHODS.map((name) => [name, (...values: unknown[]) => write(values)])),
    ...Object.fromEntries(SILENT_METHODS.map((name) => [name, () => undefined])),
    assert(condition, ...values) {
      if (!condition) write(["Assertion failed:", ...values]);
    },
    count(label = "default") {
      counts.set(label, (counts.get(label) ?? 0) + 1);
      write([`${String(label)}:`, counts.get(label)]);
    },
    countReset: (label = "default") => void counts.delete(label),
  } as Console;
}
