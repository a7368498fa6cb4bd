import { FIRST_ADVENTURE, PRESETS, priceOf } from "@peaches/rules";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { createPeaches, createSnapshot, createTestGame, getSeatedView } from "../../testing/game-fixtures";
import { ANSWERED_GRACE_MS, GRACE_MS, InputController } from "./input-controller";
import { predictPosition } from "./prediction";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** An `InputController` connected to a real game with a simulated round-trip delay. */
function createFixture({
  roundTripMs = 150,
  players = { hunter: {} },
  seat = "hunter-1",
  facts = {},
  settings = PRESETS.adventure,
} = {}) {
  const game = createTestGame(players, {
    settings: { ...settings, endWhenHopeless: false },
    map: ["..........", "..........", "P.H.G....."],
  });
  const sent = [];
  let lastSeq = 0;
  const getSnapshot = () => {
    const view = getSeatedView(game, seat);
    return createSnapshot({ view, droppy: view.droppy, hasTurn: game.hasTurn(seat), lastSeq }, facts);
  };
  const start = performance.now();
  const controller = new InputController(getSnapshot(), (message) => {
    sent.push({ ...message, atMs: performance.now() - start });
    setTimeout(() => {
      if (!game.hasTurn(seat)) game.closeRound();
      if (game.act(seat, message).refusal) return controller.handleRefusal(message.seq);
      lastSeq = message.seq ?? lastSeq;
      controller.handleSnapshot(getSnapshot());
    }, roundTripMs);
  });
  const tapKey = (direction) => {
    controller.press(direction);
    controller.release(direction);
  };
  const getPredictedPosition = () =>
    predictPosition(getSnapshot().viewSnapshot, controller.state.get().pending).at;
  return {
    game,
    controller,
    sent,
    tapKey,
    getPredictedPosition,
    getSnapshot,
    getSendTimes: () => sent.map(({ atMs }) => atMs),
  };
}

test("a key press is sent and predicted immediately", () => {
  const { tapKey, sent, getPredictedPosition } = createFixture();
  tapKey("right");
  expect(sent).toMatchObject([{ type: "move", direction: "right", atMs: 0 }]);
  expect(getPredictedPosition()).toEqual([2, 3]);
});

test.each([0, 150, 400])(
  "with a round trip of %i ms, a held key moves once per round until released",
  (roundTripMs) => {
    const { controller, getSendTimes, getPredictedPosition } = createFixture({ roundTripMs });
    controller.press("right");
    vi.advanceTimersByTime(999);
    controller.release("right");
    vi.advanceTimersByTime(2000);
    expect(getSendTimes()).toEqual([0, 250, 500, 750]);
    expect(getPredictedPosition()).toEqual([2, 6]);
  },
);

test("rapid taps are all sent, one round apart", () => {
  const { tapKey, sent, getSendTimes } = createFixture();
  for (const direction of ["up", "right", "down"]) tapKey(direction);
  vi.advanceTimersByTime(2000);
  expect(sent.map(({ direction }) => direction)).toEqual(["up", "right", "down"]);
  expect(getSendTimes()).toEqual([0, 250, 500]);
});

test("an action queued after taps is chosen at the predicted position", () => {
  const { controller, tapKey, game } = createFixture();
  tapKey("right");
  tapKey("right");
  controller.act((predictedView) => ({
    type: predictedView.tileAt(predictedView.you.at)?.kind === "grove" ? "take" : "wait",
  }));
  vi.advanceTimersByTime(1000);
  expect(game.getView("hunter-1").you.peaches).toBe(34);
});

test("the most recently pressed key has priority, and releasing it restores the previous one", () => {
  const { controller, sent } = createFixture();
  controller.press("right");
  controller.press("up");
  vi.advanceTimersByTime(300);
  controller.release("up");
  vi.advanceTimersByTime(250);
  expect(sent.map(({ direction }) => direction)).toEqual(["right", "up", "right"]);
});

test("at most two turns are pending when the server does not respond", () => {
  const { controller, sent } = createFixture({ roundTripMs: 60_000 });
  controller.press("right");
  vi.advanceTimersByTime(5000);
  expect(sent).toHaveLength(2);
});

