import { describe, expect, it } from "vitest";
import { FIRST_ADVENTURE, PRESETS } from "@peaches/rules";
import { parseScenario } from "./parse-scenario";
import { runPeachesScenario } from "../run/run-peaches";
import type { PeachesScenario } from "../scenario";

const map = ["H.G", ".P.", "..."];
const FORMAT_2_FILE = { format: 2, preset: "adventure", map };
const parse = (file: object) => parseScenario(JSON.stringify(file), "a.json") as PeachesScenario;
const run = (file: object) => runPeachesScenario(parse(file), () => ({ takeTurn: () => undefined })).result;
const createHelperScript = (...script: string[]) => ({ players: [{ id: "hal", role: "helper", script }] });

describe("format 1", () => {
  it.each([1, undefined])("given as %s, uses the first Adventure's settings", (format) => {
    expect(parse({ ...FORMAT_2_FILE, format }).world.settings).toEqual({
      ...FIRST_ADVENTURE,
      endWhenHopeless: false,
    });
  });

  it.each([
    ["lameness", { rules: { lameness: true } }],
    ["duskRounds", { rules: { duskRounds: 9 } }],
    ["rough", { rough: ["...", "~~~", "..."] }],
    ["great", { places: [{ at: [0, 2], great: true }] }],
    ["answer", createHelperScript("answer ann")],
    ["buy", createHelperScript("buy dash")],
  ])("refuses %s, and names the format that has it", (word, overrides) => {
    expect(() => parse({ ...FORMAT_2_FILE, ...overrides, format: undefined })).toThrow(
      `"${word}" came with format 2. Add "format": 2`,
    );
    expect(() => parse({ ...FORMAT_2_FILE, ...overrides })).not.toThrow();
  });

  it("has a result with only the keys of release 0.1.0", () => {
    const result = run({
      ...FORMAT_2_FILE,
      format: 1,
      rounds: 1,
      players: [{ id: "ann", role: "hunter", at: [0, 1], script: ["down"] }],
    });
    expect(JSON.stringify(result)).not.toMatch(/stars|nightfall|purse|lame|aloft/);
  });
});

describe("format 2", () => {
  it("uses the current Adventure, and the same Classic", () => {
    expect([parse(FORMAT_2_FILE), parse({ format: 2, map })].map(({ world }) => world.settings)).toEqual([
      PRESETS.adventure,
      PRESETS.classic,
    ]);
  });

  it.each([
    [{ rough: ["...", "~~~"] }, "The map has 3 rows, but this has 2."],
    [{ rough: ["...", "~~", "..."] }, "(rough[1]): The map has 3 columns, but this row has 2."],
    [{ rough: ["...", "~P~", "..."] }, '"P" means nothing here'],
    [{ rough: ["...", "~~~", "..."], preset: "classic" }, "This game has no rough ground."],
    [{ places: [{ at: [0, 2], great: true }], preset: "classic" }, "This game has no great trees."],
    [{ places: [{ at: [0, 1], great: true }] }, "Only a grove has"],
    [
      createHelperScript("answer"),
      "Write answer and a player's id, or answer and a player's id and a whole number.",
    ],
    [createHelperScript("buy horse"), "Write buy and dash, plank or lantern."],
  ])("refuses %j", (overrides, cause) => {
    expect(() => parse({ ...FORMAT_2_FILE, ...overrides })).toThrow(cause);
  });

  it("runs a Helper seat's script on standby if it answers a call, even with a space in the id", () => {
    const players = [
      { id: "Ann Lee", role: "hunter", at: [0, 1], health: 9, script: ["call"] },
      ...createHelperScript("wait", "answer ann lee 2", "right").players,
    ];
    const result = run({ ...FORMAT_2_FILE, places: [{ at: [0, 0], peaches: 9 }], players });
    expect(result).toMatchObject({
      round: 2,
      refusals: [],
      home: { stockpile: 7 },
      players: [{ peaches: 2 }, { id: "helper-1" }],
    });
  });

  it("reports stars, nightfall, the purse, lameness and crops aloft in its result", () => {
    const file = {
      ...FORMAT_2_FILE,
      rules: { target: 2, roundLimit: 500 },
      places: [{ at: [0, 2], peaches: 9, great: true }],
      players: [
        { id: "ann", role: "hunter", peaches: 3, script: ["drop"] },
        { id: "bob", role: "hunter", at: [2, 1], script: ["up"] },
      ],
    };
    expect(run(file)).toMatchObject({
      stars: 3,
      home: { nightfall: 500, purse: 0 },
      players: [{}, { lame: true }],
      places: [{}, { peaches: 0, aloft: 9 }, {}],
    });
    expect(run({ ...file, rules: { roundLimit: 1 } })).toMatchObject({ outcome: "lost", stars: 0 });
  });
});
