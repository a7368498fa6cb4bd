import { describe, expect, it } from "vitest";
import type { TestClient } from "../testing/test-client";
import { useServer } from "../testing/test-server";
import { createPeaches, type TestWorld } from "../testing/worlds";

const server = useServer();

/** Won if the first Hunter drops its peaches, and otherwise lost in two rounds. */
const WORLD: TestWorld = {
  map: ["HP.", "...", "..."],
  players: { "hunter-1": { peaches: createPeaches(11) }, "thief-1": { at: [2, 2] } },
  rules: { target: 10, roundLimit: 2 },
};

async function startWithThreePeople() {
  const ann = await server.play("hunter", { world: WORLD, lineUp: { hunter: 2, thief: 1 } });
  return { ann, bob: await server.joinAs(ann, "Bob", "hunter"), cy: await server.joinAs(ann, "Cy", "thief") };
}

function getTotals({ state }: TestClient) {
  return state.people.map(({ name, games, wins, total }) => [name, games, wins, total]);
}

describe("the results", () => {
  it("give the outcome, its cause, each seat's score and the awards", async () => {
    const { ann, bob, cy } = await startWithThreePeople();
    await ann.send("act", { type: "drop" });
    await bob.move("right");
    await server.playRounds(1);
    expect(cy.state).toMatchObject({ phase: "ended", stockpile: 11 });
    expect(cy.results).toMatchObject({
      outcome: "won",
      cause: "target",
      rounds: 1,
      seats: [
        { id: "hunter-1", name: "Ann", person: ann.me.id, score: 11 },
        { id: "hunter-2", name: "Bob", score: 0 },
        { id: "thief-1", name: "Cy", score: 0, goal: expect.any(Number) },
      ],
      // A single fall earns no award.
      awards: [{ title: "Pack Mule", seat: "hunter-1", detail: "11 peaches carried Home" }],
    });
    expect(cy.results.stars).toBeUndefined();
  });

  it.each([
    { waits: 0, stars: 3, award: "Pack Mule" },
    { waits: 98, stars: 1, award: "In the Nick of Time" },
    { waits: 100, stars: 0, award: undefined },
  ])("give $stars stars with a dusk, after $waits rounds of 100", async ({ waits, stars, award }) => {
    const world = { ...WORLD, rules: { target: 10, roundLimit: 100, duskRounds: 10 } };
    const ann = await server.play("hunter", { world, lineUp: { hunter: 1 } });
    await server.playRounds(waits);
    await ann.trySend("act", { type: "drop" });
    await server.playToEnd(ann);
    expect([ann.results.stars, ann.results.awards[0]?.title]).toEqual([stars, award]);
    expect(ann.events.at(-1)?.text).toMatch(stars > 0 ? /the team wins/ : /^Night fell/);
  });

  it("allow the host to replay the same world", async () => {
    const { ann } = await startWithThreePeople();
    const playNextGame = async (message = {}) => {
      await ann.send("start", message);
      await server.playToEnd(ann);
      return ann.results.seed;
    };
    await server.playToEnd(ann);
    const { seed } = ann.results;
    expect(await playNextGame({ sameWorld: true })).toBe(seed);
    expect(await playNextGame()).not.toBe(seed);
    await ann.send("lobby");
    expect(await ann.getRefusalCode("start", { sameWorld: true })).toBe("noLastGame");
  });

  it("mark a rival who stood up, saw what the team knows and sat down again, but not a Hunter who did", async () => {
    const { ann, bob, cy } = await startWithThreePeople();
    const marked = () => ann.results.marks.filter(({ changedSeats }) => changedSeats).map(({ name }) => name);
    for (const [client, role] of [
      [bob, "hunter"],
      [cy, "thief"],
    ] as const) {
      await client.send("stand");
      await client.send("sit", { role });
    }
    await server.playToEnd(ann);
    expect(marked()).toEqual(["Cy"]);
  });

  it("are unchanged when people stand, sit, join and leave", async () => {
    const { ann, bob, cy } = await startWithThreePeople();
    await server.playToEnd(ann);
    const { results } = ann;
    expect(results).toMatchObject({ outcome: "lost", cause: "roundLimit", awards: [] });
    await bob.send("stand");
    await cy.send("sit", { role: "hunter" });
    await server.playRounds(5);
    expect((await server.rejoin(ann)).results).toEqual(results);
  });

  it("add to each person's totals once per game, except for an abandoned game", async () => {
    const { ann, bob } = await startWithThreePeople();
    await ann.send("act", { type: "drop" });
    await server.playToEnd(ann);
    await ann.send("start");
    await ann.send("act", { type: "drop", count: 4 });
    await server.playToEnd(ann);
    await ann.send("start");
    await ann.send("lobby");
    await bob.send("stand");
    await server.leave(bob);
    expect(getTotals(ann)).toEqual([
      ["Ann", 2, 1, 15],
      ["Bob", 2, 1, 0],
      ["Cy", 2, 0, 0],
    ]);
  });
});

describe("an announced start", () => {
  it("is shown to guests until it is withdrawn, the host disconnects or the game starts", async () => {
    const { ann, bob, cy } = await startWithThreePeople();
    await server.playToEnd(ann);
    expect(await bob.getRefusalCode("announceStart", { seconds: 5 })).toBe("notHost");
    await server.send(ann, "announceStart", { seconds: 5 });
    expect(cy.state.nextGameSeconds).toBe(5);
    await server.send(ann, "announceStart", {});
    expect(cy.state.nextGameSeconds).toBeUndefined();

    await ann.send("announceStart", { seconds: 4 });
    await server.leave(ann);
    expect(cy.state.nextGameSeconds).toBeUndefined();
    await bob.send("announceStart", { seconds: 1 });
    await server.send(bob, "start");
    expect(cy.state.nextGameSeconds).toBeUndefined();
  });
});
