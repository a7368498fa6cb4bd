import { describe, expect, it } from "vitest";
import { createStockpile, finder, helperSeat, hunter, TestGame } from "../testing/test-game";
import { MAX_LOAD, MIN_LOAD, PICKER_RESERVE } from "./loads";

const STOCK = PICKER_RESERVE;

/** Ann, at [0, 2], is rescued with a basket of one. */
function createGameAfterRescue(peaches: number, seats = [helperSeat()]) {
  const fixture = new TestGame({
    rules: { carryLoads: true, lameness: true, dispatchRounds: 5 },
    map: ["H..P", "....", "...."],
    places: [createStockpile(STOCK)],
    players: [hunter({ at: [0, 2], health: 9, peaches }), ...seats],
  }).play("ann", "call");
  return seats.length > 0
    ? fixture.play("hal", "answer ann 1, right, right")
    : fixture.play("helper-1", "right, wait, right");
}

describe("A9: the way back", () => {
  const LOAD = 25 + 1 - PICKER_RESERVE;

  it("a seated Helper takes all but PICKER_RESERVE, and the deposit is credited to the picker", () => {
    const fixture = createGameAfterRescue(25).reload();
    expect([fixture.getSelf("ann").peaches, fixture.getSelf("hal").notes.load]).toEqual([
      PICKER_RESERVE,
      LOAD,
    ]);
    expect(fixture.getView("ann").players.map(({ load }) => load)).toEqual([undefined, LOAD]);
    fixture.play("hal", "left, left");
    expect(fixture.getView("ann").home).toMatchObject({
      stockpile: STOCK - 1 + LOAD,
      deposits: { ann: LOAD },
    });
    expect([fixture.getSelf("hal").status, fixture.getSelf("hal").notes.load]).toEqual([
      "standby",
      undefined,
    ]);
    expect(fixture.getSelf("ann").score).toBe(LOAD - 1);
  });

  it("a load below MIN_LOAD is not taken", () => {
    expect(createGameAfterRescue(MIN_LOAD + PICKER_RESERVE - 2).getEvents("tookLoad")).toEqual([]);
    expect(createGameAfterRescue(MIN_LOAD + PICKER_RESERVE - 1).getEvents("tookLoad")).toMatchObject([
      { other: "ann", count: MIN_LOAD },
    ]);
  });

  it("a Helper also takes from a healthy teammate, up to MAX_LOAD", () => {
    const fixture = createGameAfterRescue(25, [
      helperSeat(),
      finder({ at: [1, 2], peaches: 2 * MAX_LOAD }),
    ]).play("fay", "up");
    expect([fixture.getSelf("hal").notes.load, fixture.getSelf("fay").peaches]).toEqual([
      MAX_LOAD,
      MAX_LOAD + LOAD,
    ]);
  });

  it("temporary Helpers carry no load", () => {
    const fixture = createGameAfterRescue(25, []);
    expect([fixture.getEvents("rescued").length, fixture.getEvents("tookLoad").length]).toEqual([1, 0]);
  });

  it("a Helper who goes out spills its load in that cell", () => {
    const fixture = createGameAfterRescue(25).play("hal", "down");
    fixture.game.world.getPlayer("helper-1").hurt(100, "wolves");
    expect([fixture.getPeachesAt([1, 2]).length, fixture.getView("ann").home.deposits]).toEqual([LOAD, {}]);
  });

  it("a second fall carries the Helper Home without its load", () => {
    const fixture = createGameAfterRescue(25).play("hal", "right, wait, down, wait, up");
    expect([fixture.getSelf("hal").status, fixture.getPeachesAt([1, 3]).length, fixture.stockpile]).toEqual([
      "standby",
      LOAD,
      STOCK - 1,
    ]);
  });

  it("each of two loads is credited to its own picker", () => {
    const fixture = new TestGame({
      rules: { carryLoads: true, lameness: true },
      map: ["H..", "...", ".P."],
      places: [createStockpile(PICKER_RESERVE)],
      players: [
        hunter({ at: [0, 1], health: 9, peaches: 20 }),
        finder({ at: [2, 2], peaches: 30 }),
        helperSeat(),
      ],
    });
    fixture
      .play("fay", "left, wait, up")
      .play("ann", "call")
      .play("hal", "right, down")
      .reload()
      .play("hal", "left, up");
    expect(fixture.getView("ann").home.deposits).toEqual({ ann: 20, fay: 30 - PICKER_RESERVE });
  });
});

