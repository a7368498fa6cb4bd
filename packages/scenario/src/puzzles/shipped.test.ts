import { readdirSync, readFileSync } from "node:fs";
import { BotDrivers } from "@peaches/bots";
import { formatCommands, parseScenario, type PeachesScenario, runPeachesScenario, setJsonValue } from "..";
import { describe, expect, it } from "vitest";
import { PuzzleGame } from "./puzzle-game";
import { createPuzzleView } from "./puzzle-view";
import { solvePuzzle } from "./solve";
import { getTurnCountsByDeduction } from "./testing/deduction";

const PUZZLE_DIRECTORY = new URL("../../../../examples/puzzles/", import.meta.url);
const parsePuzzle = (text: string) => parseScenario(text, "puzzle") as PeachesScenario;
const PUZZLES = readdirSync(PUZZLE_DIRECTORY).map((name) => {
  const text = readFileSync(new URL(name, PUZZLE_DIRECTORY), "utf8");
  const scenario = parsePuzzle(text);
  return { name, text, scenario, role: scenario.world.players[0].role };
});

it("ships at least 24 puzzles, with three or more for each role and most for the Helper", () => {
  const countPuzzles = (role: string) => PUZZLES.filter((puzzle) => puzzle.role === role).length;
  const others = ["hunter", "finder", "smarty", "thief"].map(countPuzzles);
  expect(PUZZLES.length).toBeGreaterThanOrEqual(24);
  expect(Math.min(...others)).toBeGreaterThanOrEqual(3);
  expect(countPuzzles("helper")).toBeGreaterThan(Math.max(...others));
});

describe.each(PUZZLES)("$name", ({ text, scenario, role }) => {
  it("the solver confirms its par, and the script gives the same result under `run` on any seed", () => {
    const solution = solvePuzzle(scenario);
    if (solution.kind !== "solved") throw new Error(solution.kind);
    expect(solution.par).toBe(scenario.par);

    const scripted = parsePuzzle(
      setJsonValue(text, ["players", 0, "script"], solution.script.flatMap(formatCommands)),
    );
    const run = (seed: string | number) =>
      runPeachesScenario({ ...scripted, seed, rounds: solution.par }, () => new BotDrivers(seed)).result;
    const { round, outcome, players, refusals, log } = run(scenario.seed);
    expect(round).toBe(scenario.par);
    expect(refusals.filter(({ player }) => player === players[0].id && role !== "helper")).toEqual([]);
    if (role === "thief") {
      // A theft is the only random draw, so its result is the same on any route, and it takes every peach.
      expect(log.filter((line) => /stole 3 |tried to rob/.test(line))).toHaveLength(1);
      expect(players[0].score).toBeGreaterThanOrEqual(scenario.world.settings.thiefGoal);
    } else if (role === "smarty") {
      for (const seed of [1, 2, 3])
        expect(run(seed).players[0].score).toBeGreaterThanOrEqual(scenario.world.settings.smartyGoal);
    } else {
      expect([outcome, ...[2, 3, 4, 5].map((seed) => run(seed).outcome)]).toEqual(Array(5).fill("won"));
    }
  });

  it("has short texts, and hides only what can be deduced", () => {
    const { title, description, hint, world, scripts } = scenario;
    expect([title, description, hint].map((field) => field && field.length <= 100)).toEqual([
      true,
      true,
      true,
    ]);
    expect(scripts.size).toBe(world.players.length - 1);
    expect(world.places.flatMap(({ peaches = [] }) => peaches).filter(({ bad }) => bad)).toEqual([]);
    const shown = createPuzzleView(PuzzleGame.create(scenario)).places();
    const pitsShown = shown.filter(({ tile }) => tile.kind === "pit").length;
    expect(pitsShown).toBe(role === "finder" ? 0 : world.map.join("").split("P").length - 1);
    if (role === "finder")
      expect(new Set(getTurnCountsByDeduction(scenario))).toEqual(new Set([scenario.par]));
  });
});
