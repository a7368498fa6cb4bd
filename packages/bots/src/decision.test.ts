import { normalizeDecision, Random, type View } from "@peaches/rules";
import { expect, it } from "vitest";
import { BotDrivers } from "./bot-drivers";
import { HunterBot } from "./roles/hunter-bot";
import type { Situation } from "./situation";
import { BotFixture, createHunter, createOpenMap } from "./testing/bot-fixture";
import { playBotTurn } from "./testing/bot-turn";
import { createLazyDecision } from "./decision";

const createLoadedFixture = (peaches = 54) =>
  new BotFixture({
    map: createOpenMap(8, { P: [[0, 1]] }),
    players: [createHunter({ at: [0, 2], peaches })],
  }).revealPlaces("ann", [0, 1]);

const GOING_HOME = {
  intent: { type: "move", direction: "down" },
  goal: "Going Home",
  reason: "Carrying 54, going Home round 1 pit",
  path: [
    [1, 2],
    [1, 1],
    [1, 0],
    [0, 0],
  ],
};

function createPlainView(view: View): View {
  const { rows, cols, settings, seat, role, round, home, you, players, droppy } = view;
  return {
    ...{ rows, cols, settings, seat, role, round, home, you, players, droppy },
    tileAt: (at) => view.tileAt(at),
    cluesAt: (at) => view.cluesAt(at),
    places: () => view.places(),
  };
}

it("decide returns plain data, for the game's view and for any other implementation of View", () => {
  const view = createLoadedFixture().game.getView("ann");
  for (const seen of [view, createPlainView(view)])
    expect({ ...new HunterBot().decide(seen, {}, Random.fromSeed(1)) }).toEqual(GOING_HOME);
});

it("a lazy reason describes the state at decision time, even when it is read later", () => {
  const fixture = createLoadedFixture();
  const decision = new HunterBot().decide(
    fixture.game.getView("ann"),
    {},
    Random.fromSeed(1),
    createLazyDecision,
  );
  fixture.playUntilEvent("deposited");
  expect(normalizeDecision(decision)).toEqual(GOING_HOME);
});

it("keeps a goal that an older save stores only as a caption", () => {
  const getNextGoal = (goal: string) => {
    const drivers = new BotDrivers(1, {
      random: Random.fromSeed(1).save(),
      memories: [["ann", { round: 0, goal }]],
    });
    return playBotTurn(drivers, createLoadedFixture(3).game, "ann").at(-1)?.decision.goal;
  };
  expect([getNextGoal("Going Home"), getNextGoal("Resting")]).toEqual(["Going Home", "Hunting for peaches"]);
});

it("keeps a goal that a subclass gives only as a caption", () => {
  class CaptionOnlyBot extends HunterBot {
    protected override work(situation: Situation) {
      return situation.wait("Going Home", "Homesick");
    }
  }
  const [view, memory] = [createLoadedFixture(3).game.getView("ann"), {}];
  const decide = () => new CaptionOnlyBot().decide(view, memory, Random.fromSeed(1)).intent.type;
  expect([decide(), decide()]).toEqual(["wait", "move"]);
});
