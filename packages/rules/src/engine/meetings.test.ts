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

/** Ann stands one step from SmartyPants, who knows of groves that she cannot see. */
const createGame = (options: Partial<TestGameOptions> = {}, peaches = 30) =>
  new TestGame({
    map: ["H.......G.", "..........", ".........G"],
    players: [hunter({ peaches }), smarty({ at: [0, 1] })],
    ...options,
  });
const countSales = (fixture: TestGame) => fixture.getEvents("sold").length;

describe("M1: meeting", () => {
  it.each([
    ["ann", "right"],
    ["sam", "left"],
  ])("has the same rule when %s steps %s", (seat, direction) => {
    expect(createGame().play(seat, direction).getSelf("ann").peaches).toBe(23);
  });

  it("meets every player in the location, in order of arrival", () => {
    const fixture = new TestGame({
      players: [thief(), hunter({ at: [0, 2] }), finder({ at: [0, 1] }), hunter({ id: "bob", at: [0, 1] })],
    });
    fixture.play("ann", "left").play("tom", "right");
    expect(fixture.getEvents("stole").map(({ victim }) => victim)).toEqual(["fay", "bob", "ann"]);
  });

  it("needs both to be active once the location has acted", () => {
    const fixture = new TestGame({
      map: createMap("HB."),
      players: [hunter({ health: 1 }), thief({ at: [0, 1] }), finder()],
    });
    fixture.play("ann", "right");
    expect([fixture.act("tom", "interact ann"), fixture.getEvents("stole")]).toEqual(["notHere", []]);
  });

  it.each(["sam", "ann", "nobody"])(
    "interact %s is refused if that player is not another one in the location",
    (target) => {
      expect(createGame().act("ann", `interact ${target}`)).toBe("notHere");
    },
  );

  it("has no effect for a pair with no rule", () => {
    const fixture = new TestGame({
      players: [hunter({ peaches: 9 }), hunter({ id: "bob", at: [0, 1], peaches: 9 })],
    });
    fixture.play("ann", "right, interact bob");
    expect(fixture.witnessed.map(({ event }) => event.type)).toEqual(["moved"]);
  });
});

describe("M2 and meetAgainAfter: after a deal", () => {
  const pairs = [
    ["sold", hunter],
    ["confiscated", thief],
  ] as const;

  it.each(pairs)("nothing more is %s until the cooldown ends", (deal, role) => {
    const fixture = createGame({
      rules: { meetAgainAfter: 12 },
      players: [role({ id: "any", peaches: 30 }), smarty({ at: [0, 1] })],
    });
    fixture.play("any", "right").closeRounds(10).play("any", "interact sam");
    expect(fixture.getEvents(deal).map(({ round }) => round)).toEqual([1]);
    expect(
      fixture
        .play("any", "interact sam")
        .getEvents(deal)
        .map(({ round }) => round),
    ).toEqual([1, 13]);
  });

  it("1 means the next round, and not the same one", () => {
    const fixture = createGame();
    fixture.act("ann", "right");
    fixture.play("sam", "interact ann, interact ann");
    expect(fixture.getEvents("sold").map(({ round }) => round)).toEqual([1, 2]);
  });

  it("a theft from a player with no peaches starts the cooldown for that pair only", () => {
    const fixture = new TestGame({ rules: { meetAgainAfter: 5 }, players: [hunter(), finder(), thief()] });
    fixture.play("tom", "interact ann, interact ann, interact fay");
    expect(fixture.getEvents("stole").map(({ victim }) => victim)).toEqual(["ann", "fay"]);
    expect(fixture.getSelf("tom").cooldowns).toEqual({ ann: 6, fay: 8 });
  });
});

describe("M3: a sale", () => {
  it("passes the buyer's oldest peaches to the seller, for one location", () => {
    const fixture = createGame({
      players: [hunter({ peaches: createPeaches(1, 2, 3, 4, 5, 6, 7, 8) }), smarty({ at: [0, 1] })],
    });
    fixture.play("ann", "right");
    expect([fixture.getHeldPeaches("ann"), fixture.getHeldPeaches("sam")]).toEqual([
      [8],
      [1, 2, 3, 4, 5, 6, 7],
    ]);
    expect(fixture.getKnownPositions("ann", "grove")).toEqual([[0, 8]]);
  });

  it("with buyAdvice off needs the buyer's own interact", () => {
    const fixture = createGame().play("ann", "buyAdvice off, right").play("sam", "interact ann");
    expect(countSales(fixture)).toBe(0);
    expect(countSales(fixture.play("ann", "interact sam"))).toBe(1);
  });

  it("of a known location needs the buyer's own interact", () => {
    const fixture = createGame({ map: createMap("H.G") })
      .play("ann", "right")
      .play("sam", "interact ann");
    expect(countSales(fixture)).toBe(0);
    expect(countSales(fixture.play("ann", "interact sam"))).toBe(1);
  });

  it("breaks a tie for the nearest in row-major order", () => {
    const fixture = createGame({ map: ["H.....G", ".....G.", "....G.."] }).play("ann", "right");
    expect(fixture.getKnownPositions("ann", "grove")).toEqual([[0, 6]]);
  });
});

