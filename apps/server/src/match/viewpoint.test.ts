import { describe, expect, it } from "vitest";
import type { TestClient } from "../testing/test-client";
import { useServer } from "../testing/test-server";
import { createPeaches, type TestWorld } from "../testing/worlds";

const server = useServer();

/** A pit beside Home, and a Thief by a grove that the team cannot see. */
const WORLD: TestWorld = {
  map: ["HP......", "........", "........", "........", "........", "........", "........", "......G."],
  places: [{ at: [7, 6], peaches: createPeaches(9) }],
  players: { "thief-1": { at: [7, 7] } },
  rules: { roundLimit: 3 },
};
const ROOM = { world: WORLD, lineUp: { hunter: 1, thief: 1 } };

const WHOLE = { scope: "whole", kinds: ["home", "pit", "grove"], players: ["hunter-1", "thief-1"] };
const TEAM = { scope: "team", kinds: ["home"], players: ["hunter-1"] };
const HUNTER = { ...TEAM, scope: "seat" };
const THIEF = { scope: "seat", kinds: ["home", "grove"], players: ["thief-1"] };

function summarizeView({ state, view }: TestClient) {
  return {
    scope: state.viewSnapshot.scope,
    kinds: view.places().map(({ tile }) => tile.kind),
    players: view.players.map(({ id }) => id),
  };
}

async function startBotGame(): Promise<TestClient> {
  const ann = await server.create(ROOM);
  await ann.send("start");
  return ann;
}

describe("a spectator", () => {
  it("sees the whole world and every bot's reason while no person has held a seat", async () => {
    const ann = await startBotGame();
    expect(summarizeView(ann)).toEqual(WHOLE);
    await server.playRounds(1);
    expect(ann.state.viewSnapshot.thoughts).toEqual({
      "hunter-1": expect.objectContaining({ reason: expect.stringMatching(/\w/) }),
      "thief-1": expect.objectContaining({ reason: expect.stringMatching(/\w/) }),
    });
  });

  it("sees what the team knows from the moment that somebody sits, even after they stand", async () => {
    const ann = await startBotGame();
    const bob = await server.joinAs(ann, "Bob", "hunter");
    expect(summarizeView(ann)).toEqual(TEAM);
    await server.send(bob, "act", { type: "move", direction: "right" });
    await server.send(bob, "stand");
    for (const client of [ann, bob])
      expect(summarizeView(client)).toEqual({ ...TEAM, kinds: ["home", "pit"] });

    await server.playRounds(2);
    expect(Object.keys(ann.state.viewSnapshot.thoughts)).toEqual(["hunter-1"]);
    expect(ann.state.viewSnapshot.turnOrder.seats).toEqual(["hunter-1"]);
  });

  it("sees the whole world while the host allows it, and once the game is over", async () => {
    const ann = await server.play("hunter", ROOM);
    const bob = await server.join(ann, "Bob");
    await server.send(ann, "configure", { spectatorsSeeAll: true });
    expect([summarizeView(ann), summarizeView(bob)]).toEqual([HUNTER, WHOLE]);
    await server.send(ann, "configure", { spectatorsSeeAll: false });
    expect(summarizeView(bob)).toEqual(TEAM);
    await server.playToEnd(ann);
    expect(summarizeView(bob)).toEqual(WHOLE);
  });
});

describe("watch", () => {
  it("switches to a seat's view, and back to the whole world", async () => {
    const ann = await startBotGame();
    for (const body of [undefined, {}, { seat: null }]) {
      await ann.send("watch", { seat: "thief-1" });
      expect([summarizeView(ann), ann.you.at]).toEqual([THIEF, [7, 7]]);
      await ann.send("watch", body);
      expect([summarizeView(ann), ann.view.you]).toEqual([WHOLE, undefined]);
    }
  });

  it("is limited to the team's seats once a person plays", async () => {
    const ann = await startBotGame();
    await ann.send("watch", { seat: "thief-1" });
    const bob = await server.joinAs(ann, "Bob", "hunter");
    expect(summarizeView(ann)).toEqual(TEAM);
    expect(await ann.getRefusalCode("watch", { seat: "thief-1" })).toBe("cannotWatch");
    await ann.send("watch", { seat: "hunter-1" });
    expect(summarizeView(ann)).toEqual(summarizeView(bob));
  });

  it("chosen in the lobby does not bypass that limit", async () => {
    const ann = await server.create(ROOM);
    const bob = await server.joinAs(ann, "Bob", "hunter");
    await ann.send("watch", { seat: "thief-1" });
    await server.send(ann, "start");
    expect([summarizeView(ann), summarizeView(bob)]).toEqual([TEAM, HUNTER]);
    expect(ann.wasSent("7,6")).toBe(false);
  });

  it("is refused for a seated person, and for an unknown seat", async () => {
    const ann = await startBotGame();
    expect(await ann.getRefusalCode("watch", { seat: "finder-1" })).toBe("cannotWatch");
    await ann.send("sit", { role: "hunter" });
    expect(await ann.getRefusalCode("watch", { seat: "hunter-1" })).toBe("seated");
  });

  it("replaces the log with what the new view has witnessed", async () => {
    const ann = await startBotGame();
    await server.playRounds(2);
    const actors = () =>
      ann
        .getReceived("history")
        .at(-1)
        ?.map((event) => "player" in event && event.player);
    await ann.send("watch", { seat: "thief-1" });
    expect(actors()).toContain("thief-1");
    await ann.send("watch", { seat: "hunter-1" });
    expect(actors()).not.toContain("thief-1");
  });
});

describe("the results mark", () => {
  it("nobody who kept one seat, though they watched the team or took a break", async () => {
    const ann = await server.play("hunter", ROOM);
    await server.joinAs(ann, "Bob", "thief");
    await server.join(ann, "Cy");
    await ann.send("stand");
    await ann.send("sit", { role: "hunter" });
    await server.playToEnd(ann);
    expect(ann.results.marks).toEqual([]);
  });

  it("whoever saw the whole world and then played, in that game only", async () => {
    const ann = await startBotGame();
    await server.join(ann, "Bob");
    await ann.send("sit", { role: "hunter" });
    await server.playToEnd(ann);
    expect(ann.results.marks).toEqual([
      { person: ann.me.id, name: "Ann", sawWholeWorld: true, changedSeats: false },
    ]);

    await ann.send("start");
    await server.playToEnd(ann);
    expect(ann.results.marks).toEqual([]);
  });

  it("whoever changed seats", async () => {
    const ann = await server.play("thief", ROOM);
    await ann.send("sit", { role: "hunter" });
    await server.playToEnd(ann);
    expect(ann.results.marks).toMatchObject([{ name: "Ann", sawWholeWorld: false, changedSeats: true }]);
  });
});

it("a game among users' bots is watched without fog until a person sits, and each bot sees only its seat's view", async () => {
  const ann = await server.create();
  const robot = await server.join(ann, "Robot", undefined, { bot: true });
  await robot.send("sit", { role: "thief" });
  await ann.send("start");
  await robot.send("act", { type: "wait", reason: "Lurking" });
  await server.playRounds(1);
  expect(ann.state.viewSnapshot).toMatchObject({
    scope: "whole",
    thoughts: { "thief-1": { reason: "Lurking" } },
  });
  expect([robot.state.viewSnapshot.scope, Object.keys(robot.state.viewSnapshot.thoughts)]).toEqual([
    "seat",
    ["thief-1"],
  ]);
  await server.joinAs(ann, "Bob", "hunter");
  expect(ann.state.viewSnapshot.scope).toBe("team");
});
