import { HELPER_IDLE_TIMEOUT_MS, ROUND_MS } from "@peaches/protocol";
import { DASH_TURNS, PRESETS, priceOf } from "@peaches/rules";
import { describe, expect, it } from "vitest";
import { requireDefined, type TestClient } from "../testing/test-client";
import { useServer } from "../testing/test-server";
import { createPeaches, type TestWorld } from "../testing/worlds";

const server = useServer();

/** The Hunter is far from Home and beside a pit. The Thief is beside a grove, in the Hunter's sight. */
const WORLD: TestWorld = {
  map: ["H...................P", ".....................", "..................G.."],
  places: [
    { at: [0, 0], peaches: createPeaches(30) },
    { at: [2, 18], peaches: createPeaches(50) },
  ],
  players: { "hunter-1": { at: [0, 19] }, "thief-1": { at: [2, 17] } },
  rules: { ...PRESETS.adventure, target: 60, roundLimit: 120, duskRounds: 10 },
};
const SEAT = "helper-seat-1";
const toRounds = (ms: number) => ms / ROUND_MS.default;

async function startWithCall(options = {}) {
  const lineUp = { helper: 1, hunter: 1, thief: 1 };
  const ann = await server.play("helper", { world: WORLD, lineUp, seed: "1", ...options });
  const [bob, cy] = [await server.joinAs(ann, "Bob", "hunter"), await server.joinAs(ann, "Cy", "thief")];
  // Discards the frames that Cy received as a spectator of the team.
  cy.frames.length = 0;
  await bob.move("right");
  await server.send(cy, "act", { type: "wait" });
  await server.playRounds(1);
  await server.send(bob, "act", { type: "call" });
  return { ann, bob, cy };
}

async function startMission(options = {}) {
  const people = await startWithCall(options);
  await server.send(people.ann, "act", { type: "answer", caller: "hunter-1", basket: 7 });
  return people;
}

async function buyDash(ann: TestClient) {
  const { world } = requireDefined(server.getController(ann).match).game;
  const seat = requireDefined(world).seats.get(SEAT);
  for (let point = 0; point < priceOf("dash", {}); point++)
    world?.hooks.onCatch[0].onCatch(seat, { type: "prize", description: "gold" });
  await server.send(ann, "act", { type: "buy", ware: "dash" });
}

describe("a Helper's seat", () => {
  it("buys and answers a call from its Droppy board", async () => {
    const { ann } = await startWithCall();
    expect(ann.view.droppy).toBeDefined();
    expect(await ann.getRefusalCode("act", { type: "buy", ware: "lantern", droppy: true })).toBe("cannotPay");
    await buyDash(ann);
    await ann.send("act", { type: "answer", caller: "hunter-1", basket: 7, droppy: true });
    expect(ann.you).toMatchObject({ status: "active", peaches: 7, notes: { dash: DASH_TURNS } });
  });

  it("dashes two steps a round, and queues two early steps", async () => {
    const { ann } = await startMission();
    await buyDash(ann);
    for (const seq of [1, 2, 3, 4]) await ann.move("right", seq);
    expect(ann.you.at).toEqual([0, 2]);
    await server.playRounds(1);
    expect([ann.you.at, ann.state.viewSnapshot.lastSeq]).toEqual([[0, 4], 4]);
  });

  it("closes a round of the turns pace after a dash's second step, and a lame step that goes nowhere", async () => {
    const { ann, bob, cy } = await startMission({ pace: "turns" });
    await buyDash(ann);
    const { round } = ann.state;
    for (let turn = 0; turn < 2; turn++) {
      await cy.send("act", { type: "wait" });
      await ann.move("right");
      await server.playRounds(2);
      expect(ann.state.round).toBe(round + turn);
      await ann.move("right");
      if (bob.state.viewSnapshot.hasTurn) await bob.move("down");
      await server.playRounds(1);
    }
    expect(ann.state.round).toBe(round + 2);
    expect(bob.you.notes.lame).toBe(true);
  });
});

