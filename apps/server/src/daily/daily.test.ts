import { randomUUID } from "node:crypto";
import { gunzipSync } from "node:zlib";
import { BROWSER_HEADER, type DailyInfo } from "@peaches/protocol";
import { createGame } from "@peaches/rules";
import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { decodeRoom, encodeRoom } from "../persistence/room-format";
import { EMPTY_ROOM_TIMEOUT_MS } from "../persistence/room-persistence";
import { restoreRoom, saveRoom } from "../room/save-and-restore";
import { fetchReplay } from "../testing/replays";
import type { TestClient } from "../testing/test-client";
import { useServer } from "../testing/test-server";
import { RoomController } from "../room/room-controller";
import { countStreak } from "../storage/calendar";

const server = useServer();
let year = 2030;

// Each test uses a different year, so that it starts with no attempts.
beforeEach(() => void vi.useFakeTimers({ toFake: ["Date"], now: new Date(`${year++}-03-01T12:00:00Z`) }));
afterEach(() => void vi.useRealTimers());

const advanceHours = (hours: number) => vi.setSystemTime(Date.now() + hours * 3_600_000);

async function fetchDailyInfo(browser?: string, query = ""): Promise<DailyInfo> {
  const response = await fetch(`${server.running.url}/api/daily${query}`, {
    headers: browser ? { [BROWSER_HEADER]: browser } : {},
  });
  return response.json();
}

async function startAttempt(browser: string, mode: "peaches" | "droppy" = "droppy", options = {}) {
  const client = await server.create({ daily: true, mode, browser, ...options });
  await server.send(client, "start");
  await waitForWrite(client);
  return client;
}

function waitForWrite(client: TestClient) {
  return server.running.storage.writer.waitForKey(`daily/${client.state.daily}/${client.room.roomId}`);
}

async function finishAttempt(client: TestClient) {
  await server.playToEnd(client);
  await waitForWrite(client);
  return client.state.results;
}

