import { ROUND_MS, SPEEDS } from "@peaches/protocol";
import { describe, expect, it } from "vitest";
import { requireDefined } from "../testing/test-client";
import { useServer } from "../testing/test-server";

const server = useServer();

async function watchTheBots(mode: "peaches" | "droppy" = "peaches") {
  const ann = await server.create({ mode, preset: "classic", seed: "3" });
  const bob = await server.join(ann, "Bob");
  await server.send(ann, "start");
  return { ann, bob };
}

describe.each(["peaches", "droppy"] as const)("watching the bots play %s", (mode) => {
  it("shows a game to its results, and the next at the same speed", async () => {
    const { ann, bob } = await watchTheBots(mode);
    await ann.send("speed", { factor: 2 });
    for (const game of [1, 2]) {
      await server.playRounds(1);
      expect(bob.state).toMatchObject({ phase: "playing", game, round: 2, viewSnapshot: { scope: "whole" } });
      expect(Object.keys(bob.state.viewSnapshot.thoughts).length).toBe(bob.state.seats.length);

      await server.playToEnd(ann);
      expect(bob.results).toMatchObject({ mode, outcome: "won", marks: [] });
      expect(bob.events.at(-1)?.type).toBe("ended");
      await server.expectInSync();
      await ann.send("start");
    }
  });

  it("steps one turn at a time in the order shown, and then closes the round", async () => {
    const { ann, bob } = await watchTheBots(mode);
    const { seats } = bob.state.viewSnapshot.turnOrder;
    expect(seats).toHaveLength(bob.state.seats.length);
    for (let moved = 1; moved <= seats.length; moved++) {
      await server.send(ann, "step", { by: "turn" });
      expect(bob.state).toMatchObject({
        hold: "paused",
        round: 0,
        viewSnapshot: { turnOrder: { seats, moved } },
      });
      expect(Object.keys(bob.state.viewSnapshot.thoughts)).toEqual(seats.slice(0, moved));
    }
    await server.send(ann, "step", { by: "turn" });
    expect(bob.state).toMatchObject({ round: 1, viewSnapshot: { turnOrder: { moved: 0 } } });
  });
});

it("a late joiner receives the full history, with the seat of each Helper", async () => {
  const ann = await server.create({ seed: "3" });
  await server.send(ann, "start");
  const { events } = requireDefined(server.getController(ann).match);
  await server.playUntil(
    () => events.length > 100 && events.slice().some(({ event }) => event.type === "dispatched"),
  );
  const bob = await server.join(ann, "Bob");
  await bob.waitForSync();
  expect(bob.events).toEqual(ann.events);
  expect(bob.events.find(({ player }) => player === "helper-1")).toMatchObject({
    playerSeat: "helper-seat-1",
  });
});

describe("the host's controls", () => {
  it("pause for everyone, and step a round at a time", async () => {
    const { ann, bob } = await watchTheBots();
    await ann.send("pause", { paused: true });
    await ann.send("step", { by: "turn" });
    await ann.send("step", { by: "round" });
    await ann.send("step", { by: "round" });
    await server.playRounds(10);
    expect([ann.state.round, bob.state.round, bob.state.hold]).toEqual([2, 2, "paused"]);
    await ann.send("pause", { paused: false });
    await server.playRounds(1);
    expect(bob.state.round).toBe(3);
  });

  it.each(SPEEDS)("run the game at %d×", async (factor) => {
    const { ann, bob } = await watchTheBots();
    await ann.send("speed", { factor });
    await server.advance((4 * ROUND_MS.default) / factor);
    expect([bob.state.speed, bob.state.round]).toEqual([factor, 4]);
  });

  it("do not affect the game's outcome", async () => {
    const stepped = await watchTheBots();
    const running = await watchTheBots();
    for (let turn = 0; turn < 11; turn++) await stepped.ann.send("step", { by: "turn" });
    await server.playRounds(1);
    await stepped.ann.send("pause", { paused: false });
    await server.playRounds(10);
    const [first, second] = [stepped, running].map(({ ann }) =>
      requireDefined(server.getController(ann).match).game.save(),
    );
    expect(first).toEqual(second);
  });

  it("are limited to pause once a person sits, and the speed resets to 1", async () => {
    const { ann, bob } = await watchTheBots();
    await ann.send("speed", { factor: 8 });
    await server.send(bob, "sit", { role: "hunter" });
    expect(ann.state.speed).toBe(1);
    expect(await ann.getRefusalCode("speed", { factor: 8 })).toBe("peopleSeated");
    expect(await ann.getRefusalCode("step", { by: "round" })).toBe("peopleSeated");
    await ann.send("pause", { paused: true });

    await bob.send("stand");
    await ann.send("step", { by: "round" });
    expect(ann.state.round).toBe(1);
  });

  it("leave a seat its turn when it is taken in the middle of a stepped round", async () => {
    const { ann, bob } = await watchTheBots();
    await ann.send("step", { by: "turn" });
    await bob.send("sit", { seat: "hunter-2" });
    const { at } = bob.you;
    await ann.send("pause", { paused: false });
    await server.playRounds(1);
    expect([bob.state.round, bob.you.at]).toEqual([1, at]);
  });

  it("require a game", async () => {
    const ann = await server.create();
    expect(await ann.getRefusalCode("pause", { paused: true })).toBe("notPlaying");
    expect(await ann.getRefusalCode("step", { by: "turn" })).toBe("notPlaying");
  });

  it("can abandon a game for the lobby", async () => {
    const { ann, bob } = await watchTheBots();
    await ann.send("lobby");
    await server.playRounds(2);
    expect(bob.state).toMatchObject({
      phase: "lobby",
      round: 0,
      viewSnapshot: { scope: "lobby", view: undefined },
    });
  });
});
