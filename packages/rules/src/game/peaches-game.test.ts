import { describe, expect, it } from "vitest";
import {
  createMap,
  createPeaches,
  createStockpile,
  finder,
  helperSeat,
  HOME,
  hunter,
  smarty,
  TestGame,
  thief,
} from "../testing/test-game";
import { REVIVAL } from "../adventure/revival";

const POISON = { ripeness: 10, bad: true };

describe("W3: rounds", () => {
  it("gives each player one turn, applied on arrival", () => {
    const fixture = new TestGame({ players: [hunter()] });
    fixture.act("ann", "right");
    expect(fixture.getSelf("ann").at).toEqual([0, 1]);
    expect(fixture.act("ann", "right")).toBe("turnTaken");
    expect(fixture.closeRounds(1).act("ann", "right")).toBeUndefined();
  });

  it("orders turns by location in row-major order, and then by arrival", () => {
    const fixture = new TestGame({
      players: [
        helperSeat(),
        thief({ at: [1, 0] }),
        hunter({ at: [0, 2] }),
        finder({ at: [0, 1] }),
        smarty(),
      ],
    });
    expect(fixture.game.getTurnOrder()).toEqual(["sam", "fay", "ann", "tom", "hal"]);
    expect(fixture.play("ann", "left").game.getTurnOrder()).toEqual(["sam", "fay", "ann", "tom", "hal"]);
    expect(fixture.play("sam", "right").game.getTurnOrder()).toEqual(["fay", "ann", "sam", "tom", "hal"]);
  });

  it("omits from the order the seats that have had their turn", () => {
    const fixture = new TestGame({ players: [hunter(), finder()] });
    fixture.act("ann", "wait");
    expect(fixture.game.getTurnOrder()).toEqual(["fay"]);
  });

  it("ends with ripening, then revival, then Home's answer", () => {
    const fixture = new TestGame({
      rules: { ripenEvery: 2, reviveAfter: 1 },
      places: [createStockpile(REVIVAL.stockpileCost + 1)],
      players: [hunter({ health: 1, peaches: [POISON], at: [1, 1] }), finder({ health: 9 })],
    });
    fixture.play("ann", "eat").closeRounds(1).play("fay", "call");
    expect(fixture.witnessed.slice(-3).map(({ event }) => event.type)).toEqual([
      "ripened",
      "woke",
      "dispatched",
    ]);
  });

  it("revives before checking for a win", () => {
    const fixture = new TestGame({
      rules: { target: REVIVAL.stockpileCost, reviveAfter: 1 },
      players: [hunter({ health: 1, peaches: [POISON] }), finder({ peaches: REVIVAL.stockpileCost + 1 })],
    });
    fixture.play("ann", "eat").closeRounds(1).play("fay", "drop");
    expect([fixture.game.ending, fixture.stockpile]).toEqual([undefined, 1]);
  });

  it("sends no Helper in the round that ends the game", () => {
    const fixture = new TestGame({ places: [createStockpile(101)], players: [hunter({ health: 9 })] }).play(
      "ann",
      "call",
    );
    expect([fixture.game.ending?.outcome, fixture.playerIds]).toEqual(["won", ["ann"]]);
  });
});

describe("W4: intents", () => {
  it("eating and stances are free, before the turn and after it", () => {
    const fixture = new TestGame({ players: [hunter({ peaches: 2 })] });
    const commands = ["eat", "payBears off", "right", "eat", "buyAdvice off"];
    expect(commands.map((command) => fixture.act("ann", command))).toEqual(commands.map(() => undefined));
    expect(fixture.getSelf("ann")).toMatchObject({ health: 110, payBears: false, buyAdvice: false });
  });

  it("both stances are on at first", () => {
    expect(new TestGame({ players: [hunter()] }).getSelf("ann")).toMatchObject({
      payBears: true,
      buyAdvice: true,
    });
  });

  it.each(["right", "take", "drop", "interact tom", "flag up", "call", "wait"])(
    "%s spends the turn",
    (command) => {
      const fixture = new TestGame({
        rules: { wrongFlagCost: 1 },
        places: [{ at: [1, 1], peaches: 1 }],
        players: [finder({ at: [1, 1], health: 9, peaches: 1 }), thief({ at: [1, 1] })],
      });
      expect(fixture.act("fay", command)).toBeUndefined();
      expect(fixture.game.hasTurn("fay")).toBe(false);
    },
  );

  it("a refusal has a code and a message, and does not spend the turn", () => {
    const { game } = new TestGame({ players: [hunter()] });
    expect(game.act("ann", { type: "move", direction: "up" })).toEqual({
      refusal: { code: "edge", message: "That is the edge of the world." },
    });
    expect(game.hasTurn("ann")).toBe(true);
  });

  it("a seat that does not exist is refused", () => {
    expect(new TestGame({ players: [hunter()] }).act("bob", "wait")).toBe("noSuchSeat");
  });
});

