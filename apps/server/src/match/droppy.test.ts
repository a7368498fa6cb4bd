import { DroppyBot } from "@peaches/bots";
import { computePerfectScore, Random } from "@peaches/rules";
import { describe, expect, it } from "vitest";
import { requireDefined, type TestClient } from "../testing/test-client";
import { useServer } from "../testing/test-server";
import { createPeaches, type TestWorld } from "../testing/worlds";

const server = useServer();

function getBoard(client: TestClient) {
  return requireDefined(client.state.viewSnapshot.droppy);
}

describe("Droppy alone", () => {
  it("can be played well from the synchronised board, to results that show the perfect score", async () => {
    const ann = await server.play("catcher", { mode: "droppy", lineUp: { catcher: 1 }, seed: "4" });
    const bot = new DroppyBot();
    const random = Random.fromSeed(1);
    expect(getBoard(ann)).toMatchObject({ rows: 9, cols: 7, points: 0, turnsLeft: 120 });
    while (ann.state.phase === "playing") {
      const view = { seat: "catcher-1", role: "catcher", round: ann.state.round, droppy: getBoard(ann) };
      await ann.send("act", bot.decide(view, {}, random).intent);
      await server.playRounds(1);
    }

    const { perfect = NaN, seats } = ann.results;
    expect(perfect).toBe(computePerfectScore("4"));
    expect(seats).toMatchObject([{ name: "Ann", score: getBoard(ann).points }]);
    expect(getBoard(ann).points).toBeGreaterThan(perfect / 2);
    expect(ann.events.find(({ type }) => type === "caught")?.text).toMatch(/^Player caught \w+$/);
  });

  it("takes one step a round, sideways only", async () => {
    const ann = await server.play("catcher", { mode: "droppy" });
    expect(await ann.getRefusalCode("act", { type: "move", direction: "up" })).toBe("sideways");
    expect(await ann.getRefusalCode("act", { type: "take" })).toBe("playingDroppy");
    await ann.move("left", 1);
    await ann.move("left", 2);
    expect([getBoard(ann).column, ann.state.viewSnapshot.lastSeq]).toEqual([2, 1]);
    await server.playRounds(1);
    expect([getBoard(ann).column, ann.state.viewSnapshot.lastSeq]).toEqual([1, 2]);
  });
});

describe("a Droppy race", () => {
  it("has equal boards that everyone sees, and the best score wins", async () => {
    const ann = await server.play("catcher", { mode: "droppy", lineUp: { catcher: 3 }, seed: "4" });
    const bob = await server.joinAs(ann, "Bob", "catcher");
    const cy = await server.join(ann, "Cy");
    await bob.move("right");
    await server.playRounds(12);
    expect(getBoard(ann).board.flat().filter(Boolean)).not.toEqual([]);
    expect(getBoard(bob).board).toEqual(getBoard(ann).board);
    for (const { state } of [ann, bob, cy]) {
      expect(state.viewSnapshot.race).toMatchObject({
        "catcher-1": getBoard(ann),
        "catcher-2": getBoard(bob),
      });
    }

    await server.playUntil(() => !requireDefined(server.getController(ann).match).game.hasTurn("catcher-1"));
    await server.expectInSync();
    await cy.send("sit", { role: "catcher" });
    await server.playToEnd(ann);
    const [best] = ann.results.seats.toSorted((a, b) => b.score - a.score);
    expect(best).toMatchObject({ id: "catcher-3", shares: [{ driver: "bot" }, { name: "Cy" }] });
    // The bot made that score before Cy joined.
    expect(ann.state.people.map(({ wins }) => wins)).toEqual([0, 0, 0]);
  });
});

describe("a person in the Helper seat", () => {
  const WORLD: TestWorld = {
    map: ["H....", ".....", "....."],
    places: [{ at: [0, 0], peaches: createPeaches(12) }],
    players: { "hunter-1": { at: [0, 3], health: 5 } },
  };

  async function startWithStandbyHelper() {
    const hunter = await server.play("hunter", { world: WORLD, lineUp: { hunter: 1, helper: 1 } });
    return { hunter, helper: await server.joinAs(hunter, "Bob", "helper") };
  }

  async function walk(client: TestClient, direction: "left" | "right", steps: number): Promise<void> {
    for (let step = 0; step < steps; step++) {
      await client.move(direction);
      await server.playRounds(1);
    }
  }

  it("plays Droppy, is dispatched, delivers, walks Home and is on standby again, twice over", async () => {
    const { hunter, helper } = await startWithStandbyHelper();
    for (const id of ["helper-1", "helper-2"]) {
      await walk(helper, "left", 1);
      expect([helper.you.status, getBoard(helper).column]).toEqual(["standby", 2]);

      await hunter.send("act", { type: "call" });
      await server.playRounds(1);
      expect(helper.state.viewSnapshot.droppy).toBeUndefined();
      expect(helper.you).toMatchObject({ id, status: "active", at: [0, 0], peaches: 5 });
      expect(helper.you.notes.mission).toMatchObject({ caller: "hunter-1", stage: "delivering" });
      expect(helper.view.players.find((player) => player.id === "hunter-1")?.at).toEqual([0, 3]);
      expect(hunter.view.players.find((player) => player.id === id)?.name).toBe("Bob");

      await walk(helper, "right", 3);
      expect(helper.you).toMatchObject({ peaches: 0, notes: { mission: { stage: "returning" } } });
      await walk(helper, "left", 3);
      await server.expectInSync();
    }
    expect([helper.you.status, hunter.you.peaches, hunter.state.stockpile]).toEqual(["standby", 10, 2]);
    const rescues = hunter.events.filter(({ type }) => type === "rescued").map(({ text }) => text);
    expect(rescues).toEqual([expect.stringMatching(/Bob.*Ann/), expect.stringMatching(/Bob.*Ann/)]);
  });

  it("is not moved in the world by a step that was meant for Droppy", async () => {
    const { hunter, helper } = await startWithStandbyHelper();
    await helper.move("right", 1);
    await helper.move("right", 2);
    await hunter.send("act", { type: "call" });
    await server.playRounds(1);
    await helper.trySend("act", { type: "move", direction: "right", seq: 3, droppy: true });
    expect(helper.getReceived("refused")).toMatchObject([2, 3].map((seq) => ({ code: "tooLate", seq })));
    expect([helper.you.at, helper.state.viewSnapshot.hasTurn]).toEqual([[0, 0], true]);
  });
});
