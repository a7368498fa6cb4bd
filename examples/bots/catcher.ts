import { Bot } from "peaches-adventure";
import type { Decision, SeatView } from "peaches-adventure";

/** Goes for the lowest good thing that it can reach. To improve it, dodge the penalties. */
export default class MyCatcher extends Bot<object, SeatView> {
  override decide({ droppy }: SeatView): Decision {
    if (!droppy) return { intent: { type: "wait" } };

    // The bottom row lands after this turn's step, the row above it a turn later, and so on.
    for (const [height, row] of droppy.board.toReversed().entries()) {
      for (const [column, item] of row.entries()) {
        const offset = column - droppy.column;
        if (!item || item.type === "penalty" || Math.abs(offset) > height + 1) continue;
        const reason = `Going for the ${item.description}`;
        if (offset === 0) return { intent: { type: "wait" }, reason };
        return { intent: { type: "move", direction: offset < 0 ? "left" : "right" }, reason };
      }
    }
    return { intent: { type: "wait" }, reason: "Waiting for something good" };
  }
}
