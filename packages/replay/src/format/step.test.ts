import { expect, it } from "vitest";
import { stepSchema } from "./step";

it.each([
  "left",
  { type: "take", count: 2.5 },
  { type: "eat", ripeness: -0.5 },
  { type: "interact", target: "a".repeat(65) },
])("a replay may contain %j, as in release 0.1.0", (intent) => {
  expect(stepSchema.parse({ act: ["ann", intent] }).act).toEqual(["ann", intent]);
});

it.each([{ act: ["ann", { type: "flag" }] }, { events: [[{ type: "took", player: "ann", at: [0, 0] }]] }])(
  "a step that lacks a required field is refused: %j",
  (step) => expect(stepSchema.safeParse(step).success).toBe(false),
);
