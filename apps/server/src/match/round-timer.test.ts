import { ROUND_MS, TURN_TIMEOUT_MS } from "@peaches/protocol";
import { describe, expect, it } from "vitest";
import type { TestClient } from "../testing/test-client";
import { useServer } from "../testing/test-server";
import { createHunterOptions, MEADOW } from "../testing/worlds";

const server = useServer();

/** Expects exactly one round to close, after exactly `ms`. */
async function expectRoundToCloseAfter(ms: number, client: TestClient): Promise<void> {
  const { round } = client.state;
  await server.advance(ms - 1);
  expect(client.state.round).toBe(round);
  await server.advance(1);
  expect(client.state.round).toBe(round + 1);
}

describe("the live pace", () => {
  it.each([ROUND_MS.min, ROUND_MS.max])("closes a round every %i ms, whoever has moved", async (roundMs) => {
    const ann = await server.play("hunter", { ...createHunterOptions(1), roundMs });
    await expectRoundToCloseAfter(roundMs, ann);
    await ann.move("right");
    await expectRoundToCloseAfter(roundMs, ann);
  });

  it("does not drift when a timer is late", async () => {
    const ann = await server.play("hunter", createHunterOptions(1));
    server.clock.stall(ROUND_MS.default + 40);
    await server.advance(0);
    await expectRoundToCloseAfter(ROUND_MS.default - 40, ann);
  });

  it("does not catch up on missed rounds after a long stall", async () => {
    const ann = await server.play("hunter", createHunterOptions(1));
    server.clock.stall(20 * ROUND_MS.default);
    await server.advance(0);
    expect(ann.state.round).toBe(1);
    await expectRoundToCloseAfter(ROUND_MS.default, ann);
  });
});

describe("the turns pace", () => {
  async function startWithTwoHunters() {
    const ann = await server.play("hunter", { ...createHunterOptions(2), pace: "turns" });
    return { ann, bob: await server.joinAs(ann, "Bob", "hunter") };
  }

  it("closes a round as soon as the last person has taken a turn", async () => {
    const { ann, bob } = await startWithTwoHunters();
    await ann.move("right");
    await bob.send("act", { type: "stance", payBears: false });
    await server.advance(10_000);
    expect(ann.state.round).toBe(0);
    await bob.send("act", { type: "wait" });
    await server.advance(0);
    expect(ann.state.round).toBe(1);
  });

  it("closes it no sooner than roundMs", async () => {
    const { ann, bob } = await startWithTwoHunters();
    await ann.move("right");
    await bob.move("down");
    await expectRoundToCloseAfter(ROUND_MS.default, ann);
  });

  it("applies the turn timeout again in each round while everyone is idle", async () => {
    const { ann } = await startWithTwoHunters();
    await expectRoundToCloseAfter(TURN_TIMEOUT_MS, ann);
    await expectRoundToCloseAfter(TURN_TIMEOUT_MS, ann);
  });

  it("waits for an idle person only once, until they take a turn again", async () => {
    const { ann, bob } = await startWithTwoHunters();
    await ann.move("right");
    await expectRoundToCloseAfter(TURN_TIMEOUT_MS, ann);
    const again = await server.rejoin(bob);
    await ann.move("right");
    await expectRoundToCloseAfter(ROUND_MS.default, ann);

    await again.move("down");
    await ann.move("right");
    await expectRoundToCloseAfter(ROUND_MS.default, ann);
    await ann.move("right");
    await expectRoundToCloseAfter(TURN_TIMEOUT_MS, ann);
  });

  it("does not wait for a Helper seat on standby", async () => {
    const ann = await server.play("helper", {
      world: MEADOW,
      lineUp: { hunter: 1, helper: 1 },
      pace: "turns",
    });
    expect(ann.state.viewSnapshot.droppy).toBeDefined();
    await expectRoundToCloseAfter(ROUND_MS.default, ann);
  });

  it("does not wait for a player who is out", async () => {
    const world = { map: ["HB.", "...", "..."], players: { "hunter-1": { health: 5 } } };
    const ann = await server.play("hunter", { ...createHunterOptions(2, world), pace: "turns" });
    await ann.move("right");
    await server.playRounds(1);
    expect([ann.you.status, ann.state.viewSnapshot.hasTurn]).toEqual(["out", true]);
    await expectRoundToCloseAfter(ROUND_MS.default, ann);
  });
});

describe("a game that is held", () => {
  async function startHeldGame(after: "firstMove" | "countdown") {
    const ann = await server.create(createHunterOptions(2));
    await ann.send("sit", { role: "hunter" });
    await ann.send("start", { after });
    return ann;
  }

  it("for the first move stays held through free intents, refusals and a reload", async () => {
    const first = await startHeldGame("firstMove");
    await first.send("act", { type: "stance", payBears: false });
    expect(await first.getRefusalCode("act", { type: "move", direction: "up" })).toBe("edge");
    await server.leave(first, { isIntentional: false });
    const ann = await server.rejoin(first);
    await server.advance(60_000);
    expect(ann.state).toMatchObject({ phase: "playing", hold: "firstMove", round: 0 });

    await ann.move("right");
    expect([ann.state.hold, ann.you.at]).toEqual(["none", [0, 1]]);
    await expectRoundToCloseAfter(ROUND_MS.default, ann);
  });

  it("for the first move runs once nobody is left to make it", async () => {
    const ann = await startHeldGame("firstMove");
    await ann.send("stand");
    await expectRoundToCloseAfter(ROUND_MS.default, ann);
  });

  it("for a countdown counts three seconds, and queues a turn until then", async () => {
    const ann = await startHeldGame("countdown");
    await ann.move("right");
    for (const countdown of [3, 2, 1]) {
      expect([ann.state.hold, ann.state.countdown, ann.you.at]).toEqual(["countdown", countdown, [0, 0]]);
      await server.advance(1000);
    }
    expect([ann.state.hold, ann.state.round, ann.you.at]).toEqual(["none", 0, [0, 1]]);
    await expectRoundToCloseAfter(ROUND_MS.default, ann);
  });

  it("by a pause refuses turns and eating, and a countdown does not end the pause", async () => {
    const ann = await startHeldGame("countdown");
    await ann.send("pause", { paused: true });
    await server.advance(60_000);
    expect(ann.state).toMatchObject({ hold: "paused", round: 0 });
    expect(await ann.getRefusalCode("act", { type: "wait" })).toBe("paused");
    expect(await ann.getRefusalCode("act", { type: "eat" })).toBe("paused");
    await ann.send("pause", { paused: false });
    await expectRoundToCloseAfter(ROUND_MS.default, ann);
  });
});