describe("an idle Helper on a mission", () => {
  it("is covered by a bot, which gets the points", async () => {
    const { ann, bob } = await startMission();
    await server.playRounds(toRounds(HELPER_IDLE_TIMEOUT_MS.sent));
    expect([ann.me.isCovered, ann.you.at]).toEqual([false, [0, 0]]);
    await server.playRounds(1);
    expect([ann.me.isCovered, bob.getSeat(SEAT).driver]).toEqual([true, "bot"]);
    await server.playUntil(
      () => requireDefined(server.getController(ann).match).game.state.world?.home.calls.length === 0,
    );
    await server.playToEnd(ann);
    const shares = requireDefined(ann.results.seats.find(({ id }) => id === SEAT)?.shares);
    expect(shares.find(({ driver }) => driver === "human")?.score).toBe(0);
    expect(shares.find(({ person }) => person === undefined)?.score).toBeGreaterThan(0);
    expect(ann.results.awards.filter(({ winner }) => winner?.person === ann.me.id)).toEqual([]);
  });

  it.each([
    ["takeBack", undefined],
    ["act", { type: "wait" }],
  ] as const)("regains the seat with %s", async (type, message) => {
    const { ann } = await startMission();
    await server.playRounds(toRounds(HELPER_IDLE_TIMEOUT_MS.sent) + 3);
    await ann.send(type, message);
    const { at } = ann.you;
    await server.playRounds(toRounds(HELPER_IDLE_TIMEOUT_MS.sent) + 1);
    expect([ann.me.isCovered, ann.getSeat(SEAT).driver, ann.you.at]).toEqual([false, "human", at]);
  });

  it("has a longer timeout once it has moved", async () => {
    const { ann } = await startMission();
    await ann.move("right");
    await server.playRounds(toRounds(HELPER_IDLE_TIMEOUT_MS.moved));
    expect(ann.me.isCovered).toBe(false);
    await server.playRounds(1);
    expect(ann.me.isCovered).toBe(true);
  });

  it("is not covered in a game without the dispatch rule", async () => {
    // The caller must survive the timeout, or its Helper would be recalled.
    const players = { ...WORLD.players, "hunter-1": { at: [0, 19], health: 400 } };
    const { ann } = await startWithCall({
      world: { ...WORLD, players, rules: { ...WORLD.rules, dispatchRounds: null } },
    });
    await server.playRounds(toRounds(HELPER_IDLE_TIMEOUT_MS.moved) + 2);
    expect([ann.you.status, ann.me.isCovered]).toEqual(["active", false]);
  });
});

it("a rival is sent nothing of the calls or the purse, and the team nothing of a hiding Thief", async () => {
  const { ann, bob, cy } = await startMission();
  await buyDash(ann);
  await bob.move("left");
  await server.playRounds(2);
  await server.send(bob, "act", { type: "wait" });
  const getSeenPlayers = ({ view }: TestClient) => view.players.map(({ id }) => id);
  expect(getSeenPlayers(bob)).toContain("thief-1");
  await server.send(cy, "act", { type: "move", direction: "right" });
  await server.playRounds(1);
  await server.send(cy, "act", { type: "take", count: 1 });
  const spectator = await server.join(ann, "Di");
  for (const client of [ann, bob, spectator]) {
    expect(getSeenPlayers(client)).not.toContain("thief-1");
    expect(client.events.filter(({ type }) => type === "took")).toEqual([]);
  }
  expect(["purse", "heldUntil", "bought a"].filter((word) => ann.wasSent(word))).toHaveLength(3);
  expect(["heldUntil", "bought a", '"lanterns"'].filter((word) => cy.wasSent(word))).toEqual([]);
  expect(cy.view.home).toMatchObject({ calls: [] });
  expect(cy.view.home.purse).toBeUndefined();
});
