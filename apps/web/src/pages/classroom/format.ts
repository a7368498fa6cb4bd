import { pluralize } from "@peaches/rules";

export const MINUTE_MS = 60_000;
const HOUR_MS = 60 * MINUTE_MS;
const DAY_MS = 24 * HOUR_MS;

export function formatDuration(ms: number): string {
  if (ms < MINUTE_MS) return "under 1 min";
  if (ms < HOUR_MS) return `${Math.floor(ms / MINUTE_MS)} min`;
  if (ms < 2 * DAY_MS) return pluralize(Math.floor(ms / HOUR_MS), "hour");
  return pluralize(Math.floor(ms / DAY_MS), "day");
}

/** In the browser's time zone. */
export function formatTime(time: number): string {
  return new Date(time).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });
}

/** The value of a `datetime-local` input, in the browser's time zone. */
export function toLocalInputValue(time: number): string {
  const offsetMs = new Date(time).getTimezoneOffset() * MINUTE_MS;
  return new Date(time - offsetMs).toISOString().slice(0, "YYYY-MM-DDTHH:mm".length);
}

/** Such as "Home" for `home`. */
export function formatClassName(classId: string): string {
  return classId.charAt(0).toUpperCase() + classId.slice(1);
}
