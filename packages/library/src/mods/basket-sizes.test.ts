import { BotDrivers } from "@peaches/bots";
import { createRunner, createSeatPlans, Home, PeachesGame, PRESETS } from "@peaches/rules";
import { expect, onTestFinished, test, vi } from "vitest";
import { loadMods } from "../testing/mods";
import { REFERENCES } from "../testing/solutions";

const createHome = (getSize) =>
  class extends Home {
    callForHelp(player, location, basketSize = 5) {
      super.callForHelp(player, location, getSize(basketSize, this, player));
    }
  };

function createGame(HomeClass) {
  const { registry, errors } = loadMods([HomeClass]);
  const map = ["H....", ".....", "....."];
  const players = createSeatPlans({ hunter: 1, helper: 1 });
  const plan = {
    seed: 1,
    settings: PRESETS.adventure,
    map,
    places: [{ at: [0, 0], peaches: Array(30).fill({ ripeness: 10, bad: false }) }],
    players,
  };
  return { game: PeachesGame.create(plan, registry), registry, errors };
}

test.each([
  ["packs any size", REFERENCES.home, undefined],
  ["always packs 3", createHome(() => 3), [3]],
  ["packs at most 4", createHome((size) => Math.min(size, 4)), [1, 2, 3, 4]],
  ["packs half of its stockpile", createHome((_size, home) => Math.floor(home.stockpile / 2)), []],
  ["packs by the caller's health", createHome((_size, _home, caller) => 12 - caller.health), []],
  ["throws", createHome(() => null.size), []],
])("the view of a Home that %s has its basket sizes, after a restore too", (_title, HomeClass, expected) => {
  const { game, registry, errors } = createGame(HomeClass);
  for (const each of [game, PeachesGame.restore(game.save(), registry)])
    expect(each.getView("helper-seat-1").home.basketSizes).toEqual(expected);
  expect(errors).toEqual([]);
});

test("finding the sizes of a Home prints nothing from its callForHelp", () => {
  const log = vi.spyOn(console, "log");
  onTestFinished(() => log.mockRestore());
  loadMods([createHome((size) => (console.log("Called"), size))]).registry.getBasketSizes();
  expect(log).not.toHaveBeenCalled();
});

test("the Helper bot requests, and names in its reason, the size that Home packs", () => {
  const { game } = createGame(createHome(() => 3));
  const hunter = game.world.getPlayer("hunter-1");
  hunter.setLocation(game.world.location([2, 4]));
  hunter.setHealth(5);
  const bots = new BotDrivers(1);
  const runner = createRunner(game, { bots });
  const acts = [];
  runner.onMove(({ act }) => act && acts.push(act));
  for (let round = 0; round < 3; round++) runner.playRound();
  const answer = acts.find(({ intent }) => intent.type === "answer");
  expect(answer.intent.basket).toBe(3);
  expect(answer.decision.reason).toContain("Home packs 3 peaches");
});
