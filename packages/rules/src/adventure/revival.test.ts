import { describe, expect, it } from "vitest";
import type { Settings } from "../settings";
import {
  createMap,
  createPeaches,
  createStockpile,
  HOME,
  hunter,
  TestGame,
  thief,
} from "../testing/test-game";
import { REVIVAL } from "./revival";

const { stockpileCost, roundsOffPerPoint } = REVIVAL;

/** The player starts in a pit, and the adjacent bear puts it out in round 1. */
const createGameAfterMauling = (rules: Partial<Settings>, { role = hunter, stock = 0 } = {}) =>
  new TestGame({
    rules,
    map: createMap("HPB"),
    places: [createStockpile([{ count: stock }, ...createPeaches(1)])],
    players: [role({ id: "any", at: [0, 1], health: 1 })],
  }).play("any", "right");

describe("reviveAfter", () => {
  it.each([hunter, thief])(
    "revives a player at its start cell after that many rounds, without entering the cell",
    (role) => {
      const fixture = createGameAfterMauling({ reviveAfter: 5 }, { role }).closeRounds(4);
      expect(fixture.getSelf("any")).toMatchObject({ status: "out", wakesAt: 6 });
      expect(fixture.game.ending).toBeUndefined();
      expect(fixture.closeRounds(1).getSelf("any")).toMatchObject({
        status: "active",
        at: [0, 1],
        health: REVIVAL.health,
      });
    },
  );

  it.each([
    ["the oldest of the stockpile, for the team", hunter, stockpileCost, [1]],
    ["what there is", hunter, 2, []],
    ["nothing for a rival", thief, 2, [5, 5, 1]],
  ])("uses %s, and counts it as eaten", (_what, role, stock, left) => {
    const fixture = createGameAfterMauling({ reviveAfter: 1 }, { role, stock }).closeRounds(1);
    expect([fixture.getPeachesAt(HOME), fixture.game.world.eaten]).toEqual([left, stock + 1 - left.length]);
  });

  it("is off in Classic", () => {
    expect(createGameAfterMauling({}, { role: thief }).closeRounds(500).getStatus("any")).toBe("out");
  });
});

describe("droppyRewards: earlier revival", () => {
  it.each([
    [true, 2, 81 - 2 * roundsOffPerPoint],
    [true, -2, 81],
    [false, 2, 81],
  ])("when %s, %i points make it round %i", (droppyRewards, points, wakesAt) => {
    expect(
      createGameAfterMauling({ reviveAfter: 80, droppyRewards })
        .addSideGamePoints("any", points)
        .getSelf("any").wakesAt,
    ).toBe(wakesAt);
  });

  it("revives at the end of the round once the points cover the delay", () => {
    const fixture = createGameAfterMauling({ reviveAfter: 80, droppyRewards: true }).addSideGamePoints(
      "any",
      80,
    );
    expect(fixture.closeRounds(1).getStatus("any")).toBe("active");
  });
});
