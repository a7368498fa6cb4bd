import { expect, test } from "vitest";
import { getKeyMomentType } from "./key-moments";

test.each([
  [{ type: "lamed" }, "fall"],
  [{ type: "shook", count: 90 }, "shake"],
  [{ type: "bought", ware: "lantern" }, "lantern"],
  [{ type: "bought", ware: "dash" }, undefined],
  [{ type: "dusk", stage: "falling" }, "dusk"],
  [{ type: "dusk", stage: "near" }, undefined],
])("%o is marked on the timeline as %s", (event, type) => {
  expect(getKeyMomentType(event, 100)).toBe(type);
});
