import { describe, expect, it } from "vitest";
import { createMap, createPeaches, finder, hunter, smarty, TestGame, thief } from "../testing/test-game";

const map = createMap("HBB");

describe("B1 and B2: entering a den", () => {
  it.each([
    ["B1", "on", 2, { health: 100, peaches: 0 }],
    ["B1", "on", 3, { health: 100, peaches: 1 }],
    ["B2", "on", 1, { health: 75, peaches: 1 }],
    ["B2", "off", 3, { health: 75, peaches: 3 }],
  ])("%s: payBears %s with %i peaches leaves %j", (_rule, stance, peaches, after) => {
    const fixture = new TestGame({ map, players: [hunter({ peaches })] }).play(
      "ann",
      `payBears ${stance}, right`,
    );
    expect(fixture.getSelf("ann")).toMatchObject(after);
    expect(fixture.getPeachesAt([0, 1])).toEqual([]);
  });

  it.each([hunter, finder, smarty, thief])("B1: the toll is the oldest two, whoever pays", (role) => {
    const fixture = new TestGame({ map, players: [role({ id: "any", peaches: createPeaches(9, 1, 5) })] });
    expect(fixture.play("any", "right").getHeldPeaches("any")).toEqual([5]);
  });

  it("B2: a mauling does not befriend the bear", () => {
    expect(
      new TestGame({ map, players: [hunter()] }).play("ann", "right, left, right").getSelf("ann").health,
    ).toBe(50);
  });
});

describe("B3: a bear that was paid", () => {
  const createGameAfterToll = () =>
    new TestGame({ map, players: [hunter({ peaches: 4 }), finder()] }).play("ann", "right, left");

  it.each(["on", "off"])("never charges or attacks that player again, with payBears %s", (stance) => {
    expect(createGameAfterToll().play("ann", `payBears ${stance}, right`).getSelf("ann")).toMatchObject({
      health: 100,
      peaches: 2,
    });
  });

  it("has no effect on other bears or other players", () => {
    const fixture = createGameAfterToll().play("ann", "right, right").play("fay", "right");
    expect([fixture.getSelf("ann").peaches, fixture.getSelf("fay").health]).toEqual([0, 75]);
  });
});
