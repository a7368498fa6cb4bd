import { expect, it } from "vitest";
import { resolveName } from "./name-input";

it("reverts to the name before the edit when the input is taken, blank or too long", () => {
  const inputs = ["An", "Ann", "ANN ", "Anna", "", "x".repeat(25)];
  expect(inputs.map((text) => resolveName(text, ["Ann"], "Bob"))).toEqual([
    "An",
    "Bob",
    "Bob",
    "Anna",
    "Bob",
    "Bob",
  ]);
});