describe("A9: a call for a carrier", () => {
  const CARRIER_LOAD = 20;
  const HOLD_ROUNDS = 5;
  /** Ann carries 65 at [0, 2], beside a pit, and Fay `CARRIER_LOAD` at [2, 0]. */
  const createGame = (rules = {}, seats = [helperSeat()]) =>
    new TestGame({
      rules: {
        carryLoads: true,
        carrierLoad: CARRIER_LOAD,
        dispatchRounds: HOLD_ROUNDS,
        lameness: true,
        restAtHome: true,
        purse: true,
        ...rules,
      },
      map: ["H..P", "....", "...."],
      places: [createStockpile(20)],
      players: [hunter({ at: [0, 2], peaches: 65 }), finder({ at: [2, 0], peaches: CARRIER_LOAD }), ...seats],
    });
  const getCalls = (fixture: TestGame) => fixture.getView("ann").home.calls;

  it("brings a seat's Helper, whose load scores and adds to the purse at Home", () => {
    const fixture = createGame().play("ann", "call").reload();
    expect(getCalls(fixture)).toEqual([{ caller: "ann", isForLoad: true, heldUntil: 1 + HOLD_ROUNDS }]);
    fixture.play("hal", `answer ann ${PICKER_RESERVE}, right, right`);
    expect([fixture.getSelf("ann").peaches, fixture.getSelf("hal").score, getCalls(fixture)]).toEqual([
      PICKER_RESERVE,
      0,
      [],
    ]);
    fixture.play("hal", "left, left");
    expect(fixture.getSelf("hal")).toMatchObject({ status: "standby", score: 16 });
    expect(fixture.getView("ann").home).toMatchObject({ deposits: { ann: 65 }, purse: 4 });
  });

  it.each([
    ["without the setting", () => createGame({ carrierLoad: null })],
    ["without a Helper seat", () => createGame({}, [])],
    ["below carrierLoad", () => createGame({ carrierLoad: 66 })],
    ["at Home", () => createGame().play("ann", "left, left")],
  ])("is refused %s", (_, create) => {
    expect(create().act("ann", "call")).toBe("tooHealthy");
  });

  it("gets no temporary Helper, and has a full hold once the seat is back", () => {
    const fixture = createGame().play("ann", "call").play("fay", "call").play("hal", "answer ann");
    fixture.closeRounds(2 * HOLD_ROUNDS).play("hal", "right, right, left");
    expect(getCalls(fixture)).toEqual([{ caller: "fay", isForLoad: true }]);
    fixture.play("hal", "left");
    const [retired] = fixture.getEvents("retired");
    expect(getCalls(fixture)).toMatchObject([{ heldUntil: (retired?.round ?? 0) + HOLD_ROUNDS }]);
    expect(fixture.closeRounds(HOLD_ROUNDS).getSelf("hal").notes.mission.caller).toBe("fay");
  });

  it("becomes a call for help when the caller falls", () => {
    const fixture = createGame().play("ann", "call, right");
    expect(getCalls(fixture)).toEqual([{ caller: "ann", heldUntil: 2 + HOLD_ROUNDS }]);
  });

  it.each(["drop", "left, left"])("closes, and its Helper is recalled, after `%s`", (commands) => {
    const fixture = createGame().play("ann", "call").play("hal", "answer ann, down").play("ann", commands);
    expect([getCalls(fixture), fixture.getEvents("recalled")]).toMatchObject([[], [{ why: "noLoad" }]]);
  });
});
