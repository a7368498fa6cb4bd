import { describe, expect, it } from "vitest";
import { BASKET_SIZE } from "../locations/home";
import {
  createMap,
  createStockpile,
  finder,
  helperSeat,
  hunter,
  TestGame,
  type TestGameOptions,
} from "../testing/test-game";
import { LARGEST_BASKET } from "./dispatch";

const HOLD_ROUNDS = 5;
const STOCK = 4 * LARGEST_BASKET;

/** Ann calls in round 1, and Fay in round 2. */
const createGameWithTwoCalls = (seats = [helperSeat()], overrides: Partial<TestGameOptions> = {}) =>
  new TestGame({
    rules: { dispatchRounds: HOLD_ROUNDS, lameness: true },
    map: createMap("H.......G"),
    places: [createStockpile(STOCK)],
    players: [hunter({ at: [0, 7], health: 9 }), finder({ at: [2, 3], health: 9 }), ...seats],
    ...overrides,
  })
    .play("ann", "call")
    .play("fay", "call");
const getCalls = (fixture: TestGame) => fixture.getView("ann").home.calls;

describe("A8: choosing a call", () => {
  it("calls are held for a seat on standby, which is then dispatched to the oldest", () => {
    const fixture = createGameWithTwoCalls()
      .closeRounds(HOLD_ROUNDS - 2)
      .reload();
    expect(getCalls(fixture)).toEqual([
      { caller: "ann", heldUntil: 1 + HOLD_ROUNDS },
      { caller: "fay", heldUntil: 2 + HOLD_ROUNDS },
    ]);
    expect(fixture.closeRounds(1).getSelf("hal")).toMatchObject({
      peaches: BASKET_SIZE,
      notes: { mission: { caller: "ann" } },
    });
  });

  it("`answer` selects any call and basket size, and does not spend the turn", () => {
    const fixture = createGameWithTwoCalls().play("hal", `answer fay ${LARGEST_BASKET}`);
    expect([fixture.getSelf("hal").peaches, fixture.stockpile]).toEqual([
      LARGEST_BASKET,
      STOCK - LARGEST_BASKET,
    ]);
    fixture.play("hal", "down");
    expect(fixture.getSelf("hal").at).toEqual([1, 0]);
    expect(getCalls(fixture)).toEqual([
      { caller: "ann", helper: "helper-2" },
      { caller: "fay", helper: "helper-1" },
    ]);
  });

  it("the basket size is limited by the stockpile", () => {
    expect(
      createGameWithTwoCalls(undefined, { places: [createStockpile(2)] })
        .play("hal", "answer ann 3")
        .getSelf("hal").peaches,
    ).toBe(2);
  });

  it.each([
    ["ann", "answer fay", "notOnStandby", {}],
    ["hal", "answer nobody", "noSuchCall", {}],
    ["hal", "answer ann 0", "badBasket", {}],
    ["hal", `answer ann ${LARGEST_BASKET + 1}`, "badBasket", {}],
    ["hal", "answer ann", "noPeaches", { places: [] }],
    ["hal", "answer ann", "noSuchRule", { rules: {} }],
  ])("%s cannot %s: %s", (seat, command, code, overrides) => {
    expect(createGameWithTwoCalls(undefined, overrides).act(seat, command)).toBe(code);
  });

  it("of two seats, the one that answers is dispatched, and the other can answer only the other call", () => {
    const fixture = createGameWithTwoCalls([helperSeat(), helperSeat({ id: "hob" })]).play(
      "hob",
      "answer ann",
    );
    expect([fixture.act("hob", "answer fay"), fixture.act("hal", "answer ann")]).toEqual([
      "notOnStandby",
      "answered",
    ]);
    expect(fixture.closeRounds(1).getSelf("hal").status).toBe("standby");
    expect(fixture.play("hal", "answer fay").getSelf("hal").notes.mission.caller).toBe("fay");
  });

  it("a Helper who goes out is replaced immediately if the call's hold has expired", () => {
    const fixture = createGameWithTwoCalls().closeRounds(HOLD_ROUNDS);
    fixture.game.world.getPlayer("helper-1").hurt(100, "wolves");
    expect(fixture.closeRounds(1).getSelf("hal")).toMatchObject({
      id: "helper-3",
      notes: { mission: { caller: "ann" } },
    });
  });
});

describe("A8: temporary Helpers", () => {
  it("are dispatched immediately if no seat is on standby, and move at half speed", () => {
    const fixture = createGameWithTwoCalls([]);
    expect(getCalls(fixture)).toMatchObject([{ helper: "helper-1" }, { helper: "helper-2" }]);
    expect(fixture.play("helper-1", "right, right, right, right").getSelf("helper-1").at).toEqual([0, 2]);
  });

  it("are recalled when a seat answers their call, and return their basket", () => {
    const fixture = createGameWithTwoCalls().play("hal", "answer fay, down").play("helper-2", "right");
    fixture.play("hal", "down, right, right, right, left, left, left, up, up, answer ann");
    expect(fixture.getEvents("recalled")).toMatchObject([{ player: "helper-2", why: "relieved" }]);
    expect(getCalls(fixture)).toEqual([{ caller: "ann", helper: "helper-3" }]);
    expect(fixture.play("helper-2", "left").stockpile).toBe(STOCK - 2 * BASKET_SIZE);
  });
});

describe("A8: the watchtower", () => {
  it("shares the team's map with a seat on standby only if `dispatchRounds` is set", () => {
    expect(createGameWithTwoCalls().getKnownPositions("hal", "grove")).toEqual([[0, 8]]);
    expect(
      createGameWithTwoCalls(undefined, { rules: {}, places: [] }).getKnownPositions("hal", "grove"),
    ).toEqual([]);
  });
});
