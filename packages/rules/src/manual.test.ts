import { describe, expect, it } from "vitest";
import { DROPPY_BOARD } from "./droppy/seeded-board";
import { STAR_THRESHOLDS } from "./daylight";
import { createSeatPlans, DEFAULT_LINE_UP } from "./game/line-up";
import { CLASSIC_WORLD } from "./generator/classic-terrain";
import { generateWorld } from "./generator/generator";
import { CROP_MULTIPLE } from "./generator/world-parameters";
import { MIN_TIP_PEACHES } from "./adventure/smarty-offers";
import { LARGEST_BASKET } from "./adventure/dispatch";
import { DARK_DAMAGE, DUSK_WARNING_ROUNDS } from "./adventure/dusk";
import { LAMENESS_DAMAGE_INTERVAL } from "./adventure/lameness";
import { MAX_LOAD, MIN_LOAD, PICKER_RESERVE } from "./adventure/loads";
import { FINDER_POINTS } from "./engine/scoring";
import { type PeachesScenario, SCENARIO_LIMITS } from "../../scenario/src/scenario";
import { parseScenario } from "../../scenario/src/file/parse-scenario";
import { runPeachesScenario } from "../../scenario/src/run/run-peaches";
import { FIRST_ADVENTURE, PRESETS, type Settings } from "./settings";
import { findTable, readManualPage } from "./testing/manual";
import { DASH_TURNS, LANTERN_ROUNDS, priceOf, WARES } from "./wares";
import { FIRST_AID, RESCUE_POINTS } from "./engine/helper-seat";
import { DARK_SIGHT_RANGE } from "./engine/sight";
import { REVIVAL } from "./adventure/revival";

const COLUMNS = ["classic", "adventure"] as const;

describe("docs/rules.md", () => {
  const page = readManualPage("rules.md");

  it("lists every setting of both presets, and of the first Adventure", () => {
    const names = Object.keys(PRESETS.classic) as (keyof Settings)[];
    expect(findTable(page, "setting").map((row) => row.slice(0, 4))).toEqual(
      names.map((name) => [
        `\`${name}\``,
        ...COLUMNS.map((preset) => String(PRESETS[preset][name])),
        String(FIRST_ADVENTURE[name]),
      ]),
    );
  });

  it("lists the dimensions of both generated worlds", () => {
    COLUMNS.forEach((preset, column) => {
      const { map, places } = generateWorld({
        seed: 1,
        preset,
        difficulty: "normal",
        seats: createSeatPlans(DEFAULT_LINE_UP),
      });
      const figures = [
        map.length,
        places[0].peaches.length,
        places.filter(({ traits }) => traits?.great).length,
      ];
      expect(findTable(page, "world").map((row) => Number(row[column + 1]))).toEqual(figures);
    });
  });

  it("lists the price of every ware", () => {
    expect(findTable(page, "ware").map(([ware, price]) => [ware, Number(price)])).toEqual(
      WARES.map((ware) => [ware, priceOf(ware, {})]),
    );
  });

  it.each([
    `plus ${FINDER_POINTS.firstReport} for each pit that it is first to report and ${FINDER_POINTS.sale} for`,
    `${RESCUE_POINTS.base} for a rescue`,
    `bonus of ${RESCUE_POINTS.speedBonus} that shrinks by 1 every ${RESCUE_POINTS.roundsPerPoint} rounds`,
    `${DROPPY_BOARD.cols} columns and ${DROPPY_BOARD.rows} rows, and starts with ${DROPPY_BOARD.turns} turns`,
    `stops at turn ${DROPPY_BOARD.lastFoodTurn}.`,
    `with ${REVIVAL.health} health. Waking a team member eats up to ${REVIVAL.stockpileCost} of`,
    `adds ${FIRST_AID.perPoint} health of first aid to the next basket, up to ${FIRST_AID.max}.`,
    `shortens the wait by ${REVIVAL.roundsOffPerPoint} rounds`,
    `holds ${CROP_MULTIPLE} times the peaches`,
    `${DUSK_WARNING_ROUNDS} rounds' warning. In the dark you see ${DARK_SIGHT_RANGE} cell away, and the team loses ${DARK_DAMAGE} health`,
    `a second with ${Math.round(100 * STAR_THRESHOLDS[0])}% of the day left, and a third with ${Math.round(100 * STAR_THRESHOLDS[1])}%`,
    `also loses 1 health ${LAMENESS_DAMAGE_INTERVAL === 1 ? "a round" : `every ${LAMENESS_DAMAGE_INTERVAL} rounds`}`,
    `a basket of 1 to ${LARGEST_BASKET}.`,
    `who keeps ${PICKER_RESERVE} peaches`,
    `takes ${MIN_LOAD} or more at a time, and carries up to ${MAX_LOAD}.`,
    `stash of ${MIN_TIP_PEACHES} peaches or more`,
    `in each of ${DASH_TURNS} rounds`,
    `wait ${LANTERN_ROUNDS} rounds. Each costs ${priceOf("lantern", { lanterns: 1 }) - priceOf("lantern", {})} more`,
    `${CLASSIC_WORLD.groves} groves of 20 to 60 peaches, ${CLASSIC_WORLD.pits} pits and ${CLASSIC_WORLD.dens} dens`,
  ])("contains: %s", (text) => {
    expect(page.includes(text)).toBe(true);
  });
});

describe("docs/scenarios.md", () => {
  const page = readManualPage("scenarios.md");

  it("shows the actual result of its example", () => {
    const [example = "", shown = ""] = page.match(/(?<=```json\n)[^`]+/g) ?? [];
    const { result } = runPeachesScenario(parseScenario(example, "example") as PeachesScenario, () => ({
      takeTurn: () => undefined,
    }));
    expect(JSON.parse(shown)).toEqual(result);
  });

  it("lists every limit that limits.md does not", () => {
    const { fileSize: _fileSize, nesting: _nesting, ...limits } = SCENARIO_LIMITS;
    expect(findTable(page, "what").map(([, max]) => max)).toEqual(
      Object.values(limits).map((max) => max.toLocaleString("en")),
    );
  });
});
