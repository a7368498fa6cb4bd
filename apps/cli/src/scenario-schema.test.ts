import { readdirSync, readFileSync } from "node:fs";
import { PRESETS } from "@peaches/rules";
import { parseScenario } from "@peaches/scenario";
import { Ajv } from "ajv";
import { expect, it } from "vitest";

const ROOT = new URL("../../../", import.meta.url);
const readJson = (path) => JSON.parse(readFileSync(new URL(path, ROOT), "utf8"));
const schema = readJson("apps/web/public/scenario.schema.json");
const fitsSchema = new Ajv({ allowUnionTypes: true }).compile(schema);

function canParse(scenario) {
  try {
    return parseScenario(JSON.stringify(scenario), "a.json") !== undefined;
  } catch {
    return false;
  }
}

const HEADER = {
  $schema: "scenario.schema.json",
  format: 2,
  description: "All of it.",
  seed: "plum",
  rounds: 3,
};
const GROUP = { count: 2, ripeness: 9, bad: true };
const PLACE = { at: [0, 2], peaches: [GROUP], bees: true, trees: 2, great: true };
const SCRIPT = [
  "up",
  "take 2",
  "drop",
  "eat 9",
  "interact ann",
  "flag left",
  "call",
  "wait",
  "payBears off",
  "answer ann 8",
  "buy dash",
];
const PLAYER = {
  id: "ann",
  role: "finder",
  name: "Ann",
  colour: "#ff9e6d",
  at: [1, 1],
  health: 9,
  peaches: 2,
  script: SCRIPT,
};
const PEACHES = {
  ...HEADER,
  game: "peaches",
  title: "Everything",
  hint: "Go right.",
  par: 3,
  preset: "classic",
  rules: PRESETS.adventure,
  map: ["H.G", "...", "P.B"],
  rough: ["...", "~~~", "..."],
  places: [PLACE],
  players: [PLAYER],
};
const PLAIN = { ...HEADER, map: PEACHES.map };
const DROPPY = {
  ...HEADER,
  game: "droppy",
  board: [["eggs food", null]],
  column: 1,
  points: -1,
  turnsLeft: 4,
  script: ["shift"],
};

it.each(readdirSync(new URL("examples", ROOT)).filter((name) => name.endsWith(".json")))(
  "%s fits the schema",
  (name) => {
    expect(fitsSchema(readJson(`examples/${name}`)), JSON.stringify(fitsSchema.errors)).toBe(true);
  },
);

it("the schema and the game accept files that use every key of the schema", () => {
  for (const scenario of [PEACHES, { ...PLAIN, rules: PRESETS.classic }, DROPPY])
    expect([fitsSchema(scenario), canParse(scenario)]).toEqual([true, true]);
  for (const [name, sample] of Object.entries({
    peaches: PEACHES,
    droppy: DROPPY,
    player: PLAYER,
    place: PLACE,
    group: GROUP,
  }))
    expect(Object.keys(schema.definitions[name].properties).sort()).toEqual(Object.keys(sample).sort());
});

it("the schema and the game agree on the bounds of every setting", () => {
  for (const name of Object.keys(PRESETS.classic)) {
    for (const value of [-1, 0, 1, 1.5, 100_001, 1_000_001, null, true]) {
      const scenario = { ...PLAIN, rules: { [name]: value } };
      expect(fitsSchema(scenario), `${name}: ${value}`).toBe(canParse(scenario));
    }
  }
});

it.each([
  { ...PEACHES, map: undefined },
  { ...PEACHES, format: 3 },
  { ...PEACHES, rough: ["...", "~P~", "..."] },
  { ...PEACHES, players: [{ ...PLAYER, script: ["buy horse"] }] },
  { ...PEACHES, plaers: [] },
  { ...PEACHES, players: [{ ...PLAYER, script: ["jump"] }] },
  { ...PEACHES, places: [{ at: [1] }] },
  { ...DROPPY, board: [["eggs"]] },
])("the schema and the game both reject invalid scenario %#", (scenario) => {
  expect([fitsSchema(JSON.parse(JSON.stringify(scenario))), canParse(scenario)]).toEqual([false, false]);
});