test("`eat` is sent immediately and does not delay a move", () => {
  const { controller, tapKey, getSendTimes } = createFixture();
  controller.act({ type: "eat" });
  tapKey("right");
  controller.act({ type: "eat" });
  expect(getSendTimes()).toEqual([0, 0, 0]);
});

test("a walk avoids a known pit and ends at its destination", () => {
  const { game, controller, tapKey, getPredictedPosition } = createFixture({
    players: { hunter: { at: [2, 1] } },
    settings: FIRST_ADVENTURE,
  });
  for (const direction of ["left", "up"]) tapKey(direction);
  vi.advanceTimersByTime(1000);
  const { health } = game.getView("hunter-1").you;
  controller.walkTo([2, 1]);
  vi.advanceTimersByTime(3000);
  expect(getPredictedPosition()).toEqual([2, 1]);
  expect(game.getView("hunter-1").you.health).toBeGreaterThan(health - 2);
  expect(controller.state.get()).toEqual({ pending: [] });
});

test("a held key stops a Finder at a draught, and a new press continues", () => {
  const { controller, tapKey, getPredictedPosition } = createFixture({
    players: { finder: {} },
    seat: "finder-1",
    settings: FIRST_ADVENTURE,
  });
  controller.press("left");
  vi.advanceTimersByTime(2000);
  expect(getPredictedPosition()).toEqual([2, 1]);
  tapKey("left");
  expect(getPredictedPosition()).toEqual([2, 0]);
});

test("on dispatch, a key held for Droppy is cleared and a new press waits for `GRACE_MS`", () => {
  const { game, controller, sent, tapKey, getSnapshot } = createFixture({
    players: { hunter: { at: [0, 9], health: 5 }, helper: {} },
    seat: "helper-seat-1",
  });
  controller.press("left");
  vi.advanceTimersByTime(2000);
  expect(sent.map(({ droppy }) => droppy)).toEqual([true, true, true]);

  game.act("hunter-1", { type: "call" });
  while (game.getView("helper-seat-1").droppy) game.closeRound();
  controller.handleSnapshot(getSnapshot());
  tapKey("left");
  controller.press("up");
  vi.advanceTimersByTime(GRACE_MS - 1);
  expect(sent).toHaveLength(3);
  vi.advanceTimersByTime(1);
  expect(sent.slice(3)).toMatchObject([{ direction: "up", droppy: false }]);
});

test("in the turns pace, a held key waits for the next round", () => {
  const { game, controller, sent, getSnapshot } = createFixture({
    facts: { choices: { pace: "turns", roundMs: 250 } },
  });
  controller.press("right");
  vi.advanceTimersByTime(5000);
  expect(sent).toHaveLength(1);
  game.closeRound();
  controller.handleSnapshot(getSnapshot());
  expect(sent).toHaveLength(2);
});

test("a tap during the countdown is discarded, and a held key moves when it ends", () => {
  const { controller, sent, tapKey, getSnapshot } = createFixture({ facts: { hold: "countdown" } });
  tapKey("up");
  controller.press("right");
  expect(sent).toEqual([]);
  controller.handleSnapshot({ ...getSnapshot(), hold: "none" });
  expect(sent).toMatchObject([{ direction: "right" }]);
});

const LANE = ".".repeat(30);

/**
 * A Helper dispatched to a distant caller, in a simulated room that closes a round every 250 ms and buffers
 * one early turn.
 */
