// These fixtures were recorded in rooms in format 1. Every later version must show the same state.
import { describe, expect, it } from "vitest";
import { decodeReplay, Playback } from "..";
import { readFixture } from "../testing/fixtures";

const peaches = new Playback(await decodeReplay(readFixture("peaches")));
const droppy = new Playback(await decodeReplay(readFixture("droppy")));

describe("the format 1 replay of Peaches", () => {
  /** Zoë and one bot have moved in round 31. */
  const position = 269;

  it("converts between positions and rounds", () => {
    expect(peaches).toMatchObject({ length: 7875, rounds: 803 });
    expect([0, 30, 803].map((round) => peaches.getRoundPosition(round))).toEqual([0, 267, 7875]);
    expect([0, 266, 267, 7875].map((at) => peaches.getRoundAt(at))).toEqual([0, 29, 30, 803]);
  });

  it("clamps an out-of-range position or round", () => {
    const requested = [-5, NaN, 267.9, Infinity];
    expect(requested.map((at) => peaches.getSnapshotAt(at).round)).toEqual([0, 0, 30, 803]);
    expect([-1, NaN, 9999].map((round) => peaches.getRoundPosition(round))).toEqual([0, 0, 7875]);
  });

  it("shows the whole world, with every bot's thoughts", () => {
    const { viewSnapshot, stockpile, phase, results } = peaches.getSnapshotAt(position);
    expect({ stockpile, phase, results }).toEqual({ stockpile: 92, phase: "playing", results: undefined });
    expect(viewSnapshot.view?.places()).toHaveLength(186);
    expect(viewSnapshot.view?.players).toHaveLength(7);
    expect(viewSnapshot.thoughts["finder-2"]).toEqual({
      action: "step right",
      goal: "Reporting a pit",
      reason: "Found 1 new pit, going Home round 1 pit",
      path: [
        [26, 24],
        [26, 25],
        [26, 26],
      ],
    });
    expect(viewSnapshot.turnOrder.seats.slice(0, viewSnapshot.turnOrder.moved + 1)).toEqual([
      "finder-3",
      "hunter-2",
    ]);
  });

  it("shows only what a seat knew", () => {
    const { view } = peaches.getSnapshotAt(position, "hunter-1").viewSnapshot;
    expect(view?.you).toMatchObject({ name: "Zoë", at: [18, 27], health: 87, buyAdvice: false });
    expect(view?.places().map(({ tile }) => tile.kind)).toEqual(["home"]);
    expect(view?.players.map(({ role }) => role)).toEqual(["hunter", "hunter", "finder", "finder", "finder"]);
    expect(view?.home.deposits).toEqual({ "finder-2": 77 });
    expect(peaches.getSnapshotAt(position, "thief-1").viewSnapshot.view?.home.deposits).toEqual({});
  });

  it("shows the whole world through a seat that is not in play", () => {
    const scopes = ["nobody", "helper-2"].map(
      (seat) => peaches.getSnapshotAt(peaches.length, seat).viewSnapshot.scope,
    );
    expect(scopes).toEqual(["whole", "whole"]);
  });

  it("returns each event once, and only for its witnesses", () => {
    const getThefts = (from: number, to: number, seat?: string) =>
      peaches.getEventsBetween(from, to, seat).flatMap(({ type, text }) => (type === "stole" ? [text] : []));
    expect(getThefts(933, 934)).toEqual(["Mango stole 7 peaches from Pippin, one of them to eat at once."]);
    expect(getThefts(933, 934, "hunter-1")).toHaveLength(1);
    expect(getThefts(933, 934, "finder-3")).toEqual([]);
    expect([...getThefts(932, 933), ...getThefts(934, 935), ...getThefts(934, 933)]).toEqual([]);
  });

  it.each([
    ["deposit", 137, 16, "Guava deposited 77 peaches, making 92."],
    ["call", 288, 33, "Damson called for help."],
    ["rescue", 424, 48, "Fig rescued Damson with 5 peaches and 15 health of first aid."],
    ["sale", 918, 99, "Bramble sold Pippin advice for 7 peaches."],
    ["theft", 934, 101, "Mango stole 7 peaches from Pippin, one of them to eat at once."],
    ["out", 3334, 350, "Damson is out."],
    ["end", 7875, 803, "Home has all the peaches that it needs: the team wins!"],
  ])("marks the first %s", (type, position, round, text) => {
    expect(peaches.keyMoments.find((moment) => moment.type === type)).toEqual({
      type,
      position,
      round,
      text,
    });
  });

  it("samples the game from its start to its end", () => {
    expect(peaches.samples.slice(0, 3).map(({ round }) => round)).toEqual([0, 4, 8]);
    expect(peaches.samples[1]?.points).toEqual({ "helper-seat-1": 0 });
    expect(peaches.samples.at(-1)).toMatchObject({
      round: 803,
      stockpile: 853,
      deposits: { "hunter-1": 590, "hunter-2": 330, "finder-1": 15, "finder-2": 116, "finder-3": 22 },
      health: { "hunter-1": 62, "thief-1": 18 },
    });
  });

  it("ends with its results", () => {
    const { phase, results } = peaches.getSnapshotAt(peaches.length);
    expect(phase).toBe("ended");
    expect(results).toMatchObject({ outcome: "won", seed: "orchard", rounds: 803 });
    expect(results?.awards[0]).toEqual({
      title: "Guardian Angel",
      seat: "helper-seat-1",
      detail: "16 rescues",
    });
  });
});

describe("the format 1 replay of Droppy", () => {
  it("shows each catcher's board", () => {
    const { seats, viewSnapshot } = droppy.getSnapshotAt(137, "catcher-1");
    expect(seats[0]).toMatchObject({ name: "Zoë", driver: "human" });
    expect(viewSnapshot.droppy).toMatchObject({ column: 4, points: -2, turnsLeft: 90, turn: 30 });
    const secondLowestRow = viewSnapshot.droppy?.board[7]?.map((item) => item?.description ?? "");
    expect(secondLowestRow).toEqual(["", "star", "", "", "diamond", "", "glue"]);
    expect(Object.values(viewSnapshot.race).map(({ column }) => column)).toEqual([4, 3, 2, 2]);
  });

  it("ends with the scores", () => {
    const points = { "catcher-1": 22, "catcher-2": 39, "catcher-3": 39, "catcher-4": 39 };
    expect(droppy.samples.at(-1)).toMatchObject({ round: 240, points });
    expect(droppy.keyMoments.map(({ type }) => type)).toEqual(["out", "out", "out", "out", "end"]);
    expect(droppy.getSnapshotAt(droppy.length).results?.perfect).toBe(39);
  });
});
