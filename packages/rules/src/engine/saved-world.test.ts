import { expect, it } from "vitest";
import { createSeatPlans, DEFAULT_LINE_UP } from "../game/line-up";
import { createGame } from "../game/create-game";
import { Position } from "../model/coordinates";
import { Peach } from "../model/peach";
import { RGB } from "../model/rgb";
import { roundTripJson } from "../testing/random-play";
import { getInheritedId } from "./class-registry";
import { BUILT_IN_FIELDS, FieldRestorer, saveField } from "./saved-fields";

const createAdventureGame = () =>
  createGame({
    mode: "peaches",
    seed: 1,
    preset: "adventure",
    difficulty: "normal",
    seats: createSeatPlans(DEFAULT_LINE_UP),
  });

it("restores each form of field", () => {
  const { world } = createAdventureGame();
  const plain = [3, Infinity, "text", undefined, { set: 1 }, new Set([1, NaN]), new Map([["a", true]])];
  const values = [...plain, new Position(1, 2), RGB.CYAN, new Map([[1, [new Peach(3), new Peach(5, true)]]])];
  const owner = {};
  const fields = [...values, world, world.home, world.players[0]].map((value) => saveField(value));
  new FieldRestorer(world).restoreFields(owner, roundTripJson({ ...fields }));
  const restored = Object.values(owner);
  expect(restored.slice(0, -3)).toStrictEqual(values);
  expect(
    restored.slice(-3).map((each, index) => each === [world, world.home, world.players[0]][index]),
  ).toEqual([true, true, true]);
});

it("stores each built-in's fields under the declared keys", () => {
  const { world } = createAdventureGame();
  for (const owner of [world.home, ...world.landmarks, world.addHelper(), ...world.players])
    expect(Object.keys(owner)).toEqual(BUILT_IN_FIELDS[getInheritedId(owner.constructor)] ?? []);
});

it("stores the house rules' state under the keys that the releases used", () => {
  const { plugins } = createAdventureGame().save().world;
  expect(Object.entries(plugins).map(([key, fields]) => `${key}: ${Object.keys(fields).join(" ")}`)).toEqual([
    "trails: posted uncharted",
    "lameness: lame restsIn lastLeft",
    "loads: loads justRescued",
    "greatTrees: crops",
    "dusk: radius stagesTold tooFew",
    "purse: lanterns points dashes dashedIn planks planked",
    "hideout: stolen stashed",
    "pickings: picked",
    "callingOut: lastPitchedIn",
    "dispatch: calledIn",
  ]);
});
