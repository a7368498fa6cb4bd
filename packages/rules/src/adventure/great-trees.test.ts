import { describe, expect, it } from "vitest";
import {
  createMap,
  createStockpile,
  finder,
  helperSeat,
  hunter,
  TestGame,
  type TestGameOptions,
  thief,
} from "../testing/test-game";

const TREE = [0, 6] as const;
const beside = { at: [0, 5] } as const;

/** Ann stands under the tree. */
const createGame = (...others: TestGameOptions["players"]) =>
  new TestGame({
    rules: { greatTrees: true, duskRounds: 1, target: 30 },
    map: createMap("H.....G"),
    places: [createStockpile(5), { at: TREE, peaches: 40, great: true }],
    players: [hunter({ ...beside, health: 9 }), ...others],
  }).play("ann", "right");

describe("A5: a great tree", () => {
  it("yields nothing to one player, whose arrival notifies the team and reveals the tree", () => {
    const fixture = createGame(finder(), thief({ at: [2, 0] }));
    expect([fixture.act("ann", "take"), fixture.getWitnesses("beckoned")]).toEqual([
      "nothingHere",
      ["ann", "fay"],
    ]);
    expect(fixture.getView("fay").tileAt(TREE)).toMatchObject({
      peaches: 0,
      notes: { great: true, aloft: 40 },
    });
    expect(fixture.getKnownPositions("tom", "grove")).toEqual([]);
  });

  it("counts towards the peaches left in the world", () => {
    expect(createGame().getView("ann").home.tooFew).toBe(false);
  });

  it("drops its crop once for two players, and the whole team sees the new count", () => {
    const fixture = createGame(finder(beside), hunter({ id: "bob" }))
      .reload()
      .play("fay", "right")
      .reload()
      .play("fay", "left, right");
    expect(fixture.getEvents("shook")).toMatchObject([{ player: "fay", other: "ann", count: 40 }]);
    expect(fixture.getView("bob").tileAt(TREE)).toMatchObject({ peaches: 40, notes: { aloft: 0 } });
    expect(fixture.getEvents("beckoned")).toHaveLength(1);
  });

  it("accepts a Helper as the second player", () => {
    const fixture = createGame(helperSeat())
      .play("ann", "call")
      .play("hal", "right, right, right, right, right, right");
    expect(fixture.getPeachesAt(TREE)).toHaveLength(40);
  });

  it("does not count a rival or a player who is out", () => {
    const fixture = createGame(thief(beside), finder(beside)).play("tom", "right");
    fixture.game.world.getPlayer("ann").hurt(9, "wolves");
    expect(fixture.play("fay", "right").getEvents("shook")).toEqual([]);
  });
});
