import type { SeatedView } from "@peaches/bots/hints";
import type { Position } from "@peaches/rules";
import { createElement, useState } from "react";
import { renderToString } from "react-dom/server";
import { afterEach, expect, test, vi } from "vitest";
import type { Scene } from "../../renderer/scene";
import { RoomContext } from "../../room/room-context";
import { createTestGame, getSeatedView } from "../../testing/game-fixtures";
import { useWatchtower } from "./helper/use-watchtower";
import { usePredictedState } from "./use-predicted-state";

vi.mock("../../ui/use-media-query", () => ({ useSmallScreen: () => false }));

const ROOM = { snapshot: { seats: [] } } as never;

afterEach(() => void vi.unstubAllGlobals());

/** Renders one component once for each of `inputs`, and counts the distinct results of `useValue`. */
function countDerivations<Input>(inputs: Input[], useValue: (input: Input) => unknown): number {
  const results = new Set();
  function Probe() {
    // A state update during rendering renders again with the hooks' state, and needs no DOM.
    const [index, setIndex] = useState(0);
    results.add(useValue(inputs[index]));
    if (index < inputs.length - 1) setIndex(index + 1);
    return null;
  }
  renderToString(createElement(RoomContext, { value: ROOM }, createElement(Probe)));
  expect(results).not.toContain(undefined);
  return results.size;
}

function countHints(...inputs: [SeatedView, Position][]): number {
  return countDerivations(inputs, function useHint([view, at]) {
    return usePredictedState(view, undefined, [...at]).hint;
  });
}

test("the hint is derived once for each view and predicted cell", () => {
  const game = createTestGame({ hunter: {} });
  const [firstView, secondView] = [1, 2].map(() => getSeatedView(game, "hunter-1"));
  const home: Position = [2, 2];
  const north: Position = [1, 2];
  expect(countHints([firstView, home], [firstView, home], [firstView, home])).toBe(1);
  expect(countHints([firstView, home], [firstView, north], [firstView, north], [secondView, north])).toBe(3);
});

test("moving the Droppy catcher does not derive the hint again", () => {
  const view = getSeatedView(createTestGame({ hunter: {}, helper: {} }), "helper-seat-1");
  expect(countHints([view, [0, 1]], [view, [0, 2]], [view, [0, 3]])).toBe(1);
});

test("the watchtower searches for routes once for each view, whatever else changes in the scene", () => {
  vi.stubGlobal("document", {});
  vi.stubGlobal("getComputedStyle", () => ({ fontSize: "16px" }));
  const game = createTestGame({ hunter: { at: [4, 6], health: 9 }, helper: {} });
  game.act("hunter-1", { type: "call" });
  const [firstView, secondView] = [1, 2].map(() => getSeatedView(game, "helper-seat-1"));
  const routeCount = countDerivations([firstView, firstView, firstView, secondView], function useRoute(view) {
    return useWatchtower(view, { sightOrigins: [], view } as unknown as Scene)?.calls[0].route;
  });
  expect(routeCount).toBe(2);
});
