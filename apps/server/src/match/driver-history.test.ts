import { describe, expect, it } from "vitest";
import type { TestClient } from "../testing/test-client";
import { loadPlayback } from "../testing/replays";
import { useServer } from "../testing/test-server";
import { createPeaches, type TestWorld } from "../testing/worlds";
import { decodeRoom, encodeEntry, encodeRoom } from "../persistence/room-format";
import { EMPTY_ROOM_TIMEOUT_MS } from "../persistence/room-persistence";
import { RoomController } from "../room/room-controller";
import { restoreRoom, saveRoom } from "../room/save-and-restore";
import { countLines } from "./replay-text";

const server = useServer();

/**
 * The Hunter starts at Home with 60 peaches, which a bot drops immediately. The game is lost in 10 rounds.
 */
const WORLD: TestWorld = {
  map: ["H..", "...", "..."],
  players: { "hunter-1": { peaches: createPeaches(60) } },
  rules: { target: 100, roundLimit: 10 },
};
const ONE_HUNTER = { world: WORLD, lineUp: { hunter: 1 } };

function getCredit({ results, state }: TestClient) {
  return {
    shares: results.seats[0]?.shares?.map(({ name, driver, score, rounds }) => [name, driver, score, rounds]),
    mule: results.awards.find(({ title }) => title === "Pack Mule")?.winner,
    totals: state.people.map(({ name, games, total }) => [name, games, total]),
  };
}

describe("a seat's score and awards", () => {
  it("stay with the bot when a late joiner takes the seat", async () => {
    const ann = await server.create(ONE_HUNTER);
    await ann.send("start");
    await server.playRounds(8);
    await ann.send("sit", { role: "hunter" });
    await server.playToEnd(ann);
    expect(ann.results.seats[0]).toMatchObject({ name: "Pippin", score: 60 });
    expect(getCredit(ann)).toEqual({
      shares: [
        ["Pippin", "bot", 60, 8],
        ["Ann", "human", 0, 2],
      ],
      mule: { name: "Pippin", driver: "bot" },
      totals: [["Ann", 1, 0]],
    });
  });

  it("stay with a person who leaves the seat, also across a save and restore", async () => {
    const first = await server.play("hunter", ONE_HUNTER);
    await first.send("act", { type: "drop", count: 55 });
    await server.playRounds(3);
    await first.send("stand");
    await server.leave(first);
    await server.advance(EMPTY_ROOM_TIMEOUT_MS);
    await expect.poll(() => server.running.openRooms.size).toBe(0);
    const ann = await server.rejoin(first);
    await server.playToEnd(ann);
    const { shares, mule, totals } = getCredit(ann);
    expect(shares).toEqual([
      ["Ann", "human", 55, 3],
      ["Pippin", "bot", ann.state.stockpile - 55, 7],
    ]);
    expect([mule?.name, totals]).toEqual(["Ann", [["Ann", 1, 55]]]);
  });

  it("do not go to a person who was absent throughout", async () => {
    const host = await server.create({ ...ONE_HUNTER, name: "Host" });
    await server.leave(await server.joinAs(host, "Bob", "hunter"));
    await host.send("start");
    await server.playToEnd(host);
    expect(host.results.seats[0]).toEqual(expect.objectContaining({ name: "Pippin", score: 60 }));
    expect(getCredit(host).totals).toEqual([
      ["Host", 0, 0],
      ["Bob", 0, 0],
    ]);
  });

  it("go to a person's own bot while it drives, across a reload", async () => {
    const first = await server.create(ONE_HUNTER);
    await first.send("sit", { role: "hunter" });
    await first.send("autopilot", { on: true });
    await first.send("start");
    await first.send("act", { type: "drop" });
    const ann = await server.rejoin(first);
    await server.playRounds(1);
    await ann.send("autopilot", { on: true });
    await server.playToEnd(ann);
    expect(getCredit(ann)).toEqual({
      shares: [["Ann", "bot", 60, 10]],
      mule: { name: "Ann", driver: "bot", person: ann.me.id },
      totals: [["Ann", 0, 0]],
    });
  });
});

