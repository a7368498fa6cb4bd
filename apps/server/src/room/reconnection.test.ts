// Disconnects and reconnects against the real command, on the system clock. The tests run concurrently, since
// they mostly wait.
import { afterAll, beforeAll, describe, it } from "vitest";
import { TcpProxy } from "../testing/tcp-proxy";
import { ServerProcess } from "../testing/server-process";
import { createRoom, joinRoom, rejoinRoom } from "../testing/connect";

const ROUND_MS = 100;
/** The server's pings detect a silent connection within 9 s, and the grace period follows. */
const SILENCE_TIMEOUT = { timeout: 30_000 };

let server: ServerProcess;
const proxies: TcpProxy[] = [];

beforeAll(async () => {
  server = await ServerProcess.start();
});
afterAll(async () => {
  for (const proxy of proxies) proxy.close();
  await server.dispose();
});

/** Ann hosts and holds a seat, through a proxy that can fail. Bob holds the other seat. */
async function createLobby(options = {}) {
  const proxy = await TcpProxy.start(server.port);
  proxies.push(proxy);
  const ann = await createRoom(proxy, {
    lineUp: { hunter: 2 },
    roundMs: ROUND_MS,
    seed: "links",
    ...options,
  });
  const bob = await joinRoom(server, ann.room.roomId, "Bob");
  for (const client of [ann, bob]) await client.send("sit", { role: "hunter" });
  return { link: proxy, ann, bob };
}

async function startGame(options = {}) {
  const room = await createLobby(options);
  await room.ann.send("start");
  await room.bob.waitForSync();
  return room;
}

describe.concurrent("a connection that drops", () => {
  it("2 s after joining gives the same seat back, with no bot in between", async ({ expect }) => {
    const { link: proxy, ann, bob } = await startGame();
    await expect.poll(() => ann.state.round).toBeGreaterThanOrEqual(2000 / ROUND_MS);
    proxy.dropConnections();
    await ann.closed;
    await expect.poll(() => bob.state.people[0]?.sessionId).toBeUndefined();
    expect(bob.getSeat("hunter-1").driver).toBe("human");

    const again = await rejoinRoom(proxy, ann);
    expect(again.me).toMatchObject({ id: again.state.host, seat: "hunter-1" });
    expect(again.you.at).toEqual(ann.you.at);
  });

  it("for longer than the grace period has a bot cover the seat, and returns it in its current state", async ({
    expect,
  }) => {
    const { link: proxy, ann, bob } = await startGame();
    proxy.dropConnections();
    const coveredAt = () => bob.view.players.find(({ seat }) => seat === "hunter-1")?.at;
    await expect.poll(coveredAt).not.toEqual(ann.you.at);
    expect([bob.getSeat("hunter-1").driver, bob.state.host]).toEqual(["bot", bob.me.id]);
    await bob.send("pause", { paused: true });

    const again = await rejoinRoom(proxy, ann);
    expect([again.getSeat("hunter-1").driver, again.state.host]).toEqual(["human", again.me.id]);
    expect(again.you.at).toEqual(coveredAt());
  });

  it("silently readmits its person while the old socket is still open", async ({ expect }) => {
    const { link: proxy, ann, bob } = await startGame();
    proxy.silence();
    const again = await rejoinRoom(server, ann);
    expect([ann.isOpen, again.me.seat]).toEqual([true, "hunter-1"]);

    // The close of the old socket must not be attributed to the new one.
    proxy.dropConnections();
    await ann.closed;
    await again.send("act", { type: "wait" });
    await bob.waitForSync();
    expect(bob.state.people[0]).toMatchObject({ seat: "hunter-1", sessionId: again.room.sessionId });
  });

  it("silently is detected, and stops blocking the turns pace", async ({ expect }) => {
    const { link: proxy, ann, bob } = await startGame({ pace: "turns" });
    proxy.silence();
    await bob.send("act", { type: "wait" });
    await expect.poll(() => bob.getSeat("hunter-1").driver, SILENCE_TIMEOUT).toBe("bot");
    await expect.poll(() => bob.state.round).toBe(1);
    expect(ann.isOpen).toBe(true);
    await bob.send("act", { type: "wait" });
    await expect.poll(() => bob.state.round).toBe(2);
  });

  it("makes the next person a host who can change settings and start", async ({ expect }) => {
    const { link: proxy, bob } = await createLobby();
    expect(await bob.getRefusalCode("start")).toBe("notHost");
    proxy.dropConnections();
    await expect.poll(() => bob.state.host).toBe(bob.me.id);
    await bob.send("configure", { difficulty: "hard" });
    await bob.send("start");
    expect(bob.state).toMatchObject({ phase: "playing", choices: { difficulty: "hard" } });
  });
});

it("gives the last seat to one of two concurrent requests, and refuses the other", async ({ expect }) => {
  const ann = await createRoom(server, { lineUp: { hunter: 1 } });
  const rivals = [ann, await joinRoom(server, ann.room.roomId, "Bob")];
  const answers = await Promise.all(rivals.map((client) => client.getRefusalCode("sit", { role: "hunter" })));
  expect(answers.toSorted()).toEqual(["seatTaken", undefined]);
  expect(rivals.map(({ me }) => me.seat)).toEqual(
    answers.map((refusal) => (refusal ? undefined : "hunter-1")),
  );
});
