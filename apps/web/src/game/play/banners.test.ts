import { expect, test } from "vitest";
import { createTestGame, getSeatedView } from "../../testing/game-fixtures";
import { chooseBanner } from "./banners";

const at = [2, 2];
const view = getSeatedView(createTestGame({ hunter: {}, helper: {} }), "helper-seat-1");
const missionView = { ...view, you: { ...view.you, status: "active" } };
const helperPerspective = {
  view: missionView,
  load: 0,
  isOwnPlayer: (id) => id === "me",
  getName: () => "Ann",
};

test("a rescue has priority over simultaneous events, and includes the load", () => {
  const events = [
    { type: "rescued", player: "me", at, caller: "ann", count: 5, firstAid: 0 },
    { type: "tookLoad", player: "me", at, other: "ann", count: 60 },
    { type: "dusk", stage: "near" },
  ];
  expect(chooseBanner(events, helperPerspective)).toMatchObject({
    title: "You rescued Ann!",
    detail: "Now bring their 60 peaches Home.",
  });
});

test("a covering bot's rescue shows no banner", () => {
  const rescue = { type: "rescued", player: "me", at, caller: "ann", count: 5, firstAid: 0 };
  expect(chooseBanner([rescue], { ...helperPerspective, isCovered: true })).toBeUndefined();
});

test("a rescue without a load reports the basket", () => {
  const event = { type: "rescued", at, count: 5, firstAid: 0 };
  expect(chooseBanner([{ ...event, player: "me", caller: "ann" }], helperPerspective).detail).toBe(
    "You gave them 5 peaches.",
  );
  expect(chooseBanner([{ ...event, player: "ann", caller: "me" }], helperPerspective).detail).toBe(
    "You got 5 peaches.",
  );
});

test("a load transfer without a rescue is shown to both players", () => {
  const event = { type: "tookLoad", at, count: 60 };
  expect(chooseBanner([{ ...event, player: "me", other: "ann" }], helperPerspective).title).toBe(
    "Ann hands you a load!",
  );
  expect(chooseBanner([{ ...event, player: "ann", other: "me" }], helperPerspective).title).toBe(
    "Ann takes your load!",
  );
});

test("returning Home reports only a load that was deposited", () => {
  const retired = { type: "retired", player: "me", at, returned: 0 };
  const deposited = { type: "deposited", player: "ann", at, count: 60, stockpile: 70 };
  const spilled = { type: "dropped", player: "me", at: [2, 0], count: 60, spilled: true };
  const ladenPerspective = { ...helperPerspective, load: 60 };
  expect(chooseBanner([deposited, retired], helperPerspective)).toBeUndefined();
  expect(chooseBanner([deposited, retired], ladenPerspective)).toMatchObject({
    title: "60 peaches Home!",
    isAchievement: true,
  });
  expect(chooseBanner([retired], ladenPerspective)).toBeUndefined();
  expect(chooseBanner([spilled, retired, deposited], ladenPerspective)).toBeUndefined();
});

test.each([
  ["empty", "A heap of peaches!"],
  ["den", "A bear's den!"],
  ["apple-orchard", "A new place!"],
])("a bought location of kind %s has the title %s", (kind, expected) => {
  const event = { type: "discovered", player: "me", at, place: [0, 0], how: "bought", kind };
  expect(chooseBanner([event], helperPerspective).title).toBe(expected);
});

test.each([
  [0, "Ann found your pockets empty."],
  [1, "Ann took 1 peach."],
])("a confiscation of %i peaches reads %s", (count, expected) => {
  const event = { type: "confiscated", player: "ann", thief: "me", at, count };
  expect(chooseBanner([event], helperPerspective).detail).toBe(expected);
});

test("a `callerWell` recall is not reported as too late", () => {
  const events = [{ type: "recalled", player: "me", at, caller: "ann", why: "callerWell" }];
  expect(chooseBanner(events, helperPerspective)).toMatchObject({
    title: "The call is off",
    detail: "Ann is well again.",
  });
});
