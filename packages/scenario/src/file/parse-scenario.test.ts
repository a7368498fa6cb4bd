import { describe, expect, it } from "vitest";
import { PRESETS } from "@peaches/rules";
import { type PeachesScenario, SCENARIO_LIMITS } from "../scenario";
import { parseScenario } from "./parse-scenario";
import { ScenarioError } from "./scenario-error";

const map = ["H.G", ".P.", "B.."];
const ann = { id: "ann", role: "hunter" };
const parse = (file: object) => parseScenario(JSON.stringify(file), "a.json") as PeachesScenario;
const createFileWithPlayer = (player: object) => ({ map, players: [{ ...ann, ...player }] });

function getErrorMessage(file: object | string) {
  try {
    parseScenario(typeof file === "string" ? file : JSON.stringify(file), "a.json");
  } catch (error) {
    if (error instanceof ScenarioError) return error.message;
    throw error;
  }
  throw new Error("The file was accepted.");
}

describe("defaults", () => {
  it("are Classic, seed 1, no peaches, no bees, and a healthy bot at Home", () => {
    const { seed, world, scripts } = parse(createFileWithPlayer({}));
    expect([seed, world.settings, scripts.size]).toEqual([1, PRESETS.classic, 0]);
    expect(world.places).toMatchObject([{ at: [0, 2], traits: { bees: false } }]);
    expect(world.players).toMatchObject([{ name: "ann", at: undefined, health: 100, peaches: [] }]);
  });

  it("make a peach good, of ripeness 5, and alone in its group", () => {
    const parsePeaches = (peaches: unknown) =>
      parse(createFileWithPlayer({ peaches })).world.players[0]?.peaches;
    const plain = { ripeness: 5, bad: false };
    expect(parsePeaches(2)).toEqual([plain, plain]);
    expect(parsePeaches([{ ripeness: 9 }, { bad: true }])).toEqual([
      { ...plain, ripeness: 9 },
      { ...plain, bad: true },
    ]);
  });

  it("are overridden by `rules`, and endWhenHopeless is off unless set", () => {
    const parseSettings = (rules: object) =>
      parse({ format: 2, map, preset: "adventure", rules }).world.settings;
    expect(parseSettings({ target: 7, maxHealth: null })).toEqual({
      ...PRESETS.adventure,
      target: 7,
      maxHealth: null,
      endWhenHopeless: false,
    });
    expect(parseSettings({ endWhenHopeless: true })).toEqual({ ...PRESETS.adventure, endWhenHopeless: true });
  });
});

describe("lenient parsing", () => {
  const clean = JSON.stringify(
    createFileWithPlayer({ health: 40, script: ["take 2", "payBears off"] }),
    null,
    2,
  );

  it.each([
    ["a byte order mark", `\uFEFF${clean}`],
    ["CRLF", clean.replaceAll("\n", "\r\n")],
    ["no-break spaces", clean.replaceAll("  ", "\u00A0\u00A0")],
    ["a comment and a trailing comma", `// Mine\n${clean.replace(/\n}$/, ",\n}")}`],
    ["a Markdown fence", `\`\`\`json\n${clean}\n\`\`\`\n`],
    ["capitals", clean.toUpperCase().replace("ANN", "ann")],
    ["a map in small letters, with spaces", clean.replace("H.G", " h . g ")],
    ["stray spaces", clean.replace("take 2", " take   2 ").replace("hunter", "hunter ")],
    ["full-width letters", clean.replace("take", "ｔａｋｅ")],
    ["a number in quotes", clean.replace("40", '"40"')],
    ["null for a key that is left out", clean.replace("{", '{ "places": null,')],
  ])("gives the same scenario with %s", (_what, text) => {
    expect(parseScenario(text, "a.json")).toEqual(parseScenario(clean, "a.json"));
  });
});

describe("a lone surrogate", () => {
  const createMarkedFiles = (mark: string) => [
    { seed: `s${mark}`, description: `d${mark}`, board: [[`${mark} food`]] },
    createFileWithPlayer({ id: `a${mark}`, name: `Ann ${mark} 🍑`, script: [`interact b${mark}`] }),
  ];

  it.each(["\ud83c", "\udf51"])("becomes U+FFFD in every string: %j", (half) => {
    expect(createMarkedFiles(half).map(parse)).toEqual(createMarkedFiles("\uFFFD").map(parse));
  });

  it("is not produced by truncating an error message", () => {
    expect(getErrorMessage({ map, [`a${"🍑".repeat(50)}`]: 1 })).not.toMatch(/\p{Surrogate}|\\ud/u);
  });
});

