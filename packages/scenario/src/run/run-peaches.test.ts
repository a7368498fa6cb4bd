import { describe, expect, it } from "vitest";
import type { Driver } from "@peaches/rules";
import { parseScenario } from "../file/parse-scenario";
import { runPeachesScenario } from "./run-peaches";
import type { PeachesScenario } from "../scenario";

const map = ["HB.", "...", "..."];

const walkDown: Driver = {
  takeTurn: (runner, seat) => void runner.act(seat, { type: "move", direction: "down" }),
};

function run(file: object) {
  const scenario = parseScenario(JSON.stringify({ map, ...file }), "a.json") as PeachesScenario;
  return runPeachesScenario(scenario, () => walkDown).result;
}

const createHunter = (script?: string[], overrides = {}) => ({
  id: "ann",
  role: "hunter",
  script,
  ...overrides,
});

describe("a result", () => {
  it("has the round, Home, every player and every non-empty location", () => {
    const result = run({
      map: ["H.G", ".P.", "B.."],
      places: [{ at: [0, 2], peaches: 6 }],
      players: [
        createHunter(["right", "right", "take", "down", "drop 2"]),
        { id: "fay", role: "finder", script: [] },
      ],
    });
    expect(result).toMatchObject({ round: 5, outcome: "playing", refusals: [] });
    expect(result.home).toEqual({ stockpile: 0, deposits: {}, reportedPits: [] });
    expect(result.players[0]).toMatchObject({
      id: "ann",
      role: "hunter",
      at: [1, 2],
      health: 100,
      peaches: 4,
    });
    expect(result.players[0]).toMatchObject({
      status: "active",
      knows: { groves: [[0, 2]], pits: [], dens: [] },
    });
    expect(result.places.map(({ at, kind, peaches }) => `${kind} ${at}: ${peaches}`)).toEqual([
      "home 0,0: 0",
      "grove 0,2: 0",
      "pit 1,1: 0",
      "empty 1,2: 2",
      "den 2,0: 0",
    ]);
    expect(result.log).toContain("ann picked up 6 peaches.");
  });
});

describe("a script", () => {
  it("uses a turn for a refused command, but not for a refused free one", () => {
    const result = run({ players: [createHunter(["up", "eat", "down"])] });
    expect(result.round).toBe(2);
    expect(result.refusals).toEqual([
      { player: "ann", code: "edge", message: "That is the edge of the world." },
      { player: "ann", code: "noPeaches", message: "You have no peaches to eat." },
    ]);
  });

  it.each([
    [["eat", "wait"], 1],
    [["wait", "eat"], 2],
  ])("%j takes %i rounds", (script, round) => {
    expect(run({ players: [createHunter(script, { peaches: 1 })] })).toMatchObject({
      round,
      players: [{ health: 105 }],
    });
  });

  it("keeps the turn order from the start of the round", () => {
    const { log } = run({
      players: [createHunter(["down", "up"]), createHunter(["wait", "down"], { id: "bob" })],
    });
    expect(log).toEqual(["ann stepped to [1, 0].", "bob stepped to [1, 0].", "ann stepped to [0, 0]."]);
  });

  it("pauses while its player is out, and its side game is not played", () => {
    const file = { rules: { reviveAfter: 30 }, players: [createHunter(["right", "down"], { health: 1 })] };
    expect(run(file)).toMatchObject({ round: 1, players: [{ status: "out" }] });
    const later = run({ ...file, rounds: 32 });
    expect([later.players[0]?.at, later.refusals]).toEqual([[1, 0], []]);
    expect(later.log.filter((line) => line.includes("caught"))).toEqual([]);
  });

  it("of a Helper seat starts with its first Helper, and continues with the next", () => {
    const result = run({
      places: [{ at: [0, 0], peaches: 7 }],
      players: [
        { id: "hal", role: "helper", script: ["interact ann", "down"] },
        createHunter(["wait", "call", "wait", "call"], { health: 9 }),
      ],
    });
    expect(result.round).toBe(5);
    expect(result.players).toMatchObject([
      { id: "ann", peaches: 5 },
      { id: "helper-1", role: "helper", status: "retired" },
      { id: "helper-2", at: [1, 0], peaches: 2 },
    ]);
  });
});

describe("a run", () => {
  it.each([
    [
      "the last script",
      { players: [createHunter(["wait"]), createHunter(["wait", "wait"], { id: "bob" })] },
      2,
    ],
    ["an empty script", { players: [createHunter([]), createHunter(undefined, { id: "bob" })] }, 0],
    ["rounds, after the scripts", { rounds: 4, players: [createHunter(["wait"])] }, 4],
    ["rounds, within a script", { rounds: 1, players: [createHunter(["wait", "wait"])] }, 1],
    ["the game, before rounds", { rounds: 9, rules: { roundLimit: 3 }, players: [createHunter([])] }, 3],
    ["the game, where there is no script", { rules: { roundLimit: 6 }, players: [createHunter()] }, 6],
  ])("ends with %s", (_what, file, round) => {
    expect(run(file).round).toBe(round);
  });

  it("uses a bot for a player without a script", () => {
    const { players } = run({ rounds: 2, players: [createHunter(), createHunter([], { id: "bob" })] });
    expect(players).toMatchObject([{ at: [2, 0] }, { at: [0, 0] }]);
  });
});
