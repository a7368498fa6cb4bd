import { describe, expect, it } from "vitest";
import { Peach } from "./peach";
import { createMap, createPeaches, finder, hunter, smarty, TestGame, thief } from "../testing/test-game";

describe("W5: taking and dropping", () => {
  const createGameOnPile = () =>
    new TestGame({
      places: [{ at: [1, 1], peaches: createPeaches(1, 2, 3) }],
      players: [hunter({ at: [1, 1], peaches: createPeaches(9, 8) })],
    });

  it.each([
    ["take", [9, 8, 1, 2, 3], []],
    ["take 2", [9, 8, 1, 2], [3]],
    ["take 99", [9, 8, 1, 2, 3], []],
    ["drop", [], [1, 2, 3, 9, 8]],
    ["drop 1", [8], [1, 2, 3, 9]],
    ["drop 99", [], [1, 2, 3, 9, 8]],
    ["drop 1, take, drop 2", [2, 3, 9], [8, 1]],
  ])("%s moves the oldest first", (commands, held, lying) => {
    const fixture = createGameOnPile().play("ann", commands);
    expect([fixture.getHeldPeaches("ann"), fixture.getPeachesAt([1, 1])]).toEqual([held, lying]);
  });

  it.each([
    ["wait", "take 0", "noCount"],
    ["wait", "drop 0", "noCount"],
    ["take", "take", "nothingHere"],
    ["drop", "drop", "noPeaches"],
  ])("after %s, %s would move nothing and is refused", (before, command, code) => {
    expect(createGameOnPile().play("ann", before).act("ann", command)).toBe(code);
  });
});

describe("W6: exceeding capacity", () => {
  it("spills the newest peaches immediately", () => {
    const fixture = new TestGame({
      players: [
        hunter({
          at: [1, 1],
          health: 50,
          peaches: [{ ripeness: 1, bad: true }, { count: 25 }, ...createPeaches(8, 9)],
        }),
      ],
    });
    fixture.play("ann", "eat 1");
    expect([fixture.getSelf("ann").peaches, fixture.getPeachesAt([1, 1])]).toEqual([25, [8, 9]]);
  });

  it("applies to the initial peaches", () => {
    const fixture = new TestGame({ players: [hunter({ at: [1, 1], peaches: 101 })] });
    expect([fixture.getSelf("ann").peaches, fixture.getPeachesAt([1, 1])]).toEqual([100, [5]]);
  });

  it.each([finder, smarty, thief])("sets no limit on other roles", (role) => {
    expect(new TestGame({ players: [role({ id: "any", peaches: 5000 })] }).getSelf("any").peaches).toBe(5000);
  });
});

describe("W7: being out", () => {
  it.each([
    [26, { status: "active", health: 1, peaches: 1 }, []],
    [25, { status: "out", health: 0, peaches: 0 }, [5]],
    [3, { status: "out", health: 0, peaches: 0 }, [5]],
  ])("mauled with %i health, a player is %j", (health, state, lying) => {
    const fixture = new TestGame({ map: createMap("HB."), players: [hunter({ health, peaches: 1 })] }).play(
      "ann",
      "right",
    );
    expect(fixture.getSelf("ann")).toMatchObject(state);
    expect(fixture.getPeachesAt([0, 1])).toEqual(lying);
  });

  it("ignores further world intents", () => {
    const fixture = new TestGame({ map: createMap("HB."), players: [hunter({ health: 1 }), finder()] });
    fixture.play("ann", "right, left");
    expect(fixture.getSelf("ann").at).toEqual([0, 1]);
    expect(fixture.act("ann", "call")).toBe("playingDroppy");
  });
});

describe("F1: peaches", () => {
  it("order by ripeness, good or bad", () => {
    const peaches = [new Peach(7), new Peach(10, true), new Peach(2)];
    expect(peaches.sort((a, b) => a.compareTo(b)).map(({ ripeness }) => ripeness)).toEqual([2, 7, 10]);
  });
});

describe("F2: eating", () => {
  const peaches = [{ ripeness: 3 }, { ripeness: 8, bad: true }, { ripeness: 8 }];

  it.each([
    ["eat", 92, [3, 8]],
    ["eat, eat", 100, [3]],
    ["eat 3", 103, [-8, 8]],
  ])("%s leaves %i health and %j", (commands, health, held) => {
    const fixture = new TestGame({ players: [hunter({ peaches })] }).play("ann", commands);
    expect([fixture.getSelf("ann").health, fixture.getHeldPeaches("ann")]).toEqual([health, held]);
  });

  it("is refused without a matching peach", () => {
    const fixture = new TestGame({ players: [hunter({ peaches }), finder()] });
    expect([fixture.act("ann", "eat 4"), fixture.act("fay", "eat")]).toEqual(["noSuchPeach", "noPeaches"]);
  });

  it.each([
    [94, undefined, 99],
    [99, undefined, 100],
    [100, "fullHealth", 100],
    [120, "fullHealth", 120],
  ])("maxHealth 100: with %i health the refusal is %s, and health is %i", (health, refusal, after) => {
    const fixture = new TestGame({ rules: { maxHealth: 100 }, players: [hunter({ health, peaches: 1 })] });
    expect([fixture.act("ann", "eat"), fixture.getSelf("ann").health]).toEqual([refusal, after]);
  });
});

describe("U1 and N3: loads", () => {
  it.each([
    ["U1", 50, 100, hunter],
    ["U1", 49, 25, hunter],
    ["N3", 30, 500, finder],
    ["N3", 29, 10, finder],
  ])("%s: with %i health, takes %i of 500", (_rule, health, load, role) => {
    const fixture = new TestGame({
      places: [{ at: [1, 1], peaches: 500 }],
      players: [role({ id: "any", at: [1, 1], health })],
    });
    expect(fixture.play("any", "take").getSelf("any").peaches).toBe(load);
    expect(fixture.act("any", "take")).toBe(load < 500 ? "full" : "nothingHere");
  });
});

describe("rivalCapacity", () => {
  it.each([smarty, thief])("limits what a rival takes", (role) => {
    const fixture = new TestGame({
      rules: { rivalCapacity: 40 },
      places: [{ at: [1, 1], peaches: 41 }],
      players: [role({ id: "any", at: [1, 1] })],
    });
    expect(fixture.play("any", "take").getSelf("any").peaches).toBe(40);
  });
});
