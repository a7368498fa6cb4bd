import {
  Clue,
  createSeatPlans,
  FIRST_ADVENTURE,
  getPerception,
  PeachesGame,
  PRESETS,
  priceOf,
  REVIVAL,
} from "@peaches/rules";
import { describe, expect, test } from "vitest";
import { HintFollower } from "./hint-follower";
import { getHint } from "./get-hint";

const createPeaches = (count, ripeness = 8) =>
  Array.from({ length: count }, () => ({ ripeness, bad: false }));
const padToThreeRows = (rows, filler) => [...rows, filler, filler].slice(0, Math.max(3, rows.length));
const LANE = ["H".padEnd(34, ".")];

/** Creates a game with one player of each role in `players`, and Home at [0, 0]. */
function createFixture(players, { rules = {}, map = LANE, stockpile = 10, places = [], rough } = {}) {
  const game = PeachesGame.create({
    seed: "1",
    settings: { ...PRESETS.adventure, target: 500, ...rules, endWhenHopeless: false },
    map: padToThreeRows(map, ".".repeat(map[0].length)),
    rough: rough && padToThreeRows(rough, rough[0]),
    places: [{ at: [0, 0], peaches: createPeaches(stockpile) }, ...places],
    players: createSeatPlans(Object.fromEntries(Object.keys(players).map((role) => [role, 1]))).map(
      (seat) => ({
        ...seat,
        ...players[seat.role],
      }),
    ),
  });
  const getView = (role) => game.getView(role === "helper" ? "helper-seat-1" : `${role}-1`);
  const events = [];
  const act = (role, intent) => {
    const { refusal, changes } = game.act(getView(role).seat, intent);
    expect(refusal).toBeUndefined();
    events.push(...changes.events.map(({ event }) => event));
    if (!game.hasTurn(getView(role).seat)) events.push(...game.closeRound().events.map(({ event }) => event));
  };
  /** Follows the hints until an event of `type` occurs. Returns their texts, one per line. */
  const followUntil = (role, type) => {
    const texts = [];
    const from = events.length;
    while (!events.slice(from).some((event) => event.type === type)) {
      const { intent, reason } = new HintFollower().decide(getView(role));
      if (texts.push(reason) > 200)
        throw new Error(`No "${type}" event after 200 hints. The last was: ${reason}`);
      act(role, intent);
    }
    return texts.join("\n");
  };
  return { game, getView, act, followUntil, events, getRoleHint: (role) => getHint(getView(role)) };
}

describe("following hints never loses a winnable game", () => {
  test("a Hunter eats before a winning load would spill", () => {
    const hunter = { at: [0, 33], health: 62, peaches: createPeaches(100) };
    const { game, followUntil, events } = createFixture(
      { hunter },
      { rules: { ...FIRST_ADVENTURE, target: 90 } },
    );
    expect(followUntil("hunter", "ended")).toMatch(/^Eat first/);
    expect(events.filter(({ spilled }) => spilled)).toEqual([]);
    expect(game.ending.outcome).toBe("won");
  });

  test.each([0, 6])("a load that only just wins is not eaten, %i steps from Home", (steps) => {
    const hunter = { at: [0, steps], health: 12, peaches: createPeaches(11) };
    const world = { rules: { ...FIRST_ADVENTURE, target: 60 }, stockpile: 50 };
    const { game, followUntil } = createFixture({ hunter }, world);
    followUntil("hunter", "ended");
    expect(game.ending.outcome).toBe("won");
  });

  test("the last load reaches Home before night, even with a grove nearby", () => {
    const { followUntil, game } = createFixture(
      { hunter: { at: [0, 20], peaches: createPeaches(10) } },
      {
        rules: { roundLimit: 30 },
        map: ["H.....................G"],
        places: [{ at: [0, 22], peaches: createPeaches(90) }],
      },
    );
    expect(followUntil("hunter", "deposited")).toContain("Night is nearly here");
    expect(game.ending).toBeUndefined();
  });
});

