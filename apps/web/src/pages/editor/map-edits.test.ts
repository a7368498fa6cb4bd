import { readdirSync, readFileSync } from "node:fs";
import { findHomePosition, type Position, PRESETS, Random } from "@peaches/rules";
import { gzip } from "pako";
import { describe, expect, it } from "vitest";
import { simulateWithBots } from "./simulation";
import { BRUSHES, createPlayerBrush } from "./brushes";
import { addPlayer, applyPreset, canAddPlayer, getMapSize, resizeMap } from "./map-edits";
import { DEFAULT_MAP, MapFile, MAX_MAP_BYTES } from "./map-file";
import { decodeMapHash, encodeMapHash, MAX_LINK_LENGTH } from "./map-link";
import { validateMap } from "./validate-map";

const EXAMPLES = new URL("../../../../../examples/", import.meta.url);
const BRUSH_OPTIONS = { peaches: 7, bees: true };
const LOOSELY_FORMATTED_MAP = `{ // Mine
  "Preset": "ADVENTURE", "rules": { "round_limit": "50" },
  "MAP": ["h g .", /* the wood */ "...", "..p"],
  "places": [{ "at": [0, 1], "trees": 3, "peaches": [{ "count": 6, "ripeness": 9 }, { "bad": true }] }],
  "players": [{ "id": "ann", "role": "Hunter", "script": ["right", "take 2"] },],
}`;

function applyBrush(file: MapFile, name: string, at: Position) {
  const brush = BRUSHES.find((item) => item.name === name);
  return file.with(brush.apply(file.scenario.world, at, BRUSH_OPTIONS));
}

describe("editing a map", () => {
  it("preserves comments, scripts, crops and the rules of a format 1 file", () => {
    const before = new MapFile(LOOSELY_FORMATTED_MAP);
    const after = applyBrush(applyBrush(before, "Bear", [2, 0]), "Grove", [0, 1]);
    expect(after.text).toMatch(/\/\/ Mine.*the wood.*"take 2"/s);
    const [grove] = before.scenario.world.places;
    expect(after.scenario).toMatchObject({
      format: 2,
      scripts: before.scenario.scripts,
      world: {
        ...before.scenario.world,
        map: ["HG.", "...", "B.P"],
        places: [{ ...grove, traits: { trees: 3, bees: true } }],
      },
    });
  });

  it("enables the rule that a great tree or rough ground requires", () => {
    const file = applyBrush(applyBrush(new MapFile(DEFAULT_MAP), "Great tree", [0, 0]), "Rough", [0, 1]);
    expect(file.scenario.world.settings).toMatchObject({ greatTrees: true, roughGround: true });
    expect(applyBrush(file, "Erase", [0, 1]).scenario.world.rough).toBeUndefined();
  });

  it("moves Home with its stockpile, and neither painting nor resizing removes it", () => {
    const moved = applyBrush(
      applyBrush(applyBrush(new MapFile(DEFAULT_MAP), "Peaches", [3, 2]), "Home", [5, 6]),
      "Pit",
      [5, 6],
    );
    const small = moved.with(resizeMap(moved.scenario.world, { rows: 3, cols: 3 }));
    expect(findHomePosition(moved.scenario.world)).toEqual([5, 6]);
    expect(small.scenario.world.map).toEqual(["...", "...", "..H"]);
    expect(small.scenario.world.places).toMatchObject([{ at: [2, 2], peaches: { length: 7 } }]);
  });

  it("resets the house rules when a preset is applied", () => {
    const edited = applyBrush(new MapFile(LOOSELY_FORMATTED_MAP), "Bear", [2, 0]);
    const { settings } = edited.with(applyPreset(edited.scenario.world, "adventure")).scenario.world;
    expect(settings).toEqual({ ...PRESETS.adventure, target: 750, roundLimit: 50 });
  });

  it("reports no problem in a bundled puzzle, and removes its par when the game changes", () => {
    for (const name of readdirSync(new URL("puzzles", EXAMPLES))) {
      const file = new MapFile(readFileSync(new URL(`puzzles/${name}`, EXAMPLES), "utf8"));
      expect(validateMap(file.scenario), name).toEqual([]);
      expect(file.with([[["title"], "Mine"]]).scenario.par).toBe(file.scenario.par);
      expect(file.with([[["rules", "roundLimit"], 99]]).scenario.par).toBeUndefined();
    }
  });

  it("yields a valid scenario after random edits of each example", () => {
    const random = Random.fromSeed("edits");
    const names = readdirSync(EXAMPLES).filter((name) => /^(adventure|location|role|map)-/.test(name));
    for (const text of [
      LOOSELY_FORMATTED_MAP,
      ...names.map((name) => readFileSync(new URL(name, EXAMPLES), "utf8")),
    ]) {
      let file = new MapFile(text);
      for (let edit = 0; edit < 40; edit++) {
        const { world } = file.scenario;
        const { rows, cols } = getMapSize(world);
        const at: Position = [random.between(0, rows - 1), random.between(0, cols - 1)];
        const role = random.pick(["hunter", "helper", "smarty"]);
        const movablePlayerIndex = world.players.findIndex((player) => player.role !== "helper");
        const changes = random.pick([
          ...BRUSHES.map((brush) => brush.apply(world, at, BRUSH_OPTIONS)),
          resizeMap(world, { rows: random.between(3, 5), cols: random.between(3, 5) }),
          applyPreset(world, random.pick(["classic", "adventure"])),
          canAddPlayer(world, role) ? addPlayer(world, role) : [],
          movablePlayerIndex < 0 ? [] : createPlayerBrush(movablePlayerIndex).apply(world, at, BRUSH_OPTIONS),
        ]);
        expect(() => (file = file.with(changes)), `${file.text} ${JSON.stringify(changes)}`).not.toThrow();
      }
    }
  });

  it("reports why a map is unwinnable, and the simulation loses it", () => {
    const first = new MapFile(DEFAULT_MAP);
    const erased = applyBrush(first, "Erase", [1, 7]);
    expect([validateMap(first.scenario), simulateWithBots(first.scenario).hasWon]).toEqual([[], true]);
    expect(validateMap(erased.scenario)).toEqual([
      "The team cannot win this map. It holds 20 peaches, and the team needs 30.",
    ]);
    expect(simulateWithBots(erased.scenario)).toMatchObject({ hasWon: false, rounds: 200 });
  });
});

