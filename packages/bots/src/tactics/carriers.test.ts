import type { Position } from "@peaches/rules";
import { expect, it } from "vitest";
import {
  BotFixture,
  type BotFixtureSetup,
  createFinder,
  createHunter,
  createOpenMap,
} from "../testing/bot-fixture";

const FAR: Position = [0, 16];

const createFixture = (players: BotFixtureSetup["players"], people: string[] = []) =>
  new BotFixture({
    format: 2,
    rules: { carrierLoad: 20 },
    map: createOpenMap(18),
    places: [{ at: [0, 0], peaches: 20 }],
    players: [...players, { id: "hal", role: "helper" }],
    people,
  });

it("a Hunter with a full load calls, meets its carrier on the way, and does not walk Home", () => {
  const fixture = createFixture([createHunter({ at: FAR, peaches: 100 })]).playUntilEvent("deposited");
  expect(fixture.getEvents("called")).toMatchObject([{ player: "ann", isForLoad: true }]);
  expect(fixture.getEvents("deposited")).toMatchObject([{ player: "ann", count: 97 }]);
  expect(fixture.getTrail("ann")).not.toContainEqual([0, 0]);
});

it("a Hunter near Home calls for no carrier", () => {
  const fixture = createFixture([createHunter({ at: [0, 4], peaches: 100 })]).playUntilEvent("deposited");
  expect(fixture.getEvents("called")).toEqual([]);
});

it("a Helper answers the larger load before the older call, and no call from beside Home", () => {
  const fixture = createFixture(
    [
      createHunter({ id: "bo", at: [0, 2], peaches: 100 }),
      createFinder({ at: [16, 0], peaches: 20 }),
      createHunter({ at: FAR, peaches: 90 }),
    ],
    ["bo", "fay", "ann"],
  );
  for (const seat of fixture.people) fixture.act(seat, { type: "call" });
  expect(fixture.playRounds(1).getEvents("dispatched")).toMatchObject([{ caller: "ann", isForLoad: true }]);
});
