import { describe, expect, it, vi } from "vitest";
import { requireDefined } from "../testing/test-client";
import { useServer } from "../testing/test-server";
import { createHunterOptions, createPeaches, MEADOW } from "../testing/worlds";

const server = useServer();

/** Ann alone in the meadow, with peaches to eat. */
function playAlone() {
  return server.play(
    "hunter",
    createHunterOptions(1, { ...MEADOW, players: { "hunter-1": { peaches: createPeaches(3) } } }),
  );
}

describe("a person's turn", () => {
  it("is applied and broadcast on arrival, without the clock advancing", async () => {
    const ann = await playAlone();
    const bob = await server.join(ann, "Bob");
    await server.send(ann, "act", { type: "move", direction: "down", seq: 1 });
    expect(ann.state).toMatchObject({ round: 0, viewSnapshot: { hasTurn: false, lastSeq: 1 } });
    expect(bob.view.players[0]?.at).toEqual([1, 0]);
  });

  it("is not spent by a refusal, which carries the seq", async () => {
    const ann = await playAlone();
    const refusal = await ann.trySend("act", { type: "move", direction: "up", seq: 4 });
    expect(refusal).toEqual({ code: "edge", message: expect.any(String), seq: 4 });
    expect(ann.state.viewSnapshot).toMatchObject({ hasTurn: true, lastSeq: 0 });
  });

  it("is not played by a bot when the round closes without it", async () => {
    const ann = await playAlone();
    await server.playRounds(5);
    expect(ann.you.at).toEqual([0, 0]);
  });

  it("is refused before the game and after it", async () => {
    const ann = await server.create(createHunterOptions(1, { ...MEADOW, rules: { roundLimit: 1 } }));
    await ann.send("sit", { role: "hunter" });
    expect(await ann.getRefusalCode("act", { type: "wait" })).toBe("notPlaying");
    await ann.send("start");
    await server.playRounds(1);
    expect(await ann.getRefusalCode("act", { type: "wait" })).toBe("notPlaying");
  });
});

describe("a second turn in one round", () => {
  async function startWithQueuedTurn() {
    const ann = await playAlone();
    await ann.move("right", 1);
    await ann.move("right", 2);
    expect([ann.you.at, ann.state.viewSnapshot.lastSeq]).toEqual([[0, 1], 1]);
    return ann;
  }

  it("is taken as the next round opens, and only then", async () => {
    const ann = await startWithQueuedTurn();
    await server.playRounds(1);
    expect(ann.state.viewSnapshot).toMatchObject({ hasTurn: false, lastSeq: 2 });
    await server.playRounds(2);
    expect(ann.you.at).toEqual([0, 2]);
  });

  it("is replaced by a newer one, however many are sent", async () => {
    const ann = await startWithQueuedTurn();
    for (let seq = 3; seq < 200; seq++) ann.room.send("act", { type: "move", direction: "right", seq });
    await ann.move("down", 200);
    await server.playRounds(3);
    expect([ann.you.at, ann.state.viewSnapshot.lastSeq]).toEqual([[1, 1], 200]);
  });

  it("is discarded on cancel", async () => {
    const ann = await startWithQueuedTurn();
    await ann.send("cancel");
    await server.playRounds(2);
    expect([ann.you.at, ann.state.viewSnapshot.lastSeq]).toEqual([[0, 1], 1]);
  });

  it("stays queued while free intents apply immediately", async () => {
    const ann = await startWithQueuedTurn();
    await ann.send("act", { type: "eat", seq: 3 });
    await ann.send("act", { type: "stance", buyAdvice: true, seq: 4 });
    expect(ann.you).toMatchObject({ health: 105, peaches: 2, ripeness: { 5: 2 }, buyAdvice: true });
    expect(ann.state.viewSnapshot.lastSeq).toBe(4);
    await server.playRounds(1);
    expect(ann.you.at).toEqual([0, 2]);
  });

  it("is kept through a pause", async () => {
    const ann = await startWithQueuedTurn();
    await ann.send("pause", { paused: true });
    await ann.send("pause", { paused: false });
    await server.playRounds(1);
    expect([ann.you.at, ann.getReceived("refused")]).toEqual([[0, 2], []]);
  });

  it("is refused with its seq if it proves impossible", async () => {
    const ann = await startWithQueuedTurn();
    await ann.move("up", 3);
    await server.playRounds(1);
    expect(ann.getReceived("refused")).toMatchObject([{ code: "edge", seq: 3 }]);
    expect(ann.state.viewSnapshot.hasTurn).toBe(true);
  });
});

describe("a user's bot", () => {
  it("is shown as a bot, and spectators see its reason and path", async () => {
    const ann = await server.create(createHunterOptions(1));
    const robot = await server.join(ann, "Robot", undefined, { bot: true });
    await robot.send("sit", { role: "hunter" });
    await ann.send("start");
    const path = [[0, 2] as const];
    await server.send(robot, "act", { type: "move", direction: "right", reason: "Heading\neast", path });
    await server.playRounds(2);
    expect(ann.getSeat("hunter-1")).toMatchObject({ driver: "bot", name: "Robot" });
    expect(ann.state.viewSnapshot.thoughts["hunter-1"]).toMatchObject({ reason: "Heading east", path });
    expect(robot.you).toMatchObject({ at: [0, 1], buyAdvice: true });
  });

  it("can drive for a person, who stays the host, until they take over or rejoin", async () => {
    const ann = await server.play("hunter", createHunterOptions(1));
    const bob = await server.join(ann, "Bob");
    await ann.send("autopilot", { on: true });
    await server.send(ann, "act", { type: "wait", reason: "Resting" });
    expect(bob.getSeat("hunter-1")).toMatchObject({ driver: "bot", owner: ann.me.id });
    expect(bob.state).toMatchObject({
      host: ann.me.id,
      viewSnapshot: { thoughts: { "hunter-1": { reason: "Resting" } } },
    });

    await server.send(ann, "autopilot", { on: false });
    expect(bob.getSeat("hunter-1")).toMatchObject({ driver: "human" });
    expect(bob.state.viewSnapshot.thoughts).toEqual({});

    await ann.send("autopilot", { on: true });
    expect((await server.rejoin(ann)).getSeat("hunter-1")).toMatchObject({ driver: "human" });
  });
});

describe("an error in a bot's turn", () => {
  it("is logged, and the game continues", async () => {
    const ann = await server.create(createHunterOptions(1));
    await ann.send("start");
    vi.spyOn(requireDefined(server.getController(ann).match).game, "act").mockImplementationOnce(() => {
      throw new Error("A worm in the peach");
    });
    await server.playRounds(4);
    expect(server.errorLogs.splice(0)).toEqual([expect.stringContaining("A worm in the peach")]);
    expect(ann.state.round).toBe(3);
  });
});
