import { expect, test } from "vitest";
import { Location, PeachPit } from "../index";
import { createModRegistry } from "./create-registry";

const createMod = (id, letter, anyLetterWillDo = true) => ({
  name: id,
  describeThrow: String,
  exports: [
    class extends Location {
      static kind = { ...PeachPit.kind, id, letter };
      static anyLetterWillDo = anyLetterWillDo;
    },
  ],
});

const getLetters = (...mods) =>
  createModRegistry(mods, () => {}).addedLocationClasses.map(({ kind }) => kind.letter);

test("a location with anyLetterWillDo keeps its letter unless another has it", () => {
  expect(
    getLetters(createMod("mud", "M"), createMod("moat", "m"), createMod("arch", "A"), createMod("mine", "M")),
  ).toEqual(["M", "C", "A", "D"]);
  expect(getLetters(createMod("mud", "M"), createMod("moat", "M", false))).toEqual(["A", "M"]);
  expect(() => getLetters(createMod("mud", "M", false), createMod("moat", "M", false))).toThrow(
    'both have the letter "M"',
  );
});
