import { CloseCode, JoinError } from "@peaches/protocol";
import { describe, expect, it } from "vitest";
import { PASSWORD } from "../testing/cluster/postgres";
import {
  getJson,
  getPort,
  retryWhileBusy,
  startGame,
  useCluster,
  waitForRounds,
} from "../testing/cluster/use-cluster";
import type { ServerProcess } from "../testing/server-process";
import { createRoom, joinRoom, rejoinRoom } from "../testing/connect";

const cluster = await useCluster();

async function expectHealth(servers: ServerProcess[], health: object): Promise<void> {
  for (const server of servers) await expect.poll(() => getJson(server, "/healthz")).toEqual(health);
}

describe("while Redis is down", () => {
  it("each process serves its own rooms, and peer discovery recovers with an empty Redis", async () => {
    const [one, two] = await cluster.addPair();
    const ann = await createRoom(one);
    await ann.send("configure", { listed: true });
    await cluster.redis.stop();
    await expectHealth([one, two], { status: "degraded", redis: "failing" });
    await joinRoom(one, ann.room.roomId, "Bob");
    await waitForRounds(await startGame(two), 3);
    expect(await getJson(two, "/api/rooms")).toEqual([]);
    await expect(joinRoom(two, ann.room.roomId, "Cy")).rejects.toMatchObject({ code: JoinError.busy });

    await cluster.redis.start();
    await expectHealth([one, two], { status: "ok" });
    expect(getPort(await joinRoom(two, ann.room.roomId, "Cy"))).toBe(one.port);
    expect(await getJson(two, "/api/rooms")).toMatchObject([{ code: ann.room.roomId, people: 3 }]);
    expect(one.log.match(/Redis (is failing|works again)/g)).toEqual([
      "Redis is failing",
      "Redis works again",
    ]);
    expect(one.log).not.toContain(PASSWORD);
  });

  it("or frozen, a process can still be drained, and its game moves to a peer", async () => {
    const [one, two] = await cluster.addPair();
    const ann = await startGame(one);
    cluster.redis.signal("SIGSTOP");
    await waitForRounds(ann, 3);
    expect([await one.stop(), await ann.closed]).toEqual([0, CloseCode.restarting]);
    const back = await rejoinRoom(two, ann);
    expect(back.state.round).toBeGreaterThanOrEqual(ann.state.round);
    await waitForRounds(back, 3);
  });
});

describe("while PostgreSQL is down", () => {
  it("briefly, play continues without a disconnect", async () => {
    const one = await cluster.add();
    const ann = await startGame(one);
    await cluster.query(
      "select pg_terminate_backend(pid) from pg_stat_activity where datname = current_database() and pid <> pg_backend_pid()",
    );
    await waitForRounds(ann, 100);
    await expectHealth([one], { status: "ok" });
    expect(ann.isOpen).toBe(true);
  });

  it("for longer than the lease TTL, rooms close and then resume on any process without data loss", async () => {
    const [one, two] = await cluster.addPair();
    const ann = await startGame(one);
    await cluster.postgres.daemon.stop();
    await waitForRounds(ann, 5);
    await ann.send("chat", { text: "Not saved yet" });
    await expectHealth([one, two], { status: "degraded", storage: "failing" });
    await expect(createRoom(two)).rejects.toMatchObject({ code: JoinError.busy });
    expect(await ann.closed).toBe(CloseCode.restarting);
    await expect(rejoinRoom(two, ann)).rejects.toMatchObject({ code: JoinError.busy });

    await cluster.postgres.daemon.start();
    await expectHealth([two], { status: "ok" });
    const back = await retryWhileBusy(() => rejoinRoom(two, ann));
    expect(back.state.round).toBeGreaterThanOrEqual(ann.state.round);
    await waitForRounds(back, 3);
    expect(back.getReceived("chat").flat()).toMatchObject([{ text: "Not saved yet" }]);
    await expectHealth([one], { status: "ok" });
    expect(one.log + two.log).not.toContain(PASSWORD);
  });
});
