import { describe, expect, it } from "vitest";
import {
  createMap,
  createPeaches,
  createStockpile,
  finder,
  helperSeat,
  hunter,
  TestGame,
  thief,
} from "../testing/test-game";

describe("H2: the stockpile", () => {
  it("credits dropped or spilled peaches to the player who held them", () => {
    const fixture = new TestGame({ players: [hunter({ peaches: 103 }), thief({ peaches: 2 })] });
    fixture.play("ann", "drop 4").play("tom", "drop");
    expect(fixture.getView("ann").home).toMatchObject({ stockpile: 9, deposits: { ann: 7, tom: 2 } });
  });

  it.each([hunter, thief])("refuses `take`", (role) => {
    expect(
      new TestGame({ places: [createStockpile(5)], players: [role({ id: "any" })] }).act("any", "take"),
    ).toBe("stockpile");
  });

  it("F3: counts bad peaches like any other", () => {
    const fixture = new TestGame({
      rules: { target: 1 },
      players: [hunter({ peaches: [{ count: 2, bad: true }] })],
    });
    expect(fixture.play("ann", "drop").game.ending?.outcome).toBe("won");
  });
});

describe("H3: answering a call", () => {
  it.each([
    ["the 5 ripest", createPeaches(1, 6, 2, 5, 3, 4), [6, 5, 4, 3, 2], 1],
    [
      "good before bad",
      [{ count: 4, ripeness: 10, bad: true }, ...createPeaches(1, 2)],
      [2, 1, -10, -10, -10],
      1,
    ],
    ["what there is", createPeaches(7), [7], 0],
  ])("packs %s as the round closes", (_what, stock, basket, left) => {
    const fixture = new TestGame({
      places: [createStockpile(stock)],
      players: [hunter({ health: 9, at: [2, 2] })],
    });
    fixture.act("ann", "call");
    expect(fixture.playerIds).toEqual(["ann"]);
    expect([fixture.closeRounds(1).getHeldPeaches("helper-1"), fixture.stockpile]).toEqual([basket, left]);
  });

  it("keeps calls waiting in order while the stockpile is empty", () => {
    const fixture = new TestGame({
      players: [hunter({ health: 9 }), finder({ health: 9 }), thief({ peaches: 6 })],
    });
    fixture.play("fay", "call").play("ann", "call").closeRounds(3);
    expect(fixture.getView("ann").home.calls).toEqual([{ caller: "fay" }, { caller: "ann" }]);
    expect(fixture.play("tom", "drop 5").getView("ann").home.calls).toEqual([
      { caller: "fay", helper: "helper-1" },
      { caller: "ann" },
    ]);
    expect(fixture.play("tom", "drop").getSelf("helper-2").notes.mission?.caller).toBe("ann");
  });
});

describe("H4: reports", () => {
  const map = ["H.P", "...", "B.."];
  const findAndReport = "right, right, left, left";

  it("a Finder reports on entering Home, and team members learn it when they enter", () => {
    const fixture = new TestGame({ map, players: [finder(), hunter(), thief()] }).play("fay", findAndReport);
    expect(fixture.getView("ann").home.reportedPits).toBe(1);
    expect(fixture.getKnownPositions("ann", "pit")).toEqual([]);
    expect(fixture.play("ann", "down, up").getKnownPositions("ann", "pit")).toEqual([[0, 2]]);
    expect(fixture.play("tom", "down, up").getKnownPositions("tom", "pit")).toEqual([]);
  });

  it("a Hunter reports nothing", () => {
    const fixture = new TestGame({ map, players: [hunter()] }).play("ann", findAndReport);
    expect(fixture.getView("ann").home.reportedPits).toBe(0);
  });

  it("a Finder reports no dens", () => {
    const fixture = new TestGame({ map, players: [finder(), hunter()] }).play("fay", "down, down, up, up");
    expect(fixture.play("ann", "down, up").getKnownPositions("ann", "den")).toEqual([]);
  });

  it("a new Helper knows the reported pits, and the hazards that earlier Helpers entered", () => {
    const fixture = new TestGame({
      map,
      places: [createStockpile(10)],
      players: [finder({ health: 9 }), hunter({ health: 9 }), helperSeat()],
    });
    fixture.play("fay", `${findAndReport}, call`).play("hal", "down, down").play("ann", "call");
    expect([
      fixture.getKnownPositions("helper-2", "pit"),
      fixture.getKnownPositions("helper-2", "den"),
    ]).toEqual([[[0, 2]], [[2, 0]]]);
  });
});

describe("callPatience", () => {
  const createGameWithOpenCall = (callPatience: number | null) =>
    new TestGame({
      rules: { callPatience },
      map: createMap("H...."),
      places: [createStockpile(10)],
      players: [hunter({ health: 9, at: [0, 2] }), helperSeat()],
    })
      .play("ann", "call")
      .play("hal", "right");

  it("recalls a Helper after that many rounds, and answers the call again", () => {
    const fixture = createGameWithOpenCall(3).closeRounds(1);
    expect(fixture.getSelf("hal").notes.mission).toMatchObject({ stage: "delivering", until: 4 });
    expect(fixture.closeRounds(1).getSelf("hal").notes.mission).toMatchObject({
      stage: "returning",
      delivered: false,
    });
    expect(fixture.getView("ann").home.calls).toEqual([{ caller: "ann", helper: "helper-2" }]);
  });

  it("allows a delivery in the last round, and none after it", () => {
    expect(createGameWithOpenCall(3).closeRounds(1).play("hal", "right").getSelf("ann").peaches).toBe(5);
    expect(createGameWithOpenCall(3).closeRounds(2).play("hal", "right").getSelf("ann").peaches).toBe(0);
  });

  it("never expires when it is null", () => {
    expect(createGameWithOpenCall(null).closeRounds(500).playerIds).toEqual(["ann", "helper-1"]);
  });
});
