import { pino } from "pino";
import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { toIsoDay } from "./calendar";
import { DAY_MS } from "./retention";
import { openStorage, type Storage } from "./storage";

const NOON = Date.parse("2030-03-05T12:00:00Z");
let storage: Storage;

beforeEach(async () => {
  vi.useFakeTimers({ toFake: ["Date"], now: NOON });
  storage = await openStorage({}, pino({ level: "silent" }));
});

afterEach(async () => {
  await storage.close();
  vi.useRealTimers();
});

const getDayAgo = (days: number) => toIsoDay(NOON - days * DAY_MS);
const getDayRange = (latest: number, earliest: number) =>
  Array.from({ length: earliest - latest + 1 }, (_, index) => getDayAgo(latest + index));

async function recordAttempts(player: string, days: string[], score: number | null = 0, mode = "droppy") {
  for (const day of days) {
    storage.daily.recordAttempt(player, { player, day, mode, score, stars: null, assisted: 0, replay: null });
    await storage.writer.waitForKey(`daily/${day}/${player}`);
  }
}

/** Treats every row as old by `sweep_id`, so that only its day decides. */
const sweep = () => storage.daily.sweep(1);

it("keeps every day of a streak, in either mode, and deletes the days before a missed one", async () => {
  await recordAttempts("ann", [...getDayRange(1, 11), ...getDayRange(13, 40), ...getDayRange(42, 50)]);
  await recordAttempts("ann", [getDayAgo(12)], -5, "peaches");
  await recordAttempts("bo", getDayRange(9, 30));
  await recordAttempts("cy", [...getDayRange(0, 9), ...getDayRange(11, 20)]);
  await recordAttempts("cy", [getDayAgo(10)], null);
  await sweep();
  const { daily } = storage;
  expect(await daily.getFinishedDays("ann")).toEqual(getDayRange(1, 40));
  expect(await daily.getFinishedDays("bo")).toEqual([]);
  expect(await daily.getFinishedDays("cy")).toEqual(getDayRange(0, 9));
  expect(await daily.findAttempt("cy", { day: getDayAgo(10), mode: "droppy" })).toBeUndefined();
});

it("keeps a streak that depends on an unfinished game from some days ago", async () => {
  await recordAttempts("ann", [...getDayRange(0, 2), ...getDayRange(4, 20)]);
  await recordAttempts("ann", [getDayAgo(3)], null);
  await sweep();
  await recordAttempts("ann", [getDayAgo(3)]);
  expect(await storage.daily.getFinishedDays("ann")).toEqual(getDayRange(0, 20));
});

it("deletes a seed after a week", async () => {
  const seeds = () => Promise.all([getDayAgo(7), getDayAgo(8)].map((day) => storage.daily.getSeed(day)));
  const [recent, old] = await seeds();
  await sweep();
  expect(await seeds()).toEqual([recent, expect.not.stringContaining(old)]);
});
