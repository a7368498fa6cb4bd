import {
  createSeatPlans,
  DEFAULT_LINE_UP,
  generateWorld,
  PeachesGame,
  type Position,
  stepsBetween,
} from "@peaches/rules";
import { describe, expect, it } from "vitest";
import { BotDrivers } from "./bot-drivers";
import { BotFixture, createFinder, createHunter, createOpenMap } from "./testing/bot-fixture";
import { playBotTurn } from "./testing/bot-turn";

describe("taking over a seat from a human", () => {
  it("completes the trip from the seat's knowledge, and turns payBears back on", () => {
    const fixture = new BotFixture({
      map: ["H.P.G", ".....", "....."],
      places: [{ at: [0, 4], peaches: 90 }],
      players: [createHunter()],
      people: ["ann"],
    });
    fixture.act("ann", { type: "stance", payBears: false }).walk("ann", "right", "right", "right", "right");
    fixture.people.clear();
    fixture.playUntilEvent("deposited");
    expect(fixture.getEvents("hurt")).toHaveLength(1);
    expect(fixture.getSelf("ann").payBears).toBe(true);
  });

  it("discards the plan that it had before the human took the seat", () => {
    const fixture = new BotFixture({
      map: createOpenMap(15),
      players: [createHunter({ at: [8, 8], health: 60, peaches: 50 })],
    }).playRounds(1);
    fixture.drivers.clearMemory("ann");
    fixture.act("ann", { type: "eat" });
    expect(fixture.playRounds(1).getGoals("ann")).toEqual(["Going Home", "Hunting for peaches"]);
  });
});

describe("a ping", () => {
  const PING_POSITION: Position = [17, 2];
  const createPingFixture = (at: Position, findersHealth = 100) => {
    const fixture = new BotFixture({
      map: createOpenMap(20),
      players: [createHunter({ at: [3, 15] }), createFinder({ at: [10, 4], health: findersHealth })],
    }).playRounds(1);
    fixture.drivers.ping(fixture.game, at);
    return fixture;
  };
  const getResponders = (fixture: BotFixture) =>
    ["ann", "fay"].filter((id) => fixture.getGoals(id).includes("Answering a ping"));

  it("brings only the nearest bot next to the cell", () => {
    const fixture = createPingFixture(PING_POSITION);
    fixture.playUntil(() => stepsBetween(fixture.getSelf("fay").at, PING_POSITION) === 1).playRounds(1);
    expect(getResponders(fixture)).toEqual(["fay"]);
    expect(fixture.getGoals("fay").at(-1)).toBe("Looking for pits");
  });

  it("skips a bot that needs help", () => {
    expect(getResponders(createPingFixture(PING_POSITION, 5).playRounds(2))).toEqual(["ann"]);
  });

  it("is ignored outside the map", () => {
    expect(getResponders(createPingFixture([40, 40]).playRounds(2))).toEqual([]);
  });
});

it("restored drivers continue exactly as the originals do", () => {
  const play = (game: PeachesGame, drivers: BotDrivers) => {
    for (let round = 0; round < 80; round++) {
      for (const seat of game.getTurnOrder()) playBotTurn(drivers, game, seat);
      game.closeRound();
    }
    return JSON.stringify([game.save(), drivers.save()]);
  };
  const seats = createSeatPlans(DEFAULT_LINE_UP);
  const game = PeachesGame.create(
    generateWorld({ seed: 3, preset: "adventure", difficulty: "normal", seats }),
  );
  const drivers = new BotDrivers(3);
  const [savedGame, savedDrivers] = JSON.parse(play(game, drivers));
  const resumed = play(PeachesGame.restore(savedGame), new BotDrivers(3, savedDrivers));
  expect(JSON.parse(resumed)).toEqual(JSON.parse(play(game, drivers)));
});

it.each([
  [null, 12],
  [4, 9],
])("with botPauseEvery %s, a Hunter's bot takes %i steps in 12 rounds", (botPauseEvery, stepCount) => {
  const fixture = new BotFixture({
    format: 2,
    rules: { botPauseEvery },
    map: createOpenMap(30),
    players: [createHunter()],
  });
  expect(fixture.playRounds(12).getTrail("ann")).toHaveLength(stepCount);
});
