import { describe, expect, it } from "vitest";
import { createMap, finder, HOME, hunter, smarty, TestGame, thief } from "../testing/test-game";

const map = createMap("H.P.");

describe("P1: a fall", () => {
  it("takes half the health, rounded down, and never the last", () => {
    const fixture = new TestGame({ map: createMap("HPPPPPPPPP"), players: [hunter()] });
    const healths = Array.from({ length: 9 }, () => fixture.play("ann", "right").getSelf("ann").health);
    expect(healths).toEqual([50, 25, 13, 7, 4, 2, 1, 1, 1]);
  });
});

describe("P2: a first fall", () => {
  it("leaves the player in the pit, free to take its peaches and walk on", () => {
    const fixture = new TestGame({
      map,
      places: [{ at: [0, 2], peaches: 3 }],
      players: [hunter({ at: [0, 1] })],
    });
    expect(fixture.play("ann", "right, take, right").getSelf("ann")).toMatchObject({
      at: [0, 3],
      peaches: 3,
      health: 50,
    });
  });

  it("is tracked separately for each player", () => {
    const fixture = new TestGame({ map, players: [hunter({ at: [0, 1] }), finder({ at: [0, 1] })] });
    expect(fixture.play("ann", "right").play("fay", "right").getSelf("fay").at).toEqual([0, 2]);
  });
});

describe("P3: a later fall", () => {
  const fallTwice = "right, right, left";

  it.each([hunter, thief, smarty])("carries anyone Home, and halves their health once", (role) => {
    const fixture = new TestGame({ map, players: [role({ id: "any", at: [0, 1] })] }).play("any", fallTwice);
    expect(fixture.getSelf("any")).toMatchObject({ at: HOME, health: 25 });
    expect(fixture.play("any", "right, right").getSelf("any")).toMatchObject({ at: HOME, health: 13 });
  });

  it("counts as entering Home", () => {
    const fixture = new TestGame({ map, players: [finder({ at: [0, 1] })] }).play("fay", fallTwice);
    expect(fixture.getView("fay").home.reportedPits).toBe(1);
  });

  it("spills the excess into the stockpile", () => {
    const fixture = new TestGame({ map, players: [hunter({ at: [0, 1], peaches: 60 })] }).play(
      "ann",
      fallTwice,
    );
    expect(fixture.getView("ann").home).toMatchObject({ stockpile: 35, deposits: { ann: 35 } });
    expect(fixture.getPeachesAt([0, 2])).toEqual([]);
  });

  it("meets nobody, in the pit or at Home", () => {
    const fixture = new TestGame({
      map,
      players: [hunter({ at: [0, 1], peaches: 9 }), thief(), thief({ id: "tim", at: [1, 2] })],
    });
    fixture.play("ann", "right, right").play("tim", "up").play("ann", "left");
    expect(fixture.getEvents("stole")).toEqual([]);
  });
});
