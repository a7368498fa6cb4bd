import { createSeatPlans, DEFAULT_LINE_UP, generateWorld, PeachesGame, PRESETS } from "@peaches/rules";
import { expect, test } from "vitest";
import { BotDrivers } from "../bot-drivers";
import { findRoute } from "../navigation/find-route";
import { playBotTurn } from "../testing/bot-turn";
import { getAdvice } from "./get-advice";
import { getHint } from "./get-hint";

const createPeaches = (count) => Array.from({ length: count }, () => ({ ripeness: 5, bad: false }));

/** A small grove beside Home, and a rich one behind one column of rough ground. */
function createView(hunter = {}) {
  return PeachesGame.create({
    seed: "1",
    settings: { ...PRESETS.adventure, target: 500 },
    map: ["G....", ".H...", "....G"],
    rough: ["...~.", "...~.", "...~."],
    places: [
      { at: [0, 0], peaches: createPeaches(18) },
      { at: [2, 4], peaches: createPeaches(60) },
    ],
    players: createSeatPlans({ hunter: 1 }).map((seat) => ({ ...seat, at: [0, 2], ...hunter })),
  }).getView("hunter-1");
}

const deriveAdvice = (view, selection?) => getAdvice(view, getHint(view), selection);

test("the options are the nearest grove, a richer one and Home, each with reward, distance and risk", () => {
  const { action, options } = deriveAdvice(createView({ peaches: createPeaches(3) }));
  expect(action).toBeUndefined();
  expect(options).toMatchObject([
    { label: "Grove", reward: "18 peaches", steps: 2, risk: undefined },
    { label: "Grove", reward: "60 peaches", steps: 4, risk: "30% pit risk", fallRisk: 0.25 },
    { label: "Home", reward: "deposit 3", steps: 2, risk: undefined },
  ]);
});

test("a grove in sight is the first option, even if unseen ground is nearer and richer", () => {
  const view = PeachesGame.create({
    seed: "1",
    settings: { ...PRESETS.adventure, target: 500 },
    map: ["G......", ".......", "..H....", ".......", "......."],
    places: [{ at: [0, 0], peaches: createPeaches(20) }],
    players: createSeatPlans({ hunter: 1 }),
  }).getView("hunter-1");
  expect(deriveAdvice(view).options.map(({ label }) => label)).toEqual(["Grove", "Explore"]);
});

test("a Helper's option shows the load that its caller hands over in exchange for the basket", () => {
  const game = PeachesGame.create({
    seed: "1",
    settings: { ...PRESETS.adventure, target: 500 },
    map: ["H..G", "....", "...."],
    places: [{ at: [0, 0], peaches: createPeaches(10) }],
    players: createSeatPlans({ hunter: 1, helper: 1 }).map((seat) =>
      seat.role === "hunter" ? { ...seat, at: [0, 2], health: 8, peaches: createPeaches(24) } : seat,
    ),
  });
  const helperSeat = game.state.seats.find((seat) => game.getView(seat).role === "helper");
  game.act("hunter-1", { type: "call" });
  game.act(helperSeat, { type: "answer", caller: "hunter-1" });
  expect(deriveAdvice(game.getView(helperSeat)).options[0].reward).toBe("a rescue + 24");
});

test("the selected option keeps its index", () => {
  const view = createView({ peaches: createPeaches(3) });
  const { options } = deriveAdvice(view, { id: deriveAdvice(view).options[1].id, index: 0 });
  expect(options.map(({ reward }) => reward)).toEqual(["60 peaches", "18 peaches", "deposit 3"]);
});

test.each([
  [{ at: [0, 0] }, "Pick 18"],
  [{ at: [1, 1], peaches: createPeaches(3) }, "Deposit 3"],
])("the large button acts in the player's own cell: %j", (hunter, label) => {
  expect(deriveAdvice(createView(hunter)).action.label).toBe(label);
});

test("in a generated game, the large button never walks, and every role gets distinct, reachable options", () => {
  const seats = createSeatPlans(DEFAULT_LINE_UP);
  const game = PeachesGame.create(
    generateWorld({ preset: "adventure", seed: "1", difficulty: "normal", seats }),
  );
  const bots = new BotDrivers("1");
  const rolesWithChoice = new Set();
  while (game.round < 240) {
    for (const seat of game.getTurnOrder()) playBotTurn(bots, game, seat);
    game.closeRound();
    for (const view of game.round % 12 === 0 ? seats.map(({ id }) => game.getView(id)) : []) {
      const { action, options } = deriveAdvice(view);
      expect(action?.walkTo).toBeUndefined();
      expect(action?.intent.type).not.toBe("move");
      expect(options.length).toBeLessThanOrEqual(3);
      expect(new Set(options.map(({ id }) => id)).size).toBe(options.length);
      for (const { at, waypoint = at } of options)
        expect(findRoute(view, waypoint).length).toBeGreaterThan(0);
      if (options.length > 1) rolesWithChoice.add(view.role);
    }
  }
  expect([...rolesWithChoice].sort()).toEqual(["finder", "helper", "hunter", "smarty", "thief"]);
}, 30_000);
