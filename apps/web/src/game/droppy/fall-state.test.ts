import { describe, expect, it } from "vitest";
import { type FallState, updateFallState } from "./fall-state";
import { parseDroppyView } from "./testing/parse-droppy-view";

const initialState = updateFallState(undefined, parseDroppyView([".d.", "e.g"]));
const summariseItems = (state: FallState) =>
  state.items.map(({ item, enteredTurn, isMissed }) => [item.description, enteredTurn, isMissed]);

describe("updateFallState", () => {
  it("returns the same state for a move within one turn", () => {
    expect(updateFallState(initialState, parseDroppyView([".d.", "e.g"], { column: 1 }))).toBe(initialState);
  });

  it("preserves item identity, removes the caught item and marks the missed one", () => {
    const next = updateFallState(initialState, parseDroppyView(["...", ".d."], { turn: 6 }));
    expect(next.resetCount).toBe(initialState.resetCount);
    expect(summariseItems(next)).toEqual([
      ["diamond", 5, false],
      ["glue", 4, true],
    ]);
  });

  it("removes missed items after `MISSED_ITEM_TURNS`", () => {
    const finalState = [6, 7, 8, 9, 10].reduce(
      (state, turn) => updateFallState(state, parseDroppyView(["...", "..."], { turn })),
      initialState,
    );
    expect(finalState.items).toEqual([]);
  });

  it.each([{ boardNumber: 2 }, { turn: 4 }, { turn: 50 }])("resets without missed items on %o", (change) => {
    const next = updateFallState(initialState, parseDroppyView(["...", "..."], change));
    expect(next.resetCount).not.toBe(initialState.resetCount);
    expect(next.items).toEqual([]);
  });
});