describe("an error", () => {
  it("is one line with the file name, location and cause", () => {
    expect(
      getErrorMessage(
        '{\r\n "map": ["H..", "...", "..."],\r\n "players": [{ "id": "a", "role": "huntr" }] }',
      ),
    ).toBe('a.json, line 3, column 35 (players[0].role): "huntr" is not a role. Did you mean "hunter"?');
  });

  it.each([
    [" \n", "The file is empty"],
    ['{ "map": [] "seed": 1 }', "column 13: A comma is missing"],
    ['{ "map": [', "A closing ] is missing"],
    ["{} {}", "A file holds one scenario"],
    ["{ “map”: [] }", "straight double quotes"],
    ['{ "seed": 1, "Seed": 2 }', '"seed" is given twice'],
    ["[]", "Expected an object"],
    ["\u0001\u0000\u0002", "This file is not a scenario"],
    ["Dear diary", "This file is not a scenario"],
    ["[\u0001\u0000", "There is a control character here"],
  ])("in the text %j is reported: %s", (text, cause) => {
    expect(getErrorMessage(text)).toContain(cause);
  });

  it.each([
    [{ format: 3, future: true }, "(format): Format 3 is newer"],
    [{ game: "chess" }, '(game): "chess" is not a game'],
    [{}, '"map" is missing'],
    [{ map, player: [] }, 'Did you mean "players"?'],
    [{ map: ["H..", "..."] }, "(map): A map has 3 to 64 rows"],
    [{ map: ["H..", "....", "..."] }, "(map[1]): A map is a rectangle"],
    [{ map: ["H..", ".X.", "..."] }, '(map[1]): "X" is not a map letter'],
    [{ map: ["...", "...", "..."] }, "no Home"],
    [{ map: ["H..", "...", "..H"] }, "(map[2]): This row has a second Home"],
    [{ map, rules: { target: -1 } }, "(rules.target): Expected a whole number"],
    [{ map, rules: { safeHome: "yes" } }, "(rules.safeHome): Expected true or false"],
    [{ map, places: [{ at: [0, 3] }] }, "(places[0].at): [0, 3] is outside the map"],
    [{ map, places: [{ at: [1, 1], bees: true }] }, "(places[0].bees): Only a grove"],
    [{ map, places: [{ at: [1, 1] }, { at: [1, 1] }] }, "(places[1]): [1, 1] is listed twice"],
    [{ map, players: [ann, ann] }, "(players[1].id): Two players"],
    [{ map, players: ["a", "b"].map((id) => ({ id, role: "smarty" })) }, "at most 1 SmartyPants"],
    [createFileWithPlayer({ id: "helper-1" }), "kept for a Helper"],
    [createFileWithPlayer({ id: "__proto__" }), "reserved word"],
    [createFileWithPlayer({ name: "\u001b[2J" }), '"\\u001b[2J" holds a control character'],
    [createFileWithPlayer({ health: 1.5 }), "(players[0].health): Expected a whole number"],
    [createFileWithPlayer({ role: "helper", at: [1, 1] }), "starts on standby"],
    [
      createFileWithPlayer({ script: ["wait", "rigth"] }),
      'script[1]): "rigth" is not a command. Did you mean "right"?',
    ],
    [createFileWithPlayer({ script: ["take -1"] }), "Write take, or take and a whole number"],
    [createFileWithPlayer({ script: ["flag north"] }), "Write flag and up, down, left or right"],
    [{ board: [["glue trap"]] }, '(board[0][0]): "trap" is not a type of item'],
    [{ board: [[null], []] }, "(board[1]): A board has 1 to"],
    [{ board: [[null], [null, null]] }, "(board[1]): A board is a rectangle"],
    [{ board: [[null]], column: 1 }, "(column): Expected a whole number from 0 to 0"],
    [{ board: [[null]], script: ["up"] }, '(script[0]): "up" is not a Droppy command'],
  ])("in %j is reported: %s", (file, cause) => {
    expect(getErrorMessage(file)).toContain(cause);
  });
});

describe("limits", () => {
  const { fileSize, peaches, rounds } = SCENARIO_LIMITS;
  const createHunters = (length: number) => Array.from({ length }, (_, id) => ({ ...ann, id }));
  const createFileWithPeaches = (carried: number) => ({
    ...createFileWithPlayer({ peaches: carried }),
    places: [{ at: [0, 0], peaches }],
  });

  it.each([
    ["size", " ".repeat(fileSize + 1), `at most ${fileSize} characters`],
    ["nesting", "[".repeat(fileSize), "Brackets nest at most"],
    ["peaches in all", createFileWithPeaches(1), `at most ${peaches} peaches`],
    ["peaches in one place", createFileWithPlayer({ peaches: 1e15 }), "Expected a whole number"],
    ["rounds", { map, rounds: rounds + 1 }, "(rounds)"],
    ["seats", { map, players: createHunters(17) }, "at most 16 seats"],
  ])("refuse an excess of %s", (_what, file, cause) => {
    expect(getErrorMessage(file)).toContain(cause);
  });

  it("allow the maximum of each", () => {
    const largestFile = { ...createFileWithPeaches(0), rounds, players: createHunters(16) };
    expect(parseScenario(JSON.stringify(largestFile).padEnd(fileSize), "a.json").rounds).toBe(rounds);
  });
});
