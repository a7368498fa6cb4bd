// Work advances the manual clock, from which the server measures its load, so these tests do not depend on
// real time.
import { JoinError, ROUND_MS, SPEEDS } from "@peaches/protocol";
import { beforeEach, describe, expect, it, vi } from "vitest";
import { EMPTY_ROOM_TIMEOUT_MS } from "../persistence/room-persistence";
import { getJoinOutcome, runConcurrently } from "../testing/client-factory";
import type { TestClient } from "../testing/test-client";
import { useServer } from "../testing/test-server";
import { createTestGame, MEADOW } from "../testing/worlds";
import { START_TIMEOUT_MS } from "./fixed-limits";
import { MIN_GAME_COUNT, SAMPLE_INTERVAL_MS, SMOOTHING_MS } from "./load-meter";

/** The number of games that produces a load of 100%. */
const CAPACITY = 12;
const ROUND_COST_MS = ROUND_MS.default / CAPACITY;
const START_COST_MS = 40;
const SETTLE_MS = 4 * SMOOTHING_MS;
const ENDLESS = {
  ...MEADOW,
  rules: { target: 1000, roundLimit: 2000, endWhenHopeless: false, stepsPerFatigue: null },
};
const ROOM = { lineUp: { hunter: 1 } };

const server = useServer({ busyMs: () => server.clock.busyMs, metrics: true });
const { clock } = server;

beforeEach(async () => {
  await clock.advance(10 * SMOOTHING_MS);
  server.createGame = (options) => {
    clock.stall(START_COST_MS);
    const game = createTestGame(ENDLESS, options);
    const closeRound = game.closeRound.bind(game);
    game.closeRound = () => {
      clock.stall(ROUND_COST_MS);
      return closeRound();
    };
    return game;
  };
});

async function createLobby(): Promise<TestClient> {
  const host = await server.create(ROOM);
  await host.send("sit", { role: "hunter" });
  return host;
}

/** Sends a message that may be queued, and resolves once the server has received it. */
async function post(client: TestClient, type: string, message?: unknown): Promise<void> {
  client.room.send(type, message);
  await client.exchangeHeartbeat();
}

async function startAll(hosts: TestClient[], message?: unknown): Promise<TestClient[]> {
  await Promise.all(hosts.map((host) => post(host, "start", message)));
  await server.advance(START_TIMEOUT_MS + SETTLE_MS);
  return hosts.filter(({ state }) => state.phase === "playing");
}

/** The fraction of its expected rounds that each game closes in the next ten seconds. */
async function measurePaces(clients: TestClient[], roundMs: number = ROUND_MS.default): Promise<number[]> {
  const before = clients.map(({ state }) => state.round);
  await server.advance(10_000);
  return clients.map(({ state }, index) => ((state.round - (before[index] ?? 0)) * roundMs) / 10_000);
}

async function readMetric(name: string): Promise<number> {
  const text = await (await fetch(`${server.running.url}/metrics`)).text();
  return Number(new RegExp(`^peaches_${name} (.+)`, "m").exec(text)?.[1]);
}

describe("with three times as many lobbies as it has capacity for", () => {
  it.each([{}, { after: "countdown" }])(
    "all started at once with %j, the admitted games keep their pace and the rest are refused",
    async (message) => {
      const hosts = await runConcurrently(3 * CAPACITY, createLobby);
      const playing = await startAll(hosts, message);
      expect(playing.length).toBeGreaterThanOrEqual(0.75 * CAPACITY);
      expect(Math.min(...(await measurePaces(playing)))).toBeGreaterThanOrEqual(0.95);
      expect(await readMetric("load_ratio")).toBeCloseTo(playing.length / CAPACITY, 1);
      for (const host of hosts.filter((each) => !playing.includes(each)))
        expect(host.getReceived("refused")).toEqual([
          { code: "busy", message: expect.stringContaining("busy") },
        ]);
    },
  );
});