it("a win is not shared with a late joiner who never moved", async () => {
  const world = { ...WORLD, rules: { target: 10 } };
  const ann = await server.play("hunter", { world, lineUp: { hunter: 2 } });
  await server.playRounds(5);
  await server.joinAs(ann, "Bob", "hunter");
  await ann.send("act", { type: "drop" });
  await server.playToEnd(ann);
  expect(ann.state.people.map(({ wins }) => wins)).toEqual([1, 0]);
});

it("a crash keeps the award and the grade for turns that were saved after the last snapshot", async () => {
  const ann = await server.play("hunter", ONE_HUNTER);
  const controller = server.getController(ann);
  const savedRoom = saveRoom(controller);
  const stored = await encodeRoom(savedRoom);
  await ann.send("act", { type: "drop" });
  await server.playRounds(2);
  const increment = await encodeEntry(controller.match.recording.text, countLines(savedRoom.journal));

  const restored = new RoomController(controller.config, controller.dependencies);
  await restoreRoom(restored, await decodeRoom({ ...stored, journal: [...stored.journal, increment] }));
  while (restored.phase === "playing") await restored.pacer.step("round");
  restored.reconcileState();
  restored.dispose();
  await server.playToEnd(ann);
  expect(restored.results.awards).toMatchObject([{ title: "Pack Mule", winner: { name: "Ann" } }]);
  expect(restored.results.assessments).toEqual(ann.results.assessments);
});

describe("the log", () => {
  const getDeposits = (client: TestClient) =>
    client.events.filter(({ type }) => type === "deposited").map(({ text }) => text);

  it("keeps a bot's past events under its name once a person has the seat", async () => {
    const host = await server.create({ ...ONE_HUNTER, name: "Host" });
    await host.send("start");
    await server.playRounds(2);
    const ann = await server.joinAs(host, "Ann", "hunter");
    expect(new Set(getDeposits(ann))).toEqual(new Set(["Pippin deposited 60 peaches, making 60."]));
  });

  it("keeps a person's past events under their name, and names the bot that covers for them", async () => {
    const ann = await server.play("hunter", ONE_HUNTER);
    await ann.send("act", { type: "drop", count: 5 });
    const bob = await server.join(ann, "Bob");
    await server.leave(ann);
    await server.playRounds(3);
    const annDeposit = "Ann deposited 5 peaches, making 5.";
    expect(getDeposits(bob)).toEqual([annDeposit, "Pippin (for Ann) deposited 55 peaches, making 60."]);
    expect(getDeposits(await server.rejoin(ann))).toEqual([
      annDeposit,
      "Pippin deposited 55 peaches, making 60.",
    ]);
  });
});

it("names the bot that covers a seat in the replay's events", async () => {
  const ann = await server.play("hunter", ONE_HUNTER);
  await ann.send("act", { type: "drop", count: 5 });
  const bob = await server.join(ann, "Bob");
  await server.leave(ann);
  await server.playToEnd(bob);
  const playback = await loadPlayback(server, bob);
  const deposits = playback.getEventsBetween(0, playback.length).filter(({ type }) => type === "deposited");
  expect(deposits.slice(0, 2).map(({ text }) => text)).toEqual([
    "Ann deposited 5 peaches, making 5.",
    "Pippin (for Ann) deposited 55 peaches, making 60.",
  ]);
});

describe("an assessment", () => {
  it("grades a person's own share against their portion of the target for its rounds", async () => {
    const ann = await server.play("hunter", ONE_HUNTER);
    await ann.send("act", { type: "drop", count: 50 });
    await server.playRounds(5);
    await ann.send("stand");
    await server.playToEnd(ann);
    expect(ann.results.assessments).toEqual([
      {
        person: ann.me.id,
        seat: "hunter-1",
        par: 51,
        grade: "B",
        advice: expect.stringContaining("50 peaches"),
      },
    ]);
  });

  it.each([
    { botRounds: 5, grade: "D" },
    { botRounds: 9, grade: undefined },
  ])("gives a late joiner the grade $grade after a bot's $botRounds rounds", async ({ botRounds, grade }) => {
    const ann = await server.create(ONE_HUNTER);
    await ann.send("start");
    await server.playRounds(botRounds);
    await ann.send("sit", { role: "hunter" });
    await server.playToEnd(ann);
    const [assessment] = ann.results.assessments;
    expect([assessment.grade, assessment.advice]).toEqual([
      grade,
      expect.stringContaining("You took no turn"),
    ]);
  });
});
