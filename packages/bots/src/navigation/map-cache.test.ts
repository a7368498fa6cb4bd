import { Clue, createStaticView, getCellMap, Knowledge, type View } from "@peaches/rules";
import { expect, it } from "vitest";
import { findRoute } from "./find-route";

const SIZE = { rows: 3, cols: 3, rough: undefined };
const PIT = { kind: "pit", peaches: 0, counted: false, notes: {} };

function createView(map: Knowledge): View {
  return createStaticView({ ...SIZE, you: { at: [1, 0] } } as never, map);
}

it("a cached route is replaced when the map changes or is restored", () => {
  const map = new Knowledge(SIZE);
  const emptyMap = map.save();
  const view = createView(map);
  expect(findRoute(view, [1, 2])).toHaveLength(2);
  map.setTile(4, PIT);
  expect(findRoute(view, [1, 2])).toHaveLength(4);
  map.restore(emptyMap);
  expect(findRoute(view, [1, 2])).toHaveLength(2);
});

it("a cached route is not used from another cell, or after its caller has changed it", () => {
  const view = createView(new Knowledge(SIZE));
  findRoute(view, [1, 2])?.pop();
  expect(findRoute(view, [1, 2])).toHaveLength(2);
  expect(findRoute({ ...view, you: { ...view.you, at: [1, 1] } } as View, [1, 2])).toEqual([[1, 2]]);
});

it("a shallow copy of a static view uses the same map, unless it overrides an accessor", () => {
  const map = new Knowledge(SIZE);
  const view = createView(map);
  expect(getCellMap({ ...view })).toBe(map);
  expect(getCellMap({ ...view, tileAt: () => PIT }).getTile(0)).toBe(PIT);
  expect(getCellMap({ ...view, cluesAt: () => Clue.Seen }).getClues(0)).toBe(Clue.Seen);
});
