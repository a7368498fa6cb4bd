import {
  CATCHER,
  type DroppyItem,
  type DroppyView,
  type Intent,
  type Random,
  type SeatId,
  type SeatView,
} from "@peaches/rules";
import { Bot, type Decision } from "../bot";
import { GOALS } from "../goals";
import { createEagerDecision, type DecisionFactory } from "../decision";

const GOAL = GOALS.playDroppy.caption;
/** Item values in points. Food adds ten turns, which yield about two prizes and more food. */
const ITEM_VALUES = { prize: 1, penalty: -1, food: 2.5 } as const;
/** Cost per column of distance from the centre, which is nearest on average to the next item. */
const OFF_CENTRE_COST = 0.01;

/**
 * The fraction of turns that each catcher of a race misses, so that their games differ and a human can beat
 * some.
 */
const MISS_RATES = [0, 0.1, 0.2, 0.35] as const;

/**
 * Indexed by row from the top, then by column: the value of optimal play from that column when that row
 * lands.
 */
type ValueTable = readonly (readonly number[])[];

/** The built-in bot for Droppy. In each turn it computes the best path through all the items on the board. */
export class DroppyBot extends Bot<object, SeatView> {
  override decide(
    { droppy, role, seat }: SeatView,
    _memory: object,
    random: Random,
    createDecision: DecisionFactory = createEagerDecision,
  ): Decision {
    if (!droppy) return createDecision({ type: "wait" }, GOAL, "Waiting for a board", []);
    if (role === CATCHER.id && random.chance(getMissRate(seat)))
      return createDecision({ type: "wait" }, GOAL, "Distracted by a butterfly", []);
    const valueTable = computeValueTable(droppy);
    const column = findBestColumn(valueTable.at(-1), droppy.column);
    const direction = column < droppy.column ? "left" : "right";
    const intent: Intent = column === droppy.column ? { type: "wait" } : { type: "move", direction };
    return createDecision(intent, GOAL, () => formatReason(droppy, valueTable, column), []);
  }
}

function getMissRate(seat: SeatId | undefined): number {
  const number = Number(seat?.split("-").at(-1)) || 1;
  return MISS_RATES[(number - 1) % MISS_RATES.length] ?? 0;
}

function computeValueTable(droppy: DroppyView): ValueTable {
  const { rows, cols } = droppy;
  const valueTable: number[][] = [];
  for (let row = 0; row < rows; row++) {
    const later = valueTable.at(-1);
    const values: number[] = [];
    for (let column = 0; column < cols; column++) {
      const laterValue = later?.[findBestColumn(later, column)] ?? 0;
      values.push(
        laterValue + getItemValue(droppy, row, column) - OFF_CENTRE_COST * Math.abs(column - (cols - 1) / 2),
      );
    }
    valueTable.push(values);
  }
  return valueTable;
}

function getItemValue({ board, rows, turnsLeft }: DroppyView, row: number, column: number): number {
  const item = board[row]?.[column];
  return item && rows - row <= turnsLeft ? ITEM_VALUES[item.type] : 0;
}

/** Returns the best column within one step of `column`. Ties prefer `column`, then the left. */
function findBestColumn(values: readonly number[] = [], column: number): number {
  let best = column;
  for (let next = Math.max(0, column - 1); next <= column + 1 && next < values.length; next++) {
    if ((values[next] as number) > (values[best] as number)) best = next;
  }
  return best;
}

function formatReason(droppy: DroppyView, valueTable: ValueTable, column: number): string {
  const overhead = droppy.board.at(-1)?.[droppy.column];
  if (overhead?.type === "penalty" && column !== droppy.column) return `Dodging the ${overhead.description}`;
  const target = findFirstCatch(droppy, valueTable, column);
  return target
    ? `Going for the ${target.description}`
    : "Keeping near the middle until something good falls";
}

/** Returns the first item of positive value on the optimal path from the column `from`. */
function findFirstCatch(
  droppy: DroppyView,
  valueTable: ValueTable,
  from: number,
): DroppyItem | null | undefined {
  for (
    let row = droppy.rows - 1, column = from;
    row >= 0;
    column = findBestColumn(valueTable[--row], column)
  ) {
    if (getItemValue(droppy, row, column) > 0) return droppy.board[row]?.[column];
  }
  return undefined;
}
