import type { Game } from "boardgame.io";
import { ActivePlayers } from "boardgame.io/core";
import { getAdjacentCell, type Move } from "../../src/clients/move-generator";

/** Width and height of a default Adventure world, in cells. */
export const MAP_SIZE = 51;
const MIDDLE = Math.floor(MAP_SIZE / 2);

export interface WalkState {
  /** 1 for a visited cell, otherwise 0. */
  grid: number[][];
  players: { row: number; col: number; lastSeq: number }[];
}

/** A bare walk on a grid: no rules, fog, bots, replay or saving. */
export const WALK: Game<WalkState> = {
  name: "walk",
  disableUndo: true,
  turn: { activePlayers: ActivePlayers.ALL },
  setup: ({ ctx }) => ({
    grid: Array.from({ length: MAP_SIZE }, () => new Array<number>(MAP_SIZE).fill(0)),
    players: Array.from({ length: ctx.numPlayers }, () => ({ row: MIDDLE, col: MIDDLE, lastSeq: 0 })),
  }),
  moves: {
    act: {
      // The client sees its move only in the server's response, and all four players may move concurrently.
      client: false,
      ignoreStaleStateID: true,
      move({ G, playerID }, { direction, seq }: Move) {
        const player = G.players[Number(playerID)];
        if (!player) return;
        const [row, col] = getAdjacentCell({ ...player, rows: MAP_SIZE, cols: MAP_SIZE }, direction) ?? [
          player.row,
          player.col,
        ];
        Object.assign(player, { row, col, lastSeq: seq });
        const cells = G.grid[row];
        if (cells) cells[col] = 1;
      },
    },
  },
};
