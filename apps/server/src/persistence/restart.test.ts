// Stops and restarts of the real command, on the system clock.
import { CloseCode, JoinError, SPEEDS } from "@peaches/protocol";
import { sql } from "kysely";
import { afterEach, beforeEach, describe, expect, it } from "vitest";
import { HOUR_MS, ROOM_KEEP_HOURS } from "../storage/retention";
import { RoomStore } from "../storage/room-store";
import { querySqlite, withDatabase } from "../testing/database";
import { requireDefined, type TestClient } from "../testing/test-client";
import { ServerProcess } from "../testing/server-process";
import { flattenSnapshot } from "../testing/expected-state";
import { createRoom, joinRoom, rejoinRoom, verifyReplay } from "../testing/connect";
import { decodeRoom, ROOM_FORMAT } from "./room-format";

const ROUND_MS = 50;
const MAX_ROLLBACK_MS = 2000;

let server: ServerProcess;

beforeEach(async () => {
  server = await ServerProcess.start();
});
afterEach(() => server.dispose());

async function play(options = {}): Promise<TestClient> {
  const ann = await createRoom(server, { roundMs: ROUND_MS, seed: "restart", ...options });
  await ann.send("sit", { seat: ann.state.seats[0]?.id });
  await ann.send("start");
  return ann;
}

async function waitForRounds(client: TestClient, rounds: number): Promise<void> {
  const goal = client.room.state.round + rounds;
  await expect.poll(() => client.room.state.round).toBeGreaterThanOrEqual(goal);
}

/** The client's state without session ids. */
function getVisibleState({ state }: TestClient): unknown {
  return flattenSnapshot({
    ...state,
    people: state.people.map((person) => ({ ...person, sessionId: undefined })),
  });
}

async function getHealth(): Promise<unknown> {
  const response = await fetch(`${server.url}/healthz`);
  expect(response.status).toBe(200);
  return response.json();
}

describe("after SIGTERM", () => {
  it("a game resumes at the same round, with its host, seats and chat, and no token is on disk", async () => {
    const ann = await play({ roundMs: 2000 });
    const bob = await joinRoom(server, ann.room.roomId, "Bob");
    await bob.send("sit", { role: "thief" });
    await waitForRounds(ann, 1);
    await ann.send("chat", { text: "Back in a moment 🍑" });
    await ann.send("act", { type: "wait" });
    expect(await server.stop()).toBe(0);
    expect(await Promise.all([ann.closed, bob.closed])).toEqual([CloseCode.restarting, CloseCode.restarting]);
    const saved = await withDatabase(server.dataDirectory, async (database) =>
      (await RoomStore.open(database)).load(ann.room.roomId),
    );
    const text = JSON.stringify(await decodeRoom(requireDefined(saved)));
    expect([text.includes("Back in a moment"), text.includes(ann.token)]).toEqual([true, false]);

    await server.restart();
    for (const before of [bob, ann]) {
      const after = await rejoinRoom(server, before);
      expect(getVisibleState(after)).toEqual(getVisibleState(before));
      await after.waitForSync();
      expect(after.getReceived("chat").flat()).toEqual(before.getReceived("chat").flat());
    }
  });

  it("a room that is corrupt, too new or expired fails alone, with the reason", async () => {
    const [damaged, gapped, newer, expired, intact] = await Promise.all([
      play(),
      play(),
      play(),
      play(),
      play(),
    ]);
    await server.stop();
    const updateRoom = (client: TestClient, statement: string) =>
      querySqlite(server.dataDirectory, `${statement} where code = '${client.room.roomId}'`);
    await updateRoom(damaged, "update rooms set snapshot = substr(snapshot, 1, 500)");
    await updateRoom(gapped, "delete from room_journal");
    await updateRoom(newer, `update rooms set format = ${ROOM_FORMAT + 1}`);
    // Two sweeps later, by when the server has run for twice a room's period, only one room has not been saved again.
    const uptimeMs = 2 * ROOM_KEEP_HOURS * HOUR_MS;
    for (const statement of [
      `insert into sweeps values (1001, ${Date.now()}, 0, null), (1002, ${Date.now()}, ${uptimeMs}, null)`,
      `update rooms set sweep_id = 1002 where code != '${expired.room.roomId}'`,
    ])
      await querySqlite(server.dataDirectory, statement);
    await server.restart();

    for (const [client, code, expectedMessage] of [
      [damaged, JoinError.unreadable, "is damaged"],
      [damaged, JoinError.unreadable, "is damaged"],
      [gapped, JoinError.unreadable, "is damaged"],
      [newer, JoinError.unreadable, "newer version"],
      [expired, JoinError.noSuchRoom, "no room"],
    ] as const) {
      await expect(rejoinRoom(server, client)).rejects.toMatchObject({
        code,
        message: expect.stringContaining(expectedMessage),
      });
    }
    await waitForRounds(await rejoinRoom(server, intact), 2);
    expect(server.log.match(/A saved room could not be opened/g)).toHaveLength(3);
    expect(await updateRoom(expired, "select code from room_journal")).toEqual([]);
    expect(await getHealth()).toEqual({ status: "ok" });
  });
});