describe("a full server", () => {
  const fillServer = async () => startAll(await runConcurrently(CAPACITY, createLobby));

  it("refuses a new room, and accepts one again after games have ended", async () => {
    const playing = await fillServer();
    await expect(server.create()).rejects.toMatchObject({
      code: JoinError.busy,
      message: "This server is full. Try again in a few minutes.",
    });
    for (const host of playing.slice(0, 3)) await host.send("lobby");
    await server.advance(SETTLE_MS);
    expect(await getJoinOutcome(server.create())).toBe("in");
  });

  it("readmits known people, even to an unloaded room, and admits new people only up to the seat count", async () => {
    const away = await createLobby();
    await server.leave(away);
    await server.advance(EMPTY_ROOM_TIMEOUT_MS);
    await expect.poll(() => server.running.openRooms.size).toBe(0);
    const [ann] = await fillServer();
    const friend = await server.join(ann, "Bob");
    const warn = vi.mocked(console.warn).mockImplementation(() => {});
    expect(await getJoinOutcome(server.join(ann, "Cy"))).toBe(JoinError.busy);
    // colyseus.js warns of the refusal, and then of the socket that closes.
    await expect.poll(() => warn.mock.lastCall?.[0]).toContain("4002");
    warn.mockReset();
    for (const client of [away, ann, friend]) expect(await getJoinOutcome(server.rejoin(client))).toBe("in");
  });

  it("starts a room's next game, but refuses a first game and a first player in a bot game", async () => {
    const [waiting, watcher] = [await createLobby(), await server.create(ROOM)];
    await watcher.send("start");
    const [ann] = await fillServer();
    await post(waiting, "start");
    await post(watcher, "sit", { role: "hunter" });
    await server.advance(SMOOTHING_MS + 2 * SAMPLE_INTERVAL_MS);
    for (const client of [waiting, watcher])
      expect(client.getReceived("refused")).toMatchObject([{ code: "busy" }]);
    await ann.send("lobby");
    expect(await startAll([ann])).toHaveLength(1);
  });
});

it("slows all bot games equally, so that a person can join and play at full pace", async () => {
  const topSpeed = Math.max(...SPEEDS);
  const watchers = await runConcurrently(CAPACITY, () => server.create(ROOM));
  for (const watcher of watchers) await watcher.send("speed", { factor: topSpeed });
  expect(await startAll(watchers)).toHaveLength(CAPACITY);
  const [person, ...bots] = await measurePaces([...(await startAll([await createLobby()])), ...watchers]);
  expect(person).toBeGreaterThanOrEqual(0.95);
  for (const pace of bots) expect(pace).toBeCloseTo(0.67, 1);
  expect(await readMetric("bot_games_waiting")).toBeGreaterThan(0);

  await post(watchers[0], "sit", { role: "hunter" });
  await server.advance(ROUND_MS.default);
  expect((await measurePaces([watchers[0]]))[0]).toBeGreaterThanOrEqual(0.95);
});

it("keeps a room's messages in order behind a queued start", async () => {
  const [first, second] = [await createLobby(), await createLobby()];
  await first.send("start");
  await post(second, "start");
  await post(second, "pause", { paused: true });
  expect(second.state.phase).toBe("lobby");
  await server.advance(2 * START_COST_MS);
  expect(second.state).toMatchObject({ phase: "playing", hold: "paused" });
});

describe("nobody is refused", () => {
  it("after one long stall", async () => {
    await startAll(await runConcurrently(CAPACITY / 2, createLobby));
    clock.stall(20_000);
    expect(await getJoinOutcome(server.create())).toBe("in");
  });

  it("during or just after load that does not come from games", async () => {
    await startAll([await createLobby()]);
    for (let round = 0; round < SETTLE_MS / ROUND_MS.default; round++) {
      clock.stall(ROUND_MS.default);
      await clock.advance(0);
    }
    expect(await startAll(await runConcurrently(MIN_GAME_COUNT + 1, createLobby))).toHaveLength(
      MIN_GAME_COUNT + 1,
    );
  });
});
