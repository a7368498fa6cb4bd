import { Random, type Seed } from "../random";
import {
  type BoardRow,
  createEmptyRow,
  Droppy,
  type DroppyClass,
  type DroppyState,
  INITIAL_TURNS,
  type ItemSource,
} from "./droppy";
import { type DroppyItem, ITEM_NAMES, ITEM_TYPES, type ItemType } from "./item";

export const DROPPY_BOARD = { rows: 9, cols: 7, turns: INITIAL_TURNS, lastFoodTurn: 300 } as const;

/** The probability of each type per cell of a new row. That of food falls linearly to 0 at `lastFoodTurn`. */
const ITEM_PROBABILITIES: Record<ItemType, number> = { food: 0.016, prize: 0.04, penalty: 0.1 };

const INITIAL_STATE: DroppyState = {
  board: Array.from({ length: DROPPY_BOARD.rows }, () => createEmptyRow(DROPPY_BOARD.cols)),
  column: Math.floor(DROPPY_BOARD.cols / 2),
  points: 0,
  turnsLeft: DROPPY_BOARD.turns,
  turn: 0,
};

/** Creates a standard board, new or from a saved `state`. */
export function createSeededBoard(
  seed: Seed,
  state: DroppyState = INITIAL_STATE,
  Board: DroppyClass = Droppy,
): Droppy {
  return new Board(state, createSeededItemSource(seed));
}

/** Rows depend only on `seed` and the turn, so that racing players get identical boards. */
export function createSeededItemSource(seed: Seed): ItemSource {
  return (turn): BoardRow => {
    const random = Random.fromSeed(`${seed}/${turn}`);
    return createEmptyRow(DROPPY_BOARD.cols).map(() => pickRandomItem(random, turn));
  };
}

function pickRandomItem(random: Random, turn: number): DroppyItem | null {
  let roll = random.fraction();
  for (const type of ITEM_TYPES) {
    roll -=
      type === "food"
        ? ITEM_PROBABILITIES.food * Math.max(0, 1 - turn / DROPPY_BOARD.lastFoodTurn)
        : ITEM_PROBABILITIES[type];
    if (roll < 0) return { description: random.pick(ITEM_NAMES[type]), type };
  }
  return null;
}
