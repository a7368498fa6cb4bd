import { randomUUID } from "node:crypto";
import { readRoom, type RoomSnapshot } from "@peaches/protocol";
import { describe, expect, it, onTestFinished } from "vitest";
import type { TestClient } from "../../../apps/server/src/testing/test-client";
import { useServer } from "../../../apps/server/src/testing/test-server";
import { flattenSnapshot } from "../../../apps/server/src/testing/expected-state";
import { joinRoom } from "./join";
import { Session } from "./session";

const server = useServer();

async function joinSession(host: TestClient) {
  const identity = { name: "Bob", token: randomUUID() };
  const join = () => joinRoom(server.running.url, host.room.roomId, identity);
  const room = await join();
  const session = new Session(room, join);
  onTestFinished(() => session.close());
  async function waitForSync() {
    await server.waitForSync();
    session.send("heartbeat", undefined);
    await new Promise((resolve) => session.messages.heartbeat.subscribe(resolve));
    return session.snapshot.get();
  }
  await waitForSync();
  return { room, session, waitForSync };
}

describe("Session.snapshot", () => {
  it.each(["peaches", "droppy"] as const)("equals a full read after every patch of %s", async (mode) => {
    const host = await server.create({ mode, seed: "1", preset: "classic" });
    const { room, session, waitForSync } = await joinSession(host);
    const observations: { snapshot: RoomSnapshot; json: string; followed: unknown; read: unknown }[] = [];
    session.snapshot.subscribe((snapshot) => {
      const [followed, read] = [flattenSnapshot(snapshot), flattenSnapshot(readRoom(room.state))];
      observations.push({ snapshot, json: JSON.stringify(snapshot), followed, read });
    });

    for (const preset of ["classic", "adventure"] as const) {
      await host.send("configure", { preset, spectatorsSeeAll: preset === "classic" });
      await host.send("start");
      const [first, second] = host.state.seats.map(({ id }) => id);
      for (const seat of [first, undefined, second, first]) {
        session.send("watch", { seat });
        await waitForSync();
        await server.playRounds(12);
        await host.send("rename", { name: `Ann ${observations.length}` });
      }
      await host.send("lobby");
    }
    await waitForSync();

    expect(observations.length).toBeGreaterThan(60);
    for (const { snapshot, json, followed, read } of observations) {
      expect(followed).toEqual(read);
      expect(JSON.stringify(snapshot)).toBe(json);
    }
  });

  it("reuses the objects that a patch does not change", async () => {
    const host = await server.create({ seed: "1", pace: "turns" });
    const { session, waitForSync } = await joinSession(host);
    session.send("sit", { role: "hunter" });
    await waitForSync();
    await host.send("start");
    const start = await waitForSync();

    await host.send("rename", { name: "Anna" });
    const renamed = await waitForSync();
    expect(renamed.people.map(({ name }) => name)).toEqual(["Anna", "Bob"]);
    expect(renamed.people[1]).toBe(start.people[1]);
    expect(renamed.viewSnapshot).toBe(start.viewSnapshot);

    session.send("act", { type: "move", direction: "left" });
    const moved = await waitForSync();
    expect(moved.viewSnapshot.view?.you?.at).not.toEqual(start.viewSnapshot.view?.you?.at);
    for (const part of ["catalogue", "choices", "world", "seats", "people"] as const)
      expect(moved[part], part).toBe(renamed[part]);
  });
});
