import { CloseCode } from "@peaches/protocol";
import { expect, it, onTestFinished } from "vitest";
import {
  getPort,
  retryWhileBusy,
  ROUND_MS,
  startGame,
  useCluster,
  waitForRounds,
} from "../testing/cluster/use-cluster";
import type { TestClient } from "../testing/test-client";
import { TcpProxy } from "../testing/tcp-proxy";
import { joinRoom, rejoinRoom, verifyReplay } from "../testing/connect";

const MAX_ROUNDS_LOST = 2000 / ROUND_MS;
const DROPPY = { mode: "droppy", lineUp: { catcher: 1 } };

const cluster = await useCluster();

async function countSavedEntries(client: TestClient): Promise<number> {
  return (await cluster.query(`select position from room_journal where code = '${client.room.roomId}'`))
    .length;
}

it("moves a drained process's game to the other process and back without data loss", async () => {
  const [one, two] = await cluster.addPair();
  const ann = await startGame(one);
  await waitForRounds(ann, 5);
  await ann.send("pause", { paused: true });
  await ann.send("chat", { text: "Back in a moment" });
  const stopping = one.stop();
  expect(await ann.closed).toBe(CloseCode.restarting);
  const moved = await rejoinRoom(two, ann);
  await moved.waitForSync();
  expect([getPort(moved), moved.state.round, moved.you]).toEqual([two.port, ann.state.round, ann.you]);
  expect(moved.getReceived("chat").flat()).toEqual(ann.getReceived("chat").flat());
  expect(await stopping).toBe(0);

  await one.restart();
  expect(await two.stop()).toBe(0);
  const back = await rejoinRoom(one, ann);
  await back.send("pause", { paused: false });
  await waitForRounds(back, 3);
  expect(one.log + two.log).not.toMatch(/"level":(40|50)/);
});

it("resumes a killed process's game exactly once under concurrent joins through two processes, and its replay verifies", async () => {
  const [[one, two], three] = await Promise.all([cluster.addPair(), cluster.add()]);
  const ann = await startGame(one, DROPPY);
  await waitForRounds(ann, MAX_ROUNDS_LOST + 5);
  await one.kill();
  await ann.closed;
  expect(ann.state.phase).toBe("playing");

  const [back, ...others] = await Promise.all([
    retryWhileBusy(() => rejoinRoom(two, ann)),
    ...[three, two, three].map((server, index) =>
      retryWhileBusy(() => joinRoom(server, ann.room.roomId, `Guest ${index}`)),
    ),
  ]);
  expect(back.state.round).toBeGreaterThanOrEqual(ann.state.round - MAX_ROUNDS_LOST);
  expect(back.me.seat).toBe("catcher-1");
  expect(others.map(getPort)).toEqual(others.map(() => getPort(back)));
  await expect.poll(() => back.state.phase, { timeout: 45_000 }).toBe("ended");
  for (const server of [two, three]) await verifyReplay(server, back.results.replay);
  expect((two.log + three.log).match(/A room opened/g)).toHaveLength(1);
});

it("takes over a frozen process's game, and the thawed process only disconnects its clients", async () => {
  const [one, two] = await cluster.addPair();
  const ann = await startGame(one);
  await expect.poll(() => countSavedEntries(ann)).toBeGreaterThan(1);
  one.freeze();
  const bob = await retryWhileBusy(() => joinRoom(two, ann.room.roomId, "Bob"));
  expect(getPort(bob)).toBe(two.port);
  await bob.send("chat", { text: "Over here" });
  const lastRound = ann.state.round;

  one.thaw();
  expect([await ann.closed, ann.state.round]).toEqual([CloseCode.restarting, lastRound]);
  // The thawed process is busy until it has renewed its heartbeat.
  const back = await retryWhileBusy(() => rejoinRoom(one, ann));
  expect([getPort(back), back.me.seat]).toEqual([two.port, ann.me.seat]);

  // The saved state is the second process's; the first process's final save was rejected.
  await two.stop();
  const last = await retryWhileBusy(() => rejoinRoom(one, ann));
  await last.waitForSync();
  expect(last.getReceived("chat").flat()).toMatchObject([{ text: "Over here" }]);
  await waitForRounds(last, 3);
});

it("closes the room of a process that loses its database connection before another process opens it", async () => {
  const proxy = await TcpProxy.start(cluster.postgres.port);
  onTestFinished(() => proxy.close());
  const database = cluster.database.replace(`:${cluster.postgres.port}/`, `:${new URL(proxy.url).port}/`);
  const [one, two] = await Promise.all([cluster.add({ database }), cluster.add()]);
  const ann = await startGame(one);
  await expect.poll(() => countSavedEntries(ann)).toBeGreaterThan(0);
  proxy.goOffline();
  expect(await ann.closed).toBe(CloseCode.restarting);
  const back = await retryWhileBusy(() => rejoinRoom(two, ann));
  expect(getPort(back)).toBe(two.port);
  const getLogTime = (log: string, message: string) =>
    JSON.parse(String(log.split("\n").find((line) => line.includes(message)))).time;
  await expect.poll(() => two.log).toContain("A room opened");
  expect(getLogTime(one.log, "A room lost its lease")).toBeLessThan(getLogTime(two.log, "A room opened"));

  proxy.goOnline();
  await expect.poll(() => one.log).toContain("Storage works again");
  await waitForRounds(back, 30);
});

it("closes a room whose incremental save finds that the lease is lost", async () => {
  const ann = await startGame(await cluster.add());
  await expect.poll(() => countSavedEntries(ann)).toBeGreaterThan(2);
  await cluster.query("update leases set token = 'another'");
  const entries = await countSavedEntries(ann);
  expect(await ann.closed).toBe(CloseCode.restarting);
  expect(await countSavedEntries(ann)).toBe(entries);
});