describe("after kill -9", () => {
  it("a game rolls back at most 2 s, published results are kept, and the replay verifies", async () => {
    let ann = await play({ mode: "droppy", lineUp: { catcher: 1 } });
    await waitForRounds(ann, MAX_ROLLBACK_MS / ROUND_MS + 5);
    await server.kill();
    await ann.closed;
    const lastSeen = ann.state.round;
    expect(ann.state.phase).toBe("playing");
    await server.restart();
    ann = await rejoinRoom(server, ann);
    expect(ann.state.round).toBeGreaterThanOrEqual(lastSeen - MAX_ROLLBACK_MS / ROUND_MS);
    expect(ann.me).toMatchObject({ id: ann.state.host, seat: "catcher-1" });

    const { room } = ann;
    const killedAtTheEnd = new Promise((resolve) =>
      room.onStateChange(({ phase }) => phase === "ended" && resolve(server.kill())),
    );
    await waitForRounds(ann, 2);
    await ann.send("stand");
    room.send("speed", { factor: Math.max(...SPEEDS) });
    await killedAtTheEnd;
    await server.restart();
    await verifyReplay(server, ann.results.replay);
    const again = await rejoinRoom(server, ann);
    expect([again.results, again.me.games]).toEqual([ann.results, 1]);
  });
});

it("keeps playing while another program locks the database, logs it once, and saves afterwards", async () => {
  const ann = await play();
  await withDatabase(server.dataDirectory, async (database) => {
    await sql`begin immediate`.execute(database);
    await expect.poll(getHealth).toEqual({ status: "degraded", storage: "failing" });
    await Promise.all([waitForRounds(ann, 20), waitForRounds(await play(), 20)]);
    await ann.send("pause", { paused: true });
    await sql`rollback`.execute(database);
  });
  await expect.poll(getHealth).toEqual({ status: "ok" });
  await server.kill();
  expect(server.log.match(/Storage (is failing|works again)/g)).toEqual([
    "Storage is failing",
    "Storage works again",
  ]);

  await server.restart();
  expect((await rejoinRoom(server, ann)).state).toMatchObject({ hold: "paused", round: ann.state.round });
});

it.runIf(process.platform === "linux")(
  "gives a second server on the default directory its own subdirectory",
  async () => {
    const usual = {
      env: { XDG_DATA_HOME: server.dataDirectory },
      dataDirectory: `${server.dataDirectory}/peaches`,
    };
    const first = await ServerProcess.start(usual);
    const second = await ServerProcess.start(usual).finally(() => first.dispose());
    await second.dispose();
    expect(second.log).toContain(`so this one uses ${usual.dataDirectory}/process-`);
  },
);

it("refuses a second server on the same directory, or on the same port if that is taken too", async () => {
  const { dataDirectory, port } = server;
  await expect(ServerProcess.start({ dataDirectory })).rejects.toThrow(
    `${dataDirectory} is in use by another server. Choose another with --data.`,
  );
  await expect(ServerProcess.start({ dataDirectory, port })).rejects.toThrow(`Port ${port} is taken.`);
  await waitForRounds(await play(), 1);
});
