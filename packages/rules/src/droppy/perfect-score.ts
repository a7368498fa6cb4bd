import { type BoardRow, type DroppyState, FOOD_TURNS, type ItemSource } from "./droppy";
import type { Seed } from "../random";
import { createSeededBoard, createSeededItemSource } from "./seeded-board";

type SearchState = Pick<DroppyState, "column" | "turnsLeft" | "points">;

/**
 * The maximum score from `start`, which must have turns left. Dynamic programming over turns, keeping the
 * best score for each column and `turnsLeft`.
 */
export function computeBestScore(start: DroppyState, source: ItemSource): number {
  const fallingRows = [...start.board];
  let states: Iterable<SearchState> = [start];
  let maxPoints = -Infinity;

  for (let turn = start.turn + 1; ; turn++) {
    const landingRow = fallingRows.pop() ?? [];
    fallingRows.unshift(source(turn));
    const bestByKey = new Map<number, SearchState>();
    for (const state of states) {
      for (const next of getSuccessors(state, landingRow)) {
        const key = next.turnsLeft * landingRow.length + next.column;
        if (next.turnsLeft === 0) maxPoints = Math.max(maxPoints, next.points);
        else if (next.points > (bestByKey.get(key)?.points ?? -Infinity)) bestByKey.set(key, next);
      }
    }
    if (bestByKey.size === 0) return maxPoints;
    states = bestByKey.values();
  }
}

/** The states after one turn: a move left, none or right, followed by the catch. */
function getSuccessors(
  { column: from, turnsLeft, points }: SearchState,
  landingRow: BoardRow,
): SearchState[] {
  return [from - 1, from, from + 1]
    .filter((column) => column >= 0 && column < landingRow.length)
    .map((column) => {
      const type = landingRow[column]?.type;
      return {
        column,
        turnsLeft: turnsLeft + (type === "food" ? FOOD_TURNS : 0) - 1,
        points: points + Number(type === "prize") - Number(type === "penalty"),
      };
    });
}

/** The maximum score on the standard board of `seed`. */
export function computePerfectScore(seed: Seed): number {
  return computeBestScore(createSeededBoard(seed).save(), createSeededItemSource(seed));
}