describe("the daily game", () => {
  beforeEach(() => {
    // A low round limit keeps the bots' game short.
    server.createGame = (options) => {
      const game = createGame(options);
      if (game.mode === "peaches")
        Object.assign(game.world, { settings: { ...game.world.settings, roundLimit: 30 } });
      return game;
    };
  });

  it("has one seed and configuration per day, whatever options are requested", async () => {
    const getSeed = (client: TestClient) => server.getController(client).match.seed;
    const ann = await startAttempt(randomUUID(), "peaches");
    advanceHours(11.9);
    const bo = await startAttempt(randomUUID(), "peaches", {
      seed: "mine",
      difficulty: "easy",
      roundMs: 2000,
    });
    advanceHours(0.2);
    const late = await startAttempt(randomUUID(), "peaches");
    expect(bo.state.choices).toEqual(ann.state.choices);
    expect(getSeed(bo)).toBe(getSeed(ann));
    expect(getSeed(late)).not.toBe(getSeed(ann));
    expect(JSON.stringify([ann.room.state, await fetchDailyInfo()])).not.toContain(getSeed(late));
    expect(JSON.stringify(ann.room.state)).not.toContain(getSeed(ann));
  });

  it("marks an assisted share, and ranks it apart", async () => {
    const browsers = [randomUUID(), randomUUID(), randomUUID()];
    const shares = [];
    for (const [index, browser] of browsers.entries()) {
      const client = await startAttempt(browser, "peaches");
      await server.send(client, "act", { type: "wait", assisted: index === 0 });
      shares.push(...(await finishAttempt(client)).seats.flatMap((seat) => seat.shares ?? []));
    }
    expect(shares.map(({ assisted }) => assisted)).toEqual([true, undefined, undefined]);
    const [assisted, unassisted] = await Promise.all(browsers.map((browser) => fetchDailyInfo(browser)));
    expect(assisted.games.peaches).toMatchObject({
      finishers: 1,
      yours: { result: { place: 1, assisted: true } },
    });
    expect(unassisted.games.peaches.finishers).toBe(2);
    expect(unassisted.games.peaches.yours.result.assisted).toBeUndefined();
  });

  it("forfeits a first attempt that is ended early or overlapped by a second attempt", async () => {
    const [ann, bo] = [randomUUID(), randomUUID()];
    const first = await startAttempt(ann);
    expect((await fetchDailyInfo(ann)).games.droppy.yours).toEqual({ room: first.room.roomId });
    await finishAttempt(await startAttempt(ann));
    await finishAttempt(first);
    const ended = await startAttempt(bo);
    const { daily } = ended.state;
    await server.send(ended, "lobby");
    await server.running.storage.writer.waitForKey(`daily/${daily}/${ended.room.roomId}`);
    for (const browser of [ann, bo]) {
      const { finishers, yours } = (await fetchDailyInfo(browser)).games.droppy;
      expect([finishers, yours]).toEqual([0, {}]);
    }
  });

  it("counts only the first attempt, and ranks it among the others", async () => {
    const [ann, bo] = [randomUUID(), randomUUID()];
    const first = await startAttempt(ann);
    const other = await startAttempt(bo);
    await server.send(other, "act", { type: "move", direction: "left" });
    const scores = [(await finishAttempt(first)).seats[0].score, (await finishAttempt(other)).seats[0].score];
    await finishAttempt(await startAttempt(ann));
    const { droppy } = (await fetchDailyInfo(ann)).games;
    expect(droppy).toMatchObject({ finishers: 2, best: { score: Math.max(...scores) } });
    expect(droppy.yours.result).toEqual({
      score: scores[0],
      place: scores[1] > scores[0] ? 2 : 1,
      replay: first.state.results.replay,
    });
    expect(droppy.bots.score).toBeGreaterThan(Math.max(...scores));
    expect((await fetchDailyInfo()).games.droppy.yours).toBeUndefined();
  });

  it("scores a lost Adventure by the peach shortfall, in the day's role", async () => {
    const browser = randomUUID();
    const client = await startAttempt(browser, "peaches");
    await finishAttempt(client);
    const { role, yours } = (await fetchDailyInfo(browser)).games.peaches;
    const { seats, stockpile, world } = client.state;
    expect(seats.filter(({ owner }) => owner).map((seat) => seat.role)).toEqual([role]);
    expect(yours.result).toMatchObject({ score: stockpile - world.settings.target - 1, stars: 0 });
  });

  it("assigns a game that crosses midnight to its start day, and keeps a streak until a day is missed", async () => {
    const browser = randomUUID();
    advanceHours(11.99);
    const client = await startAttempt(browser);
    const { day } = await fetchDailyInfo();
    advanceHours(0.02);
    await finishAttempt(client);
    expect((await fetchDailyInfo(browser, `?day=${day}`)).games.droppy.yours.result).toBeDefined();
    const today = await fetchDailyInfo(browser);
    expect([today.streak, today.games.droppy.yours]).toEqual([1, undefined]);
    await finishAttempt(await startAttempt(browser));
    expect((await fetchDailyInfo(browser)).streak).toBe(2);
    advanceHours(48);
    expect((await fetchDailyInfo(browser)).streak).toBe(0);
  });

  it.each([1, 3])(
    "lists an unfinished attempt %i days later, and counts it for its own day",
    async (dayCount) => {
      const browser = randomUUID();
      const client = await startAttempt(browser);
      const { day, unfinished } = await fetchDailyInfo(browser);
      expect(unfinished).toEqual([]);
      await server.leave(client);
      await server.advance(EMPTY_ROOM_TIMEOUT_MS);
      await expect.poll(() => server.running.openRooms.size).toBe(0);

      advanceHours(24 * dayCount - 11);
      await finishAttempt(await startAttempt(browser));
      expect((await fetchDailyInfo(browser)).unfinished).toEqual([
        { day, mode: "droppy", room: client.room.roomId },
      ]);
      expect((await fetchDailyInfo(randomUUID())).unfinished).toEqual([]);
      const { seats } = await finishAttempt(await server.rejoin(client));
      const { droppy } = (await fetchDailyInfo(browser, `?day=${day}&bots=no`)).games;
      expect(droppy).toMatchObject({ finishers: 1, yours: { result: { score: seats[0].score } } });
      expect(await fetchDailyInfo(browser)).toMatchObject({ unfinished: [], streak: dayCount === 1 ? 2 : 1 });
    },
  );

  it("does not list an earlier attempt that was forfeited", async () => {
    const browser = randomUUID();
    await startAttempt(browser);
    await startAttempt(browser);
    advanceHours(13);
    expect((await fetchDailyInfo(browser, "?bots=no")).unfinished).toEqual([]);
  });

  it("cannot be reconfigured, joined or handed to a bot", async () => {
    const client = await server.create({ daily: true, browser: randomUUID() });
    const forbiddenMessages = [
      ["configure", { locked: false }],
      ["sit", { role: "thief" }],
      ["stand"],
      ["autopilot", { on: true }],
      ["scenario", null],
    ];
    for (const [type, message] of forbiddenMessages)
      expect((await client.trySend(type, message)).code, type).toBe("daily");
    await expect(server.join(client, "Bo")).rejects.toThrow("locked");
    await expect(server.create({ daily: true })).rejects.toThrow("needs a `browser`");
    await expect(server.create({ daily: true, browser: randomUUID(), bot: true })).rejects.toThrow(
      "for people",
    );
  });

  it("is still the daily game once its room has been saved and restored", async () => {
    const controller = server.getController(await startAttempt(randomUUID()));
    const copy = new RoomController(controller.config, controller.dependencies);
    await restoreRoom(copy, await decodeRoom(await encodeRoom(saveRoom(controller))));
    expect(copy.daily).toEqual(controller.daily);
    copy.dispose();
  });

  it("becomes an ordinary room afterwards, whose games change no score", async () => {
    const browser = randomUUID();
    const client = await startAttempt(browser);
    await finishAttempt(client);
    const before = (await fetchDailyInfo(browser)).games;
    await server.send(client, "start");
    expect([client.state.daily, client.state.choices.locked]).toEqual([undefined, false]);
    await server.playToEnd(client);
    expect((await fetchDailyInfo(browser)).games).toEqual(before);
  });

  it("stays a locked daily room when it is retried, as practice that changes no score", async () => {
    const browser = randomUUID();
    const client = await startAttempt(browser);
    const { seed } = server.getController(client).match;
    await finishAttempt(client);
    const { daily } = client.state;
    const before = (await fetchDailyInfo(browser, "?bots=no")).games;
    await server.send(client, "start", { sameWorld: true });
    expect(client.state).toMatchObject({ daily, isDailyRetry: true, choices: { locked: true } });
    await server.send(client, "act", { type: "move", direction: "left" });
    expect(server.getController(client).match.seed).toBe(seed);
    await finishAttempt(client);
    expect((await fetchDailyInfo(browser, "?bots=no")).games).toEqual(before);
  });

  it.each(["peaches", "droppy"] as const)(
    "omits the seed from the results and replay of %s",
    async (mode) => {
      const client = await startAttempt(randomUUID(), mode);
      const { seed } = server.getController(client).match;
      await server.send(client, "act", { type: "wait" });
      const results = await finishAttempt(client);
      const response = await fetchReplay(server, results.replay);
      const replayText = gunzipSync(await response.arrayBuffer()).toString();
      expect(results.seed).toBe("");
      expect(replayText).toContain('"results"');
      expect(replayText + JSON.stringify(client.room.state)).not.toContain(seed);
    },
  );

  it("can be paused in Adventure, but not in Droppy", async () => {
    const pauseAttempt = async (mode: "peaches" | "droppy") =>
      (await startAttempt(randomUUID(), mode)).getRefusalCode("pause", { paused: true });
    expect([await pauseAttempt("peaches"), await pauseAttempt("droppy")]).toEqual([undefined, "daily"]);
  });

  it("returns the standings without playing the bots' game when bots=no", async () => {
    const browser = randomUUID();
    await finishAttempt(await startAttempt(browser));
    const makeGame = vi.fn(server.createGame);
    server.createGame = makeGame;
    const early = await fetchDailyInfo(browser, "?bots=no");
    expect(makeGame).not.toHaveBeenCalled();
    expect(early.games.droppy).toMatchObject({ finishers: 1, yours: { result: { place: 1 } } });
    expect(early.games.droppy.bots).toBeUndefined();
    expect(await fetchDailyInfo(browser)).toMatchObject(early);
    expect(makeGame).toHaveBeenCalledTimes(2);
  });

  it.each(["?day=2099-01-01", "?day=soon", "?day=1&day=2"])("returns an error for %s", async (query) => {
    expect(await fetchDailyInfo(undefined, query)).toEqual({
      error: expect.stringContaining("today or yesterday"),
    });
  });
});

it("counts a streak across month and year boundaries", () => {
  expect(countStreak("2028-03-01", ["2028-03-01", "2028-02-29", "2028-02-28", "2028-02-26"])).toBe(3);
  expect(countStreak("2027-01-01", ["2026-12-31"])).toBe(1);
  expect(countStreak("2027-01-02", ["2026-12-31"])).toBe(0);
});

it("keeps a streak although a game was finished while the clock was ahead", () => {
  expect(countStreak("2027-01-02", ["2027-02-11", "2027-01-02", "2027-01-01"])).toBe(2);
});