describe("a Hunter", () => {
  const belt = {
    map: ["H.P.G", "....."],
    rough: ["..~~.", "..~~."],
    places: [{ at: [0, 4], peaches: createPeaches(80) }],
  };

  test("is told the fall risk of the only route, and must confirm the risky step", () => {
    const { getRoleHint, act, game } = createFixture({ hunter: {} }, belt);
    game.world.getPlayer("hunter-1").learn(game.world.location([0, 4]));
    act("hunter", { type: "wait" });
    expect(getRoleHint("hunter")).toMatchObject({
      text: "Go to the grove. No safe way is known: 4 in 10 that you fall.",
      action: { label: "Go to the grove", isGamble: false },
    });
    act("hunter", { type: "move", direction: "right" });
    expect(getRoleHint("hunter").action).toMatchObject({ label: "Risk it", isGamble: true });
  });

  test("who falls eats to keep the load, calls, and climbs out for the Helper", () => {
    const hunter = { at: [0, 9], peaches: createPeaches(80) };
    const { act, followUntil, getView } = createFixture({ hunter }, { map: ["H.........P", "..........."] });
    act("hunter", { type: "move", direction: "right" });
    expect(followUntil("hunter", "moved")).toMatch(
      /^Eat.*Pick up what spilled.*You are limping: call.*Climb out/s,
    );
    expect(getView("hunter").you.peaches).toBeGreaterThan(70);
  });

  test("who wakes at Home with low health heals before leaving", () => {
    const { followUntil, getView } = createFixture({ hunter: { health: REVIVAL.health } });
    expect(followUntil("hunter", "rested")).toMatch(/^Home heals whoever walks in: step out/);
    expect(getView("hunter").you.health).toBe(100);
  });

  test("who knows no rich grove buys a tip", () => {
    const { act, followUntil } = createFixture(
      { hunter: { at: [0, 3], peaches: createPeaches(9) }, smarty: { at: [1, 3] } },
      { map: ["H...........G"], places: [{ at: [0, 12], peaches: createPeaches(90) }] },
    );
    act("hunter", { type: "stance", buyAdvice: false });
    act("hunter", { type: "wait" });
    expect(followUntil("hunter", "sold")).toMatch(/^\S+ knows the way to a rich grove/);
  });

  test("keeps the stances that the player has chosen", () => {
    const { act, getRoleHint } = createFixture({ hunter: { at: [0, 3] }, smarty: { at: [1, 3] } });
    act("hunter", { type: "stance", payBears: false, buyAdvice: false });
    expect(getRoleHint("hunter").text).toBe("Look for a grove in the fog.");
  });

  test("who has called waits for the Helper instead of working", () => {
    const { act, getRoleHint } = createFixture({ hunter: { at: [0, 9], health: 8 }, helper: {} });
    act("hunter", getRoleHint("hunter").action.intent);
    expect(getRoleHint("hunter")).toEqual({
      code: expect.any(String),
      text: "Home has heard you. Stay where you are.",
    });
  });

  test.each([
    [{ at: [0, 3] }, /^It takes two/],
    [{}, /^Look for a grove/],
  ])("waits under a great tree only for a teammate who is in the field: %#", (finder, text) => {
    const places = [{ at: [0, 6], peaches: createPeaches(60), traits: { great: true } }];
    const { getRoleHint } = createFixture(
      { hunter: { at: [0, 6] }, finder },
      { map: ["H.....G......."], places },
    );
    expect(getRoleHint("hunter").text).toMatch(text);
  });

  test("is sent for peaches that lie on the ground", () => {
    const { act, getRoleHint } = createFixture({ hunter: { at: [0, 9], peaches: createPeaches(40) } });
    act("hunter", { type: "drop" });
    act("hunter", { type: "move", direction: "left" });
    expect(getRoleHint("hunter")).toMatchObject({ action: { walkTo: [0, 9] }, beacon: { at: [0, 9] } });
  });
});

