import { expect, test } from "vitest";
import { createPeaches, createTestGame } from "../../testing/game-fixtures";
import { chooseCameraFocus } from "./auto-camera";

const FAR = [4, 6];

test("switches to a rescue immediately", () => {
  const game = createTestGame({ hunter: {}, finder: { at: FAR, health: 5 }, helper: {} });
  const first = chooseCameraFocus(game.getWholeView(), undefined, 0);
  expect(first.player).toBe("hunter-1");
  game.act("finder-1", { type: "call" });
  game.act("helper-seat-1", { type: "answer", caller: "finder-1" });
  game.closeRound();
  expect(chooseCameraFocus(game.getWholeView(), first, 1)).toMatchObject({
    player: "helper-1",
    caption: "Quince runs to rescue Damson",
  });
});

test("the winning load has priority over a nearby Thief", () => {
  const createChaseView = (load) =>
    createTestGame({
      hunter: { at: FAR, peaches: createPeaches(load) },
      thief: { at: [4, 4] },
    }).getWholeView();
  expect(chooseCameraFocus(createChaseView(90), undefined, 0).caption).toBe("Damson creeps up on Pippin");
  expect(chooseCameraFocus(createChaseView(91), undefined, 0).caption).toBe(
    "Pippin carries the winning load!",
  );
});

test("with no events, keeps the focus until `FOCUS_DURATION_MS.max`", () => {
  const view = createTestGame({ hunter: {}, finder: {} }).getWholeView();
  const first = chooseCameraFocus(view, undefined, 0);
  expect(chooseCameraFocus(view, first, 11_000)).toEqual(first);
  expect(chooseCameraFocus(view, first, 13_000).player).toBe("finder-1");
});

test("captions a great tree that needs a second player", () => {
  const places = [{ at: [2, 4], peaches: createPeaches(60), traits: { great: true } }];
  const game = createTestGame({ hunter: {}, finder: { at: [2, 4] } }, { places });
  expect(chooseCameraFocus(game.getWholeView(), undefined, 0).caption).toBe(
    "Damson needs a hand to shake a great tree",
  );
});
