import { expect, it } from "vitest";
import { PeachesGame } from "../game/peaches-game";
import { roundTripJson } from "../testing/random-play";
import stored from "../testing/rescue-4937042.json";
import { createStockpile, finder, helperSeat, hunter, TestGame } from "../testing/test-game";

/** The moves that release 4937042 played before it saved `stored`. */
const expected = roundTripJson(
  new TestGame({
    rules: { callPatience: 9, stepsPerFatigue: 5 },
    map: ["HP.", "B..", "..."],
    places: [createStockpile(10)],
    players: [finder({ peaches: 2 }), hunter({ health: 9, at: [2, 2] }), helperSeat()],
  })
    .play("fay", "drop, right, left")
    .play("ann", "call")
    .play("hal", "down")
    .game.save(),
);

function migrate(saved) {
  const { world, ...game } = roundTripJson(PeachesGame.restore(saved).save());
  return { ...game, world: { ...world, behaviourVersion: expected.world.behaviourVersion } };
}

// A den that has only ever mauled a player has a count of 0 for it, which the releases did not store.
delete expected.world.locations[2].visits;

it("restores a rescue saved by release 4937042", () => {
  expect(migrate(stored)).toEqual(expected);
});

it("restores a rescue saved by release 9b23c29", () => {
  const saved = roundTripJson(stored);
  const { locations, players } = saved.world;
  const [home, pit, den] = locations;
  const [fay, ann, helper] = players;
  const calls = [{ caller: "ann", helper: "helper-1" }];
  home.memory = { deposits: [["fay", 2]], reportedPits: [[0, 1]], helpersHazards: [[1, 0]], calls };
  pit.memory = ["fay"];
  den.memory = [];
  fay.memory = { steps: 2, credited: [10, 11], owed: 0, unreported: [], points: 10 };
  ann.memory = { steps: 0, credited: [], owed: 0 };
  helper.memory = { caller: "ann", sentIn: 4, stage: "delivering", delivered: false };
  delete saved.world.calls;
  delete saved.world.seats[2].memory.errand;
  expect(migrate(saved)).toEqual(expected);
});

it("defaults a missing setting to its Classic value", () => {
  const saved = roundTripJson(stored);
  delete saved.world.settings.maxHealth;
  expect(PeachesGame.restore(saved).world.settings.maxHealth).toBeNull();
});
