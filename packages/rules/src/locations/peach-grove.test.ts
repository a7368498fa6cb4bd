import { describe, expect, it } from "vitest";
import { expectDistribution } from "../testing/statistics";
import { createMap, finder, findGameBySeed, hunter, TestGame } from "../testing/test-game";

const grove = (bees: boolean) => ({
  map: createMap("HG."),
  places: [{ at: [0, 1] as const, peaches: 3, bees, trees: 2 }],
});

describe("G1: a grove", () => {
  it("shows its trees, bees and peaches", () => {
    const fixture = new TestGame({ ...grove(true), players: [hunter()] });
    expect(fixture.getView("ann").tileAt([0, 1])).toMatchObject({
      kind: "grove",
      peaches: 3,
      notes: { trees: 2, bees: true },
    });
  });

  it("never grows back", () => {
    const fixture = new TestGame({ ...grove(false), players: [hunter()] })
      .play("ann", "right, take")
      .closeRounds(500);
    expect(fixture.act("ann", "take")).toBe("nothingHere");
  });

  it("is harmless without bees", () => {
    const fixture = new TestGame({ ...grove(false), players: [hunter()] });
    for (let entry = 0; entry < 20; entry++) fixture.play("ann", "right, left");
    expect(fixture.getSelf("ann").health).toBe(100);
  });
});

describe("G2: bees", () => {
  const countStingsOnEntry = (fixture: TestGame, seat: string, direction = "right") => {
    const before = fixture.getSelf(seat).health;
    return (before - fixture.play(seat, direction).getSelf(seat).health) / 5;
  };

  it.each([
    [1, [1 / 2, 1 / 2]],
    [2, [1 / 4, 2 / 4, 1 / 4]],
    [4, [1 / 16, 4 / 16, 6 / 16, 4 / 16, 1 / 16]],
  ])("on entry %i, that many bees each sting with probability ½, for 5 health", (entry, chances) => {
    expectDistribution(
      (seed) => {
        const fixture = new TestGame({ ...grove(true), seed, players: [hunter()] });
        for (let earlier = 1; earlier < entry; earlier++) fixture.play("ann", "right, left");
        return countStingsOnEntry(fixture, "ann");
      },
      chances,
      1000,
    );
  });

  it("count entries separately for each player and each grove", () => {
    const fixture = new TestGame({ map: createMap("HGG"), players: [hunter(), finder()] });
    fixture.play("ann", "right, right, left").play("fay", "right");
    const entries = (seat: string) =>
      [1, 2].map((col) => fixture.getView(seat).tileAt([0, col])?.notes.entries);
    expect([entries("ann"), entries("fay")]).toEqual([
      [2, 1],
      [1, 0],
    ]);
  });

  it("do not sting a player who stays", () => {
    const fixture = new TestGame({ ...grove(true), players: [hunter({ at: [0, 1] })] }).play(
      "ann",
      "take, wait, drop",
    );
    expect(fixture.closeRounds(20).getSelf("ann").health).toBe(100);
  });
});

describe("G3: after the bees", () => {
  const createGameAfterSting = (health: number) =>
    findGameBySeed(
      (seed) =>
        new TestGame({ ...grove(true), seed, players: [hunter({ health }), finder()] }).play("ann", "right"),
      (fixture) => fixture.getEvents("hurt").length > 0,
    );

  it("a survivor may take peaches and eat them", () => {
    expect(createGameAfterSting(6).play("ann", "take, eat").getSelf("ann")).toMatchObject({
      health: 6,
      peaches: 2,
    });
  });

  it("a player whom they put out may not", () => {
    expect(createGameAfterSting(5).act("ann", "take")).toBe("playingDroppy");
  });
});
