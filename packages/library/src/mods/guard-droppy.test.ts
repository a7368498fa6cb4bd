import { createSeatPlans, DroppyRace, restoreGame } from "@peaches/rules";
import { expect, test } from "vitest";
import { Droppy, runScenario } from "../index";
import { loadMods } from "../testing/mods";

const BOARD = {
  game: "droppy",
  board: [["diamond prize"], ["eggs FOOD"]],
  turnsLeft: 3,
  script: ["shift", "shift"],
};

/** Follows the exercise: items are strings, the board is mutated in place, and nothing is returned. */
class StringItemDroppy extends Droppy {
  handleCaughtItem(item) {
    const [, type] = item.split(" ");
    if (type === "food") this.turnsLeft += 10;
    else this.points += type === "prize" ? 1 : -1;
  }

  shiftAndCatch() {
    const caught = this.board.pop()[this.column];
    this.board.unshift(Array(this.cols).fill(""));
    if (caught) this.handleCaughtItem(caught);
  }
}

test("Droppy accepts items as strings", () => {
  const droppy = new Droppy({ board: [["", "eggs food", null]], turnsLeft: 1 });
  expect(droppy.shiftAndCatch()).toEqual({ description: "eggs", type: "food" });
  droppy.handleCaughtItem("glue PENALTY");
  expect(droppy).toMatchObject({ turnsLeft: 11, points: -1 });
  expect(() => droppy.handleCaughtItem("eggs snack")).toThrow('"snack" is not a type of item');
});

test("runScenario plays Droppy with a replacement that reads items as strings", () => {
  const result = runScenario(BOARD, { mods: [StringItemDroppy] });
  expect(result).toMatchObject({
    points: 1,
    turnsLeft: 13,
    log: ["Player caught eggs", "Player caught diamond"],
  });
  expect(result).toEqual(runScenario(BOARD));
});

function createRace(Class) {
  const { registry, errors } = loadMods([Class]);
  const start = new Droppy({ board: [["star prize"], ["star prize"]] }).save();
  return {
    race: DroppyRace.create(1, createSeatPlans({ catcher: 1 }), registry, { start, isByHand: true }),
    registry,
    errors,
  };
}

test("a replacement is used in a race, and its fields are saved", () => {
  class Streak extends Droppy {
    caught = new Set();
    handleCaughtItem() {
      this.points += 10 * this.caught.add(this.turn).size;
    }
  }
  const { race, registry } = createRace(Streak);
  race.closeRound();
  const resumed = restoreGame(JSON.parse(JSON.stringify(race.save())), registry);
  resumed.closeRound();
  expect(resumed.getStandings()[0].score).toBe(30);
});

test.each([
  [(droppy) => (droppy.points = NaN), "Odd.handleCaughtItem left points at NaN"],
  [(droppy) => (droppy.column = 1), "Odd.handleCaughtItem left column at 1"],
  [(droppy) => droppy.board.pop(), "must leave the board with 2 rows of 1 cells"],
  [(droppy) => (droppy.board[0][0] = "eggs snack"), '"snack" is not a type of item'],
])("a failing override is rolled back, and the built-in method runs: %#", (corrupt, message) => {
  class Odd extends Droppy {
    handleCaughtItem() {
      corrupt(this);
    }
  }
  const { race, errors } = createRace(Odd);
  race.closeRound();
  expect(errors).toEqual([expect.stringContaining(message)]);
  expect(race.getSeatState("catcher-1").droppy).toMatchObject({
    points: 1,
    column: 0,
    board: [[null], [{ type: "prize" }]],
  });
});
