import type { Identity } from "./identity";
import { getBearing, type Position, stepsBetween } from "./position";

/** `pluralize(1, "peach", "peaches")` is "1 peach". */
export function pluralize(count: number, singular: string, plural = `${singular}s`): string {
  return `${count} ${count === 1 ? singular : plural}`;
}

export function formatPeachCount(count: number): string {
  return pluralize(count, "peach", "peaches");
}

/**
 * Returns the name to show players. Temporary Helpers are all shown as "Home's Helper", without their
 * numbers.
 */
export function formatPlayerName({ id, name }: Pick<Identity, "id" | "name">): string {
  return /^helper-\d+$/.test(id) && /^Helper \d+$/.test(name) ? "Home's Helper" : name;
}

/** Formats the distance and bearing of `to`: "12 steps north-east". */
export function formatDistance(from: Position, to: Position): string {
  const steps = stepsBetween(from, to);
  return steps === 0 ? "right here" : `${pluralize(steps, "step")} ${getBearing(from, to)}`;
}

/** Wraps a right-to-left name in bidirectional isolates, for text in which a `bdi` element cannot be used. */
export function isolateBidi(name: string): string {
  return /[\p{Script=Arabic}\p{Script=Hebrew}]/u.test(name) ? `\u2068${name}\u2069` : name;
}
