import { expect, it } from "vitest";
import { getVerdict } from "./targets";

const HELD = { shareOfMovesSent: 1, unansweredMoveCount: 0 };

it.each([
  ["at most", 2, HELD, "met"],
  ["at most", 2.1, HELD, "MISSED"],
  ["at least", 1.9, HELD, "MISSED"],
  ["at most", NaN, HELD, "MISSED"],
  ["at most", 1, { ...HELD, shareOfMovesSent: 0.7 }, "MISSED, load not held"],
  ["at most", 1, { ...HELD, unansweredMoveCount: 1 }, "MISSED, load not held"],
  ["at most", 1, { ...HELD, shareOfRoundsOnTime: 0.98 }, "MISSED, load not held"],
])("a target of %s 2, measured as %d under %j, is %s", (bound, measured, load, verdict) => {
  expect(getVerdict({ name: "", measured, bound, value: 2, sourceLoads: [load] })).toBe(verdict);
});