describe("loading a link or a file", () => {
  const hash = encodeMapHash(new MapFile(LOOSELY_FORMATTED_MAP));
  const createHash = (text: string) => `#map=${Buffer.from(gzip(text)).toString("base64url")}`;

  it("round-trips the exact text", async () => {
    expect(decodeMapHash(hash).text).toBe(LOOSELY_FORMATTED_MAP);
    expect(decodeMapHash(`${hash.slice(0, 40)}%0D%0A${hash.slice(40)}`).text).toBe(LOOSELY_FORMATTED_MAP);
    const utf16File = new File([Buffer.from(`\uFEFF${LOOSELY_FORMATTED_MAP}`, "utf16le")], "mine.json");
    expect((await MapFile.read(utf16File)).text).toBe(LOOSELY_FORMATTED_MAP);
  });

  it("reports a truncated link at every truncation point", () => {
    for (let length = "#map=".length; length < hash.length; length++)
      expect(() => decodeMapHash(hash.slice(0, length)), String(length)).toThrow("cut short");
  });

  it.each([
    [`${hash.slice(0, 60)}${hash[60] === "A" ? "B" : "A"}${hash.slice(61)}`, "damaged"],
    [`${hash.slice(0, 60)}!${hash.slice(61)}`, "damaged"],
    [`#map=${"A".repeat(MAX_LINK_LENGTH + 1)}`, "at most 20480 characters"],
    [createHash(" ".repeat(MAX_MAP_BYTES + 1)), "at most 256 KB"],
    [createHash('{ "map": ["...", "...", "..."] }'), "The map has no Home"],
    [createHash('{ "game": "droppy" }'), "a Droppy board"],
  ])("reports the cause of an invalid link: %#", (invalidHash, cause) => {
    expect(() => decodeMapHash(invalidHash)).toThrow(cause);
  });

  it("rejects an image and an oversized file", async () => {
    await expect(MapFile.read(new File(["GIF89a"], "cat.gif"))).rejects.toThrow(
      "cat.gif: This file is not a scenario. It is a picture.",
    );
    await expect(MapFile.read(new File([DEFAULT_MAP.padEnd(MAX_MAP_BYTES + 1)], "big.json"))).rejects.toThrow(
      "at most 256 KB",
    );
  });
});