describe("a Finder", () => {
  test("crosses rough ground unhurt, and is told why each step is safe", () => {
    const rough = Array(5).fill("..~~..");
    const { followUntil, events } = createFixture(
      { finder: {} },
      { map: ["H.P...", ...Array(4).fill("......")], rough },
    );
    expect(followUntil("finder", "charted")).toMatch(/The 0 means|That 1 has its pit/);
    expect(events.filter(({ type }) => type === "hurt")).toEqual([]);
  });

  test("flags the only cell that satisfies a pit count", () => {
    const { getRoleHint } = createFixture(
      { finder: { at: [0, 1] } },
      { map: ["H.P.."], rough: ["..~~.", "...~.", "...~."] },
    );
    expect(getRoleHint("finder")).toMatchObject({
      text: "That 1 can only be this cell: flag it!",
      action: { intent: { type: "flag", direction: "right" } },
    });
  });

  test("without pit counts, narrows a draught down from safe ground, and then flags it", () => {
    const { followUntil, events } = createFixture(
      { finder: { at: [1, 1] } },
      { rules: FIRST_ADVENTURE, map: ["H....", "..P..", "....."] },
    );
    expect(followUntil("finder", "reported")).toMatch(
      /^A draught!.*Only one cell can hide the pit.*Report 1 pit/s,
    );
    expect(events.filter(({ cause }) => cause === "pit" || cause === "wrongFlag")).toEqual([]);
  });

  test("who has no room for a basket eats instead of calling again", () => {
    const finder = { at: [0, 9], health: 9, peaches: createPeaches(10, 10) };
    const { getRoleHint } = createFixture({ finder }, { rules: FIRST_ADVENTURE });
    expect(getRoleHint("finder").action.intent).toEqual({ type: "eat", ripeness: 10 });
  });

  test("who wakes at Home with a pit to report steps out and back in", () => {
    const { game, act, getRoleHint, followUntil } = createFixture(
      { finder: {} },
      { rules: FIRST_ADVENTURE, map: ["H...P"] },
    );
    game.world.getPlayer("finder-1").learn(game.world.location([0, 4]));
    act("finder", { type: "wait" });
    expect(getRoleHint("finder").text).toBe("Report 1 pit at Home: step out, and back in.");
    followUntil("finder", "reported");
  });
});

describe("a Helper", () => {
  test("answers a call, delivers, mends another player while returning, and carries the load Home", () => {
    const { act, followUntil, getRoleHint, getView } = createFixture(
      { hunter: { at: [0, 7], peaches: createPeaches(20) }, finder: { at: [1, 4] }, helper: {} },
      { map: ["H.......P", ".....B..."] },
    );
    act("hunter", { type: "move", direction: "right" });
    act("hunter", { type: "call" });
    act("hunter", { type: "move", direction: "left" });
    expect(getRoleHint("helper").action.intent).toEqual({ type: "answer", caller: "hunter-1", basket: 3 });
    followUntil("helper", "rescued");
    act("finder", { type: "move", direction: "right" });
    while (getView("finder").you.at[1] > 4) act("finder", { type: "move", direction: "left" });
    expect(followUntil("helper", "retired")).toMatch(/Mend .*Carry their \d+ peaches Home/s);
  });

  test.each([
    ["helper", /take their 95 peaches/],
    ["hunter", /who will carry your load Home/],
  ])("takes a nearby load while returning, if the %s follows the hints", (role, text) => {
    const { act, followUntil, getView } = createFixture({
      hunter: { at: [0, 14], peaches: createPeaches(100) },
      finder: { at: [0, 11], health: 9 },
      helper: {},
    });
    act("finder", { type: "call" });
    followUntil("helper", "rescued");
    expect(followUntil(role, "tookLoad")).toMatch(text);
    expect(getView("helper").you.notes.load).toBe(95);
  });

  test.each([
    [priceOf("lantern", {}), { type: "buy", ware: "lantern" }],
    [priceOf("lantern", {}) - 1, undefined],
  ])("with %i in the purse at dusk gets the hint %j", (coins, intent) => {
    const { game, getRoleHint } = createFixture({ hunter: {}, helper: {} }, { rules: { roundLimit: 100 } });
    const seat = game.world.seats.get("helper-seat-1");
    for (let coin = 0; coin < coins; coin++) game.world.hooks.onCatch[0].onCatch(seat, { type: "prize" });
    game.closeRound();
    expect(getRoleHint("helper").action?.intent).toEqual(intent);
  });
});

