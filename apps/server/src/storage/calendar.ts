// A day is a UTC date, so that it starts at the same time for everyone.
import { DAY_MS } from "./retention";

/** Such as 2026-12-30. */
export function toIsoDay(time: number): string {
  return new Date(time).toISOString().slice(0, "yyyy-mm-dd".length);
}

export function getPreviousDay(day: string): string {
  return toIsoDay(Date.parse(day) - DAY_MS);
}

export function getNextDay(day: string): string {
  return toIsoDay(Date.parse(day) + DAY_MS);
}

export function getDayEnd(day: string): number {
  return Date.parse(day) + DAY_MS;
}

export function getEpochDay(day: string): number {
  return Date.parse(day) / DAY_MS;
}

/**
 * The length of the streak on `today`. `days` is in descending order, and days after `today` come from a
 * wrong clock. A streak ends once a whole day is missed.
 */
export function countStreak(today: string, days: readonly string[]): number {
  const played = days.filter((day) => day <= today);
  let streak = 0;
  let expectedDay = played[0] === today ? today : getPreviousDay(today);
  for (; played[streak] === expectedDay; expectedDay = getPreviousDay(expectedDay)) streak++;
  return streak;
}
