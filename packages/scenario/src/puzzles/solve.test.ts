import { BotDrivers } from "@peaches/bots";
import { type Intent, Random } from "@peaches/rules";
import { formatCommands, parseScenario, type PeachesScenario, runPeachesScenario } from "..";
import { describe, expect, it } from "vitest";
import { getLegalIntents } from "./legal-intents";
import { PuzzleGame } from "./puzzle-game";
import { SEARCH_LIMITS, solvePuzzle } from "./solve";

const parsePuzzle = (file: object) =>
  parseScenario(JSON.stringify({ format: 2, ...file }), "test") as PeachesScenario;
const createSoloPuzzle = (file: object, player = {}) =>
  parsePuzzle({ ...file, players: [{ id: "ann", role: "hunter", ...player }] });
const GROVE = { rules: { target: 9 }, map: ["H.G", "...", "..."], places: [{ at: [0, 2], peaches: 10 }] };

function solveToScript(scenario: PeachesScenario) {
  const solution = solvePuzzle(scenario);
  return solution.kind === "solved" ? solution.script.flatMap(formatCommands) : solution.kind;
}

describe("solvePuzzle", () => {
  it("finds the shortest script, ignoring the file's par and script", () => {
    const scenario = createSoloPuzzle({ ...GROVE, par: 2 }, { script: ["wait"] });
    expect(solvePuzzle(scenario)).toMatchObject({ par: 6 });
    expect(solveToScript(scenario)).toEqual(["right", "right", "take", "left", "left", "drop"]);
  });

  it("counts no turn for a free command, and omits redundant ones", () => {
    const weak = createSoloPuzzle(
      { ...GROVE, rules: { target: 29 }, places: [{ at: [0, 2], peaches: 40 }] },
      { health: 45, peaches: 3 },
    );
    expect(solvePuzzle(weak)).toMatchObject({ par: 6 });
    expect([...solveToScript(weak)].filter((command) => command === "eat")).toEqual(["eat"]);
  });

  it("makes two trips if one load is not enough", () => {
    const file = { ...GROVE, rules: { target: 149 }, places: [{ at: [0, 2], peaches: 150 }] };
    expect(solvePuzzle(createSoloPuzzle(file))).toMatchObject({ par: 12 });
  });

  it.each([
    ["too few peaches", { ...GROVE, rules: { target: 10 } }, {}],
    ["too few rounds", { ...GROVE, rules: { target: 9, roundLimit: 5 } }, {}],
    ["a run that stops too soon", { ...GROVE, rounds: 5 }, {}],
    ["a bear that cannot be passed", { ...GROVE, map: ["HBG", ".B.", ".B."] }, { health: 20 }],
  ])("finds no solution with %s", (_, file, player) => {
    expect(solveToScript(createSoloPuzzle(file, player))).toBe("noSolution");
  });

  it("declines advice that would cost the winning load", () => {
    const players = [
      { id: "ann", role: "hunter", at: [0, 2], peaches: 10 },
      { id: "sam", role: "smarty", at: [0, 1], script: [] },
    ];
    const file = { rules: { target: 9 }, map: ["H....G", "......", "......"], players };
    expect(solveToScript(parsePuzzle(file))).toEqual(["buyAdvice off", "left", "left", "drop"]);
  });

  it("solves for a player who can act, and returns noPart if the Helper is not needed", () => {
    const players = [
      { id: "hal", role: "helper" },
      { id: "ann", role: "hunter" },
    ];
    expect(solvePuzzle(parsePuzzle({ ...GROVE, players }))).toMatchObject({ par: 6, script: { length: 6 } });
    expect(solveToScript(parsePuzzle({ ...GROVE, rules: { target: 9, dispatchRounds: 5 }, players }))).toBe(
      "noPart",
    );
  });

  it("solves a Classic map of two trips, a pit and a bear in a few thousand positions", () => {
    const map = ["H......", "...P...", ".......", "..B....", ".......", ".......", "G.....G"];
    const places = [0, 6].map((col) => ({ at: [6, col], peaches: 60 }));
    expect(solvePuzzle(createSoloPuzzle({ map, places }), { maxPositions: 5000 })).toMatchObject({ par: 35 });
  });

  it("distinguishes tooLarge and noPlayer from noSolution", () => {
    expect(solvePuzzle(createSoloPuzzle(GROVE), { maxPositions: 3 })).toEqual({ kind: "tooLarge" });
    expect(solvePuzzle(parsePuzzle(GROVE))).toEqual({ kind: "noPlayer" });
  });

  it("reaches its limit after far fewer positions on a crowded 64×64 map than on a small one", () => {
    const random = Random.fromSeed(1);
    const cells = Array.from({ length: 64 * 64 }, (_, index) =>
      index === 0 ? "H" : ("GGGPPB"[random.between(0, 80)] ?? "."),
    );
    const map = cells.join("").match(/.{64}/g);
    const places = cells.flatMap((cell, index) =>
      cell === "G" ? [{ at: [Math.floor(index / 64), index % 64], peaches: 20 }] : [],
    );
    let progress;
    const solution = solvePuzzle(createSoloPuzzle({ map, places, rules: { target: 300, roundLimit: 400 } }), {
      maxWorkUnits: SEARCH_LIMITS.workUnits / 40,
      onProgress: (latest) => (progress = latest),
    });
    expect(solution).toEqual({ kind: "tooLarge" });
    expect(progress.budgetUsed).toBe(1);
    expect(progress.positionCount).toBeLessThan(SEARCH_LIMITS.positions / 40 / 10);
  });

  it("stops at its time limit", () => {
    let timeMs = 0;
    expect(solvePuzzle(createSoloPuzzle(GROVE), { getTimeMs: () => (timeMs += 20_000) })).toEqual({
      kind: "tooLarge",
    });
  });

  it("continues from `after`, within `maxTurns`", () => {
    const after: Intent[] = [{ type: "move", direction: "down" }];
    expect(solvePuzzle(createSoloPuzzle(GROVE), { after })).toMatchObject({ par: 8 });
    expect(solvePuzzle(createSoloPuzzle(GROVE), { after, maxTurns: 6 })).toEqual({ kind: "noSolution" });
  });

  it("returns a script that wins under `run` beside a bot, and for an automatically dispatched Helper", () => {
    const caller = { id: "bo", role: "hunter", at: [0, 2], health: 5, peaches: 20, script: ["call"] };
    const files = [
      {
        ...GROVE,
        players: [
          { id: "ann", role: "hunter", at: [2, 0] },
          { id: "bot", role: "finder", at: [2, 2] },
        ],
      },
      {
        ...GROVE,
        rules: { target: 9, carryLoads: true },
        places: [{ at: [0, 0], peaches: 1 }],
        players: [{ id: "ann", role: "helper" }, caller],
      },
    ];
    for (const file of files) {
      const solution = solvePuzzle(parsePuzzle(file));
      if (solution.kind !== "solved") throw new Error(solution.kind);
      const players = [
        { ...file.players[0], script: solution.script.flatMap(formatCommands) },
        file.players[1],
      ];
      const { result } = runPeachesScenario(parsePuzzle({ ...file, players }), () => new BotDrivers(1));
      expect(result).toMatchObject({ outcome: "won", round: solution.par, refusals: [] });
    }
  });

  /** Exhaustive search, with no heuristic and no state deduplication. */
  function canWinWithin(puzzle: PuzzleGame, turns: number): boolean {
    if (puzzle.status !== "playing" || puzzle.turns >= turns) return puzzle.status === "solved";
    const restore = puzzle.createCheckpoint();
    const last = puzzle.intents.at(-1);
    return getLegalIntents(puzzle).some((intent) => {
      const next = restore();
      const isRepeatedStance = intent.type === "stance" && last?.type === "stance";
      return !isRepeatedStance && !next.play(intent) && canWinWithin(next, turns);
    });
  }

  it("matches exhaustive search in small worlds with every hazard", () => {
    const random = Random.fromSeed("solve");
    const pars = Array.from({ length: 12 }, (_, seed) => {
      const [a, b, c] = Array.from({ length: 3 }, () => random.pick(["P", "B", "."]));
      const file = {
        seed,
        rules: {
          target: 1,
          roundLimit: 5,
          lameness: random.chance(0.5),
          stepsPerFatigue: random.pick([null, 2]),
        },
        map: [`H${a}.`, `${b}G.`, `..${c}`],
        places: [{ at: [1, 1], peaches: 2, bees: random.chance(0.5) }],
      };
      const scenario = createSoloPuzzle(file, {
        health: random.pick([2, 30, 100]),
        at: random.pick([
          [1, 2],
          [2, 1],
        ]),
      });
      const solution = solvePuzzle(scenario);
      const par = solution.kind === "solved" ? solution.par : 6;
      expect(canWinWithin(PuzzleGame.create(scenario), par - 1), JSON.stringify(file)).toBe(false);
      return par;
    });
    expect(new Set(pars).size).toBeGreaterThan(1);
  });
});

it.each([
  [null, true],
  [240, false],
])("with rivalPickings at %s, offering SmartyPants a pick in a grove is %s", (rivalPickings, isOffered) => {
  const players = [
    { id: "sam", role: "smarty", at: [0, 2] },
    { id: "ann", role: "hunter", script: [] },
  ];
  const puzzle = PuzzleGame.create(parsePuzzle({ ...GROVE, rules: { rivalPickings }, players }));
  expect(getLegalIntents(puzzle).some(({ type }) => type === "take")).toBe(isOffered);
});