describe("M4: an offer", () => {
  const createGameWithOffer = (options?: Partial<TestGameOptions>) =>
    createGame(options).play("ann", "buyAdvice off, right, left");

  it("is made only where the buyer's interact would have made a sale", () => {
    expect(createGameWithOffer().getSelf("ann").offers).toEqual([
      { seller: "sam", about: "a grove", price: 7, until: 13 },
    ]);
    expect(createGame({}, 6).play("ann", "buyAdvice off, right").getSelf("ann").offers).toEqual([]);
  });

  it.each([
    [13, undefined],
    [14, "notHere"],
  ])("made in round 1 and accepted from afar in round %i gets the refusal %s", (round, refusal) => {
    expect(
      createGameWithOffer()
        .closeRounds(round - 3)
        .act("ann", "interact sam"),
    ).toBe(refusal);
  });

  it("is recomputed on acceptance, from the position of the meeting", () => {
    const fixture = createGameWithOffer({
      map: ["H...G....", ".........", ".........", ".........", ".........", "........G", "G........"],
    });
    fixture.play("ann", "right, right, down, down, down, interact sam");
    expect(fixture.getEvents("discovered").at(-1)).toMatchObject({ how: "bought", place: [6, 0] });
  });

  it("measures distance from the meeting, and not from the buyer", () => {
    const fixture = createGameWithOffer({
      map: ["H.....G", ".......", ".......", ".......", ".......", ".......", "G......"],
    });
    expect(fixture.play("ann", "down, down, down, interact sam").getKnownPositions("ann", "grove")).toEqual([
      [0, 6],
    ]);
  });

  it("still needs the full price", () => {
    expect(createGameWithOffer().play("ann", "drop 24").act("ann", "interact sam")).toBe("cannotPay");
  });

  it("needs an active seller", () => {
    const fixture = createGameWithOffer({
      players: [hunter({ peaches: 7 }), smarty({ at: [0, 1], health: 1, peaches: [{ bad: true }] })],
    });
    expect(fixture.play("sam", "eat").act("ann", "interact sam")).toBe("noSale");
  });

  it.each(["interact sam", "buyAdvice on, right, left"])("ends with the sale made by: %s", (commands) => {
    expect(createGameWithOffer().play("ann", commands).act("ann", "interact sam")).toBe("notHere");
  });

  it("accepted remotely, reveals neither player's current position", () => {
    const fixture = createGameWithOffer({
      players: [hunter({ peaches: 7 }), smarty({ at: [0, 1] }), hunter({ id: "bob" })],
    });
    fixture.play("sam", "right, right, right, right").play("ann", "down, interact sam");
    expect(fixture.getEvents("sold")).toMatchObject([{ at: [0, 1] }]);
    expect(fixture.getWitnesses("sold")).toEqual(["ann", "sam"]);
  });
});

describe("safeHome", () => {
  const createGameAtHome = (safeHome: boolean) =>
    createGame({
      rules: { safeHome },
      players: [hunter({ peaches: 30 }), smarty({ at: [0, 1] }), thief({ at: [1, 0] })],
    })
      .play("sam", "left")
      .play("tom", "up");
  const countDeals = (fixture: TestGame) =>
    (["sold", "stole", "confiscated"] as const).map((type) => fixture.getEvents(type).length);

  it("prevents theft, S4 and unrequested sales", () => {
    expect([countDeals(createGameAtHome(false)), countDeals(createGameAtHome(true))]).toEqual([
      [1, 1, 1],
      [0, 0, 0],
    ]);
  });

  it("allows a sale on the buyer's interact, and no theft on anybody's", () => {
    const fixture = createGameAtHome(true)
      .play("tom", "interact ann")
      .play("ann", "interact tom, interact sam");
    expect(countDeals(fixture)).toEqual([1, 0, 0]);
  });
});