describe("a rival's hints suggest only possible actions", () => {
  test("nobody is robbed at Home", () => {
    const { getRoleHint } = createFixture({ thief: { at: [0, 1] }, hunter: { peaches: createPeaches(9) } });
    expect(getRoleHint("thief")).toEqual({ code: expect.any(String), text: "Nobody can be robbed at Home." });
  });

  test.each([
    [3, /cannot pay 7 yet/, /^Follow/, {}],
    [7, /hears your offer/, /^Follow/, {}],
    [7, /make a sale/, /^Sell to/, FIRST_ADVENTURE],
  ])("a Hunter with %i peaches: %s", (count, text, label, rules) => {
    const { getRoleHint } = createFixture(
      { smarty: { at: [0, 5] }, hunter: { at: [0, 7], peaches: createPeaches(count) } },
      { rules },
    );
    expect(getRoleHint("smarty").text).toMatch(text);
    expect(getRoleHint("smarty").action.label).toMatch(label);
  });

  test.each([3, 7])("SmartyPants is not led into the pit where a Hunter with %i peaches lies", (count) => {
    const { act, getRoleHint } = createFixture(
      { smarty: { at: [0, 5] }, hunter: { at: [0, 8], peaches: createPeaches(count) } },
      { map: ["H......P.."] },
    );
    act("hunter", { type: "move", direction: "left" });
    expect(getRoleHint("smarty")).toEqual({ code: expect.any(String), text: expect.stringMatching(/Stay/) });
  });

  test("the Thief is warned of SmartyPants before it is adjacent, and is not told to pick", () => {
    const places = [{ at: [0, 9], peaches: createPeaches(9) }];
    const thief = { at: [0, 9], peaches: createPeaches(2) };
    const getThiefHint = (players) => createFixture({ thief, ...players }, { places }).getRoleHint("thief");
    expect(getThiefHint({ smarty: { at: [0, 11] } })).toMatchObject({
      isUrgent: true,
      action: { label: "Run away" },
    });
    expect(getThiefHint({}).action?.intent).toBeUndefined();
  });

  test("the Thief robs, and scores at its stash", () => {
    const { followUntil, getView } = createFixture({
      thief: { at: [0, 5] },
      hunter: { at: [0, 7], peaches: createPeaches(90) },
    });
    followUntil("thief", "stashed");
    expect(getView("thief").you.score).toBeGreaterThan(0);
  });
});

test("a Hunter's hints do not oscillate when the route Home first leads away from Home", () => {
  const map = ["H.......P...", "........P...", "........P...", "............"];
  const places = [{ at: [0, 11], peaches: createPeaches(6) }];
  const { game, getView, followUntil } = createFixture(
    { hunter: { at: [0, 9], peaches: createPeaches(7) } },
    { map, places },
  );
  const { world } = game;
  const hunter = world.getPlayer(getView("hunter").seat);
  for (const location of world.getLocations()) {
    getPerception(hunter).knowledge.updateClues(location.cell, Clue.Seen);
    if (location.kind.hidden) hunter.learn(location);
  }
  expect(followUntil("hunter", "deposited")).toMatch(/^(Fetch.*\n)+Pick.*(\nCarry.*)+\nDeposit/);
});
