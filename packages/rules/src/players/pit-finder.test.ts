import { describe, expect, it } from "vitest";
import { createMap, finder, hunter, TestGame, thief } from "../testing/test-game";
import { FINDER_POINTS } from "../engine/scoring";

/** Fay has fallen into both pits, and stands at [0, 3] with the other player below her. */
const createGameAfterTwoFalls = (other: ReturnType<typeof hunter>) =>
  new TestGame({ map: createMap("HPP."), players: [finder(), { ...other, at: [1, 3] }] }).play(
    "fay",
    "right, right, right",
  );

describe("N1: finding pits", () => {
  it("remembers each, and which it has yet to report", () => {
    const fixture = createGameAfterTwoFalls(hunter());
    expect(fixture.getSelf("fay").notes.unreported).toEqual([
      [0, 1],
      [0, 2],
    ]);
    fixture.play("fay", "left");
    expect([fixture.getSelf("fay").notes.unreported, fixture.getKnownPositions("fay", "pit")]).toEqual([
      [],
      [
        [0, 1],
        [0, 2],
      ],
    ]);
  });
});

describe("N2: selling pits", () => {
  it.each([
    [4, [], 0],
    [5, [[0, 2]], 5],
  ])("a Hunter with %i peaches learns %j, and pays %i", (peaches, pits, paid) => {
    const fixture = createGameAfterTwoFalls(hunter({ peaches })).play("ann", "up");
    expect([fixture.getKnownPositions("ann", "pit"), fixture.getSelf("fay").peaches]).toEqual([pits, paid]);
  });

  it("sells only pits that the Hunter does not know", () => {
    const fixture = createGameAfterTwoFalls(hunter({ peaches: 20 })).play(
      "ann",
      "up, interact fay, interact fay",
    );
    expect([fixture.getKnownPositions("ann", "pit").length, fixture.getSelf("ann").peaches]).toEqual([2, 10]);
  });

  it("sells to no other role", () => {
    const fixture = createGameAfterTwoFalls(finder({ id: "flo", peaches: 9 })).play(
      "flo",
      "up, interact fay",
    );
    expect(fixture.getEvents("sold")).toEqual([]);
  });

  it("W6: a weak Finder spills the payment that it cannot carry", () => {
    const fixture = createGameAfterTwoFalls(hunter({ peaches: 20 }))
      .play("ann", "buyAdvice off, up, drop 8")
      .play("fay", "take");
    fixture.play("ann", "interact fay");
    expect([fixture.getSelf("fay").peaches, fixture.getPeachesAt([0, 3]).length]).toEqual([10, 3]);
  });
});

describe("wrongFlagCost", () => {
  const createGameWithFlags = (health = 100, wrongFlagCost: number | null = 10) =>
    new TestGame({
      rules: { wrongFlagCost },
      map: ["HP.", "B..", "..."],
      players: [finder({ health }), hunter(), thief()],
    });

  it("finds a pit without a fall, so that the next fall is a first one", () => {
    const fixture = createGameWithFlags().play("fay", "flag right, flag right");
    expect([fixture.getKnownPositions("fay", "pit"), fixture.getSelf("fay").health]).toEqual([[[0, 1]], 100]);
    expect(fixture.play("fay", "right").getSelf("fay").at).toEqual([0, 1]);
  });

  it.each([
    [100, 90],
    [11, 1],
    [10, 1],
    [1, 1],
  ])("takes %i health to %i for anything else, a den included", (health, after) => {
    const fixture = createGameWithFlags(health).play("fay", "flag down");
    expect([fixture.getSelf("fay").health, fixture.getKnownPositions("fay", "den")]).toEqual([after, []]);
  });

  it("is for Finders, inside the world, where the rule is on", () => {
    expect(createGameWithFlags().act("ann", "flag right")).toBe("wrongRole");
    expect(createGameWithFlags().act("fay", "flag up")).toBe("edge");
    expect(createGameWithFlags(100, null).act("fay", "flag right")).toBe("noFlags");
  });
});

describe("scores: a Finder", () => {
  it("adds deposits, first reports and sales", () => {
    const fixture = createGameAfterTwoFalls(hunter({ peaches: 5 }))
      .play("ann", "up")
      .play("fay", "left, drop");
    expect(fixture.getSelf("fay").score).toBe(5 + 2 * FINDER_POINTS.firstReport + FINDER_POINTS.sale);
  });

  it("scores nothing for a pit that was reported before", () => {
    const fixture = new TestGame({ map: createMap("HP."), players: [finder(), finder({ id: "flo" })] });
    fixture.play("flo", "right").play("fay", "right, left, down, up").play("flo", "left");
    expect([fixture.getSelf("fay").score, fixture.getSelf("flo").score]).toEqual([
      FINDER_POINTS.firstReport,
      0,
    ]);
  });
});
