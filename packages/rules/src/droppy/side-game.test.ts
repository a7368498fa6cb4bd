import { describe, expect, it } from "vitest";
import { createMap, createStockpile, finder, helperSeat, hunter, TestGame } from "../testing/test-game";
import type { DroppyView } from "../view";
import { DROPPY_BOARD } from "./seeded-board";

const getBoard = (game: TestGame, seat: string) => game.getView(seat).droppy as DroppyView;
const createWaitingGame = () =>
  new TestGame({
    rules: { reviveAfter: 3 },
    map: createMap("HB."),
    places: [createStockpile(5)],
    players: [hunter({ health: 9 }), helperSeat(), finder()],
  });

describe("D7: the side game", () => {
  it("is played by a Helper seat on standby, with one move and one turn per round", () => {
    const game = createWaitingGame();
    const { column } = getBoard(game, "hal");
    expect([game.act("hal", "left"), game.act("hal", "left")]).toEqual([undefined, "turnTaken"]);
    expect(getBoard(game.closeRounds(1), "hal")).toMatchObject({ column: column - 1, turn: 1 });
  });

  it("is played by a player who is out, until they wake", () => {
    const game = createWaitingGame();
    expect(game.getView("ann").droppy).toBeUndefined();
    expect(getBoard(game.play("ann", "right, wait, wait"), "ann").turn).toBe(3);
    expect(game.closeRounds(1).getView("ann").droppy).toBeUndefined();
  });

  it("stops during a mission, and the next wait has a new board", () => {
    const game = createWaitingGame().addSideGamePoints("hal", 2).play("ann", "call");
    expect(game.getView("hal").droppy).toBeUndefined();
    game.act("hal", "interact ann");
    expect(getBoard(game, "hal")).toMatchObject({ boardNumber: 2, points: 0, turnsLeft: DROPPY_BOARD.turns });
  });

  it("replaces a finished board, and keeps its points", () => {
    const game = createWaitingGame().addSideGamePoints("hal", 500);
    while (game.getEvents("boardEnded").length === 0) game.closeRounds(1);
    expect(getBoard(game, "hal")).toMatchObject({ boardNumber: 2, turn: 0, points: 0 });
    expect(game.getSelf("hal").score).toBe(game.getEvents("boardEnded")[0]?.points);
    expect(game.getWitnesses("boardEnded")).toEqual(["hal"]);
  });
});