function createMissionFixture({ pace = "live", oneWayMs = 20, phaseMs = 0, map = `H${LANE.slice(1)}` } = {}) {
  const seat = "helper-seat-1";
  const game = createTestGame(
    { hunter: { at: [0, 29], health: 9 }, helper: {} },
    { map: [map, LANE, LANE], places: [{ at: [0, 0], peaches: createPeaches(10) }] },
  );
  game.act("hunter-1", { type: "call" });
  game.act(seat, { type: "answer", caller: "hunter-1" });
  let [lastSeq, earlyMessage] = [0, undefined];
  const getSnapshot = () =>
    createSnapshot(
      { view: getSeatedView(game, seat), hasTurn: game.hasTurn(seat), lastSeq },
      { choices: { pace, roundMs: 250 } },
    );
  let latestSnapshot = getSnapshot();
  const predictedColumns = [];
  const recordPrediction = () =>
    predictedColumns.push(predictPosition(latestSnapshot.viewSnapshot, controller.state.get().pending).at[1]);
  const receiveMessage = (message) => {
    earlyMessage = undefined;
    if (message && !game.hasTurn(seat)) earlyMessage = message;
    else if (message && !game.act(seat, message).refusal) lastSeq = message.seq ?? lastSeq;
    const snapshot = getSnapshot();
    setTimeout(() => controller.handleSnapshot((latestSnapshot = snapshot)), oneWayMs);
  };
  const controller = new InputController(
    latestSnapshot,
    (message) => void setTimeout(() => receiveMessage(message), oneWayMs),
  );
  controller.state.subscribe(recordPrediction);
  setInterval(() => {
    if (pace === "turns" && game.hasTurn(seat)) return;
    game.closeRound();
    receiveMessage(earlyMessage);
  }, 250);
  vi.advanceTimersByTime(phaseMs);
  const buyDash = () => {
    for (let coin = 0; coin < priceOf("dash", {}); coin++)
      game.world.hooks.onCatch[0].onCatch(game.world.seats.get(seat), { type: "prize" });
    game.act(seat, { type: "buy", ware: "dash" });
    controller.handleSnapshot((latestSnapshot = getSnapshot()));
  };
  const tapKey = () => {
    controller.press("right");
    vi.advanceTimersByTime(150);
    controller.release("right");
  };
  const getColumn = () => game.getView(seat).you.at[1];
  const hasRolledBack = () =>
    predictedColumns.some((predictedColumn, index) => predictedColumn < predictedColumns[index - 1]);
  return { game, controller, buyDash, tapKey, getColumn, hasRolledBack };
}

const ROOM_TIMINGS = ["live", "turns"].flatMap((pace) =>
  [10, 120, 235].map((phaseMs) => ({ pace, phaseMs })),
);
const LANE_WITH_PIT = `HP${LANE.slice(2)}`;

test.each(ROOM_TIMINGS)("a lame player moves at half speed with no prediction rollback: %o", (timing) => {
  const { controller, tapKey, getColumn, hasRolledBack } = createMissionFixture({
    ...timing,
    map: LANE_WITH_PIT,
  });
  tapKey();
  controller.press("right");
  vi.advanceTimersByTime(4000);
  expect(getColumn()).toBeOneOf([8, 9]);
  expect(hasRolledBack()).toBe(false);
});

test.each(ROOM_TIMINGS)("each tap of a lame player moves one cell: %o", (timing) => {
  const { tapKey, getColumn } = createMissionFixture({ ...timing, map: LANE_WITH_PIT });
  for (let tapCount = 0; tapCount < 3; tapCount++) tapKey();
  vi.advanceTimersByTime(4000);
  expect(getColumn()).toBe(3);
});

test.each(ROOM_TIMINGS)("a dash moves two cells per round and drops no step when it ends: %o", (timing) => {
  const { controller, buyDash, getColumn, hasRolledBack } = createMissionFixture(timing);
  buyDash();
  controller.walkTo([0, 28]);
  vi.advanceTimersByTime(1000);
  expect(getColumn()).toBeGreaterThanOrEqual(7);
  vi.advanceTimersByTime(8000);
  expect(getColumn()).toBe(28);
  expect(hasRolledBack()).toBe(false);
});

test("during a dash, a tap moves one cell and a held key moves at double speed", () => {
  const { controller, buyDash, tapKey, getColumn } = createMissionFixture();
  buyDash();
  tapKey();
  vi.advanceTimersByTime(350);
  expect(getColumn()).toBe(1);
  controller.press("right");
  vi.advanceTimersByTime(1000);
  expect(getColumn()).toBe(9);
});

test("a Helper who answered a call can move after `ANSWERED_GRACE_MS`", () => {
  const { game, controller, sent } = createFixture({
    players: { hunter: { at: [0, 9], health: 9 }, helper: {} },
    seat: "helper-seat-1",
    roundTripMs: 0,
  });
  game.act("hunter-1", { type: "call" });
  controller.act({ type: "answer", caller: "hunter-1" });
  vi.advanceTimersByTime(ANSWERED_GRACE_MS);
  controller.press("up");
  expect(sent.at(-1)).toMatchObject({ direction: "up", droppy: false });
});
