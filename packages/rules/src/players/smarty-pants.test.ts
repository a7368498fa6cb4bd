import { describe, expect, it } from "vitest";
import {
  createMap,
  createPeaches,
  finder,
  hunter,
  smarty,
  TestGame,
  type TestGameOptions,
  thief,
} from "../testing/test-game";

const map = ["H.G...G", "....P..", ".....B."];
const createGameBesideSmarty = (
  other: TestGameOptions["players"][number],
  options: Partial<TestGameOptions> = {},
) => new TestGame({ map, players: [other, smarty({ at: [0, 1] })], ...options });
const getSoldPositions = (fixture: TestGame, buyer: string) =>
  fixture.getSelf("sam").notes.sold?.[buyer] ?? [];

describe("S1: what SmartyPants knows", () => {
  it("is where every grove, pit and den is, but not what lies there", () => {
    const fixture = createGameBesideSmarty(hunter(), { places: [{ at: [0, 6], peaches: 9 }] });
    expect(["grove", "pit", "den"].map((kind) => fixture.getKnownPositions("sam", kind))).toEqual([
      [
        [0, 2],
        [0, 6],
      ],
      [[1, 4]],
      [[2, 5]],
    ]);
    expect(fixture.getView("sam").tileAt([0, 6])).toMatchObject({ peaches: 0, counted: false });
  });
});

describe("S2: its wares", () => {
  it.each([
    ["a Hunter", 6, [], hunter],
    ["a Hunter", 7, [[0, 6]], hunter],
    ["a Finder", 5, [], finder],
    ["a Finder", 6, [[1, 4]], finder],
  ])("%s with %i peaches buys %j: the nearest that it does not know", (_who, peaches, bought, role) => {
    const fixture = createGameBesideSmarty(role({ id: "any", peaches })).play("any", "right");
    expect(getSoldPositions(fixture, "any")).toEqual(bought);
    expect(fixture.getSelf("any").peaches).toBe(bought.length > 0 ? 0 : peaches);
  });

  it("include dens, for a Finder", () => {
    const fixture = createGameBesideSmarty(finder({ peaches: 12 })).play("fay", "right, interact sam");
    expect(fixture.getKnownPositions("fay", "den")).toEqual([[2, 5]]);
  });
});

describe("S3: repeats", () => {
  it("come only once the buyer has bought every location of the kind", () => {
    const fixture = createGameBesideSmarty(hunter({ peaches: 99 })).play(
      "ann",
      "right, interact sam, interact sam, interact sam",
    );
    expect(getSoldPositions(fixture, "ann")).toEqual([
      [0, 6],
      [0, 2],
      [0, 2],
      [0, 6],
    ]);
  });

  it("are tracked separately for each buyer", () => {
    const fixture = new TestGame({
      map,
      players: [hunter({ peaches: 7 }), hunter({ id: "bob", peaches: 7 }), smarty({ at: [0, 1] })],
    });
    fixture.play("sam", "left");
    expect([getSoldPositions(fixture, "ann"), getSoldPositions(fixture, "bob")]).toEqual([
      [[0, 6]],
      [[0, 6]],
    ]);
  });

  it("with nothing of the kind in the world, there is no sale", () => {
    const fixture = createGameBesideSmarty(hunter({ peaches: 9 }), { map: createMap("H.P") }).play(
      "ann",
      "right, interact sam",
    );
    expect(fixture.getSelf("ann").peaches).toBe(9);
  });
});

describe("S4: meeting the Thief", () => {
  it.each([
    ["tom", "right"],
    ["sam", "left"],
  ])("takes all and loses none when %s steps %s", (seat, direction) => {
    const fixture = new TestGame({
      players: [thief({ peaches: createPeaches(1, 2) }), smarty({ at: [0, 1], peaches: createPeaches(9) })],
    });
    fixture.play(seat, direction);
    expect([fixture.getHeldPeaches("sam"), fixture.getHeldPeaches("tom")]).toEqual([[9, 1, 2], []]);
  });

  it("rivalCapacity: spills what it cannot carry", () => {
    const fixture = new TestGame({
      rules: { rivalCapacity: 4 },
      players: [thief({ peaches: 4 }), smarty({ at: [0, 1], peaches: 3 })],
    });
    expect(fixture.play("tom", "right").getPeachesAt([0, 1])).toHaveLength(3);
  });
});

describe("scores: SmartyPants", () => {
  it("scores each peach that it earns once, and none that it picks up", () => {
    const fixture = createGameBesideSmarty(hunter({ peaches: 7 }), {
      places: [{ at: [1, 1], peaches: 5 }],
    }).play("ann", "right");
    fixture.play("sam", "drop").play("ann", "take, interact sam").play("sam", "down, take");
    expect(fixture.getSelf("sam")).toMatchObject({ score: 7, peaches: 12 });
  });

  it.each([
    [14, 1],
    [15, 0],
  ])("with 14 points and a goal of %i it wins %i times, and the game goes on", (smartyGoal, wins) => {
    const fixture = createGameBesideSmarty(hunter({ peaches: 14 }), { rules: { smartyGoal } }).play(
      "ann",
      "right, interact sam",
    );
    expect([fixture.getEvents("reachedGoal").length, fixture.game.ending]).toEqual([wins, undefined]);
    expect(fixture.game.getStandings()[1]).toMatchObject({ score: 14, goal: smartyGoal });
  });
});
