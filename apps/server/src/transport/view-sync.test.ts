import { JoinError, LIMITS, ROUND_MS } from "@peaches/protocol";
import { MAX_SEATS, WORLD_SIZE_LIMITS } from "@peaches/rules";
import { describe, expect, it } from "vitest";
import type { TestClient } from "../testing/test-client";
import { useServer } from "../testing/test-server";
import type { TestWorld } from "../testing/worlds";

const server = useServer();

function joinMany(host: TestClient, count: number): Promise<TestClient[]> {
  return Promise.all(Array.from({ length: count }, (_, index) => server.join(host, `Guest ${index}`)));
}

describe("a 64×64 map with no empty cell", () => {
  const SIDE = WORLD_SIZE_LIMITS.max;
  const row = "GPGB".repeat(SIDE / 4);
  const world: TestWorld = { map: [`H${row.slice(1)}`, ...new Array<string>(SIDE - 1).fill(row)] };

  it("is sent in full to a late joiner, and stays in sync", async () => {
    const ann = await server.create({ world });
    await ann.send("start");
    await server.playRounds(10);
    const late = await server.join(ann, "Bob");
    expect(late.view.places()).toHaveLength(SIDE * SIDE);
    await server.expectInSync();

    await server.playRounds(3);
    await late.send("sit", { role: "smarty" });
    expect(late.view.places()).toHaveLength(SIDE * SIDE);
  });

  it("is sent in full to viewers who switch to it from every seat's view in one patch", async () => {
    const ann = await server.create({ world, lineUp: { hunter: MAX_SEATS } });
    await ann.send("start");
    const clients = await joinMany(ann, MAX_SEATS);
    for (const [index, client] of clients.entries())
      await client.send("watch", { seat: `hunter-${index + 1}` });
    const { people, dependencies } = server.getController(ann);
    for (const person of people.all) person.watching = undefined;
    dependencies.publish();
    await server.waitForSync();
    for (const client of clients) expect(client.rawView.tiles.size).toBe(SIDE * SIDE);
  });
});

describe("clients that join while the views are changing", () => {
  it("receive the correct view in full", async () => {
    const ann = await server.create({ preset: "classic", seed: "2" });
    let isJoining = true;
    const joining = joinMany(ann, 30).finally(() => (isJoining = false));
    while (isJoining) {
      for (const type of ["start", "stand", "lobby"]) {
        await ann.trySend(type);
        await server.clock.advance(ROUND_MS.default);
        await ann.send("sit", { role: "hunter" });
      }
    }
    await joining;
    await server.expectInSync();
  });
});

describe("a hundred spectators", () => {
  it("stay in sync through a start, view switches, a restriction, the end and a rematch", async () => {
    const ann = await server.create({ preset: "classic", seed: "2" });
    const clients = await joinMany(ann, LIMITS.spectators);
    const seats = ann.state.seats.map(({ id }) => id);
    const scopes = () => new Set(clients.map(({ rawView }) => rawView.scope));
    const waitForRounds = async () => {
      await server.expectInSync();
      await server.playRounds(3);
      await server.expectInSync();
    };

    await ann.send("start");
    await waitForRounds();
    expect(scopes()).toEqual(new Set(["whole"]));

    const switching = clients.slice(0, 70);
    await Promise.all(
      switching.map((client, index) => client.send("watch", { seat: seats[index % seats.length] })),
    );
    await waitForRounds();
    expect(scopes()).toEqual(new Set(["seat", "whole"]));

    await ann.send("sit", { role: "finder" });
    await waitForRounds();
    expect(scopes()).toEqual(new Set(["seat", "team"]));

    await server.playToEnd(ann);
    await server.expectInSync();
    await ann.send("start");
    await waitForRounds();
    expect(new Set(clients.map(({ state }) => `${state.game} ${state.round}`))).toEqual(new Set(["2 3"]));
  });

  it("fill a room, which still readmits a seat's owner", async () => {
    const ann = await server.play("catcher", { mode: "droppy", lineUp: { catcher: 1 } });
    await joinMany(ann, LIMITS.spectators);
    await expect(server.join(ann, "One too many")).rejects.toMatchObject({ code: JoinError.full });
    expect((await server.rejoin(ann)).me.seat).toBe("catcher-1");
  });
});