describe("W8: the end", () => {
  it.each([
    [100, undefined],
    [101, { outcome: "won", cause: "target" }],
  ])("with %i in Classic's stockpile it is %j", (peaches, ending) => {
    const fixture = new TestGame({ players: [finder({ peaches })] });
    fixture.act("fay", "drop");
    expect(fixture.game.ending).toBeUndefined();
    expect(fixture.closeRounds(1).game.ending).toEqual(ending);
  });

  it("Classic is lost as round 2000 closes, and then nothing more happens", () => {
    const fixture = new TestGame({ players: [hunter()] }).closeRounds(1999);
    expect(fixture.game.ending).toBeUndefined();
    expect(fixture.closeRounds(3).game).toMatchObject({
      round: 2000,
      ending: { outcome: "lost", cause: "roundLimit" },
    });
    expect(fixture.act("ann", "wait")).toBe("gameOver");
    expect(fixture.getEvents("ended")).toHaveLength(1);
  });

  it("a win takes precedence over a loss", () => {
    const fixture = new TestGame({
      rules: { roundLimit: 1 },
      players: [finder({ health: 40, peaches: [{ ripeness: 40, bad: true }, { count: 101 }] })],
    });
    expect(fixture.play("fay", "eat").closeRounds(1).game.ending?.outcome).toBe("won");
  });

  it("is lost when the last Hunter or Finder is out", () => {
    const nearlyOut = { health: 1, peaches: [POISON] };
    const fixture = new TestGame({ players: [hunter(nearlyOut), finder(nearlyOut), helperSeat(), thief()] });
    expect(fixture.play("ann", "eat").closeRounds(1).game.ending).toBeUndefined();
    expect(fixture.play("fay", "eat").closeRounds(1).game.ending).toEqual({
      outcome: "lost",
      cause: "allOut",
    });
  });

  it("continues with no Hunters or Finders", () => {
    expect(new TestGame({ players: [thief()] }).closeRounds(5).game.ending).toBeUndefined();
  });
});

describe("endWhenHopeless", () => {
  it.each([
    [true, { outcome: "lost", cause: "hopeless" }],
    [false, undefined],
  ])("when %s, eating the world down to the target gives %j", (endWhenHopeless, ending) => {
    const fixture = new TestGame({
      rules: { endWhenHopeless, target: 10 },
      map: createMap("H.P"),
      places: [createStockpile(4), { at: [0, 2], peaches: 4 }],
      players: [hunter({ peaches: 1 }), thief({ peaches: 2 })],
    });
    expect(fixture.closeRounds(1).game.ending).toBeUndefined();
    expect(fixture.play("ann", "eat, wait").game.ending).toEqual(ending);
  });
});

describe("ripenEvery", () => {
  it("ages carried peaches at that interval, and turns the fully ripe ones bad", () => {
    const fixture = new TestGame({
      rules: { ripenEvery: 3 },
      places: [createStockpile(1), { at: [1, 1], peaches: 1 }],
      players: [hunter({ peaches: createPeaches(1, 9, 10) })],
    });
    expect(fixture.closeRounds(2).getHeldPeaches("ann")).toEqual([1, 9, 10]);
    expect(fixture.closeRounds(1).getHeldPeaches("ann")).toEqual([2, 10, -10]);
    expect(fixture.closeRounds(3).getHeldPeaches("ann")).toEqual([3, -10, -10]);
    expect([fixture.getPeachesAt(HOME), fixture.getPeachesAt([1, 1])]).toEqual([[5], [5]]);
  });

  it("is off in Classic", () => {
    expect(
      new TestGame({ players: [hunter({ peaches: 1 })] }).closeRounds(300).getHeldPeaches("ann"),
    ).toEqual([5]);
  });
});

describe("the turns pace", () => {
  it("waits for an active player, and never for a seat in a side game", () => {
    const fixture = new TestGame({ players: [hunter(), helperSeat()] });
    expect(["ann", "hal"].map((seat) => fixture.game.blocksRound(seat))).toEqual([true, false]);
    fixture.act("ann", "wait");
    expect(fixture.game.blocksRound("ann")).toBe(false);
  });
});
