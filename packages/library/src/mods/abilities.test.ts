import { BotDrivers } from "@peaches/bots";
import {
  createRunner,
  createSeatPlans,
  Home,
  PeachesGame,
  PeachGrove,
  PRESETS,
  refuse,
} from "@peaches/rules";
import { describe, expect, test } from "vitest";
import { runScenario } from "../run-scenario";
import { Bard, createModGame, KIND, loadMods, ROLE, Well } from "../testing/mods";

const RIGHT = { type: "move", direction: "right" };
const createUseIntent = (action) => ({ type: "use", action });

function createWellClass(members, kind = {}) {
  class Mine extends Well {
    static kind = { ...KIND, ...kind };
  }
  Object.assign(Mine.prototype, members);
  return Mine;
}

function createBardClass(members) {
  class Mine extends Bard {
    static role = ROLE;
  }
  Object.assign(Mine.prototype, members);
  return Mine;
}

/** Runs a Hunter's bot on a map with `Class` between Home and a grove. */
function runFetchScenario(Class, map = ["HWG", "...", "..."]) {
  const places = [{ at: [0, 2], peaches: 300 }];
  const scenario = {
    rounds: 100,
    rules: { target: 250 },
    map,
    places,
    players: [{ id: "ann", role: "hunter" }],
  };
  const { log, ...result } = runScenario(scenario, { mods: [Class] });
  return { ...result, countLogLines: (text) => log.filter((line) => line.includes(text)).length };
}

describe("actions", () => {
  test("each action gets a distinct key, and a refusal does not use the turn", () => {
    const { game, seat, player } = createModGame(
      createBardClass({
        extraActions() {
          return [
            { name: "sulk", label: "Sulk", run: () => refuse("happy", "You are too happy.") },
            { name: "rest", label: "Rest", key: "V", run: () => this.heal(5) },
          ];
        },
      }),
    );
    expect(game.getView(seat).you.actions).toEqual([
      { name: "sulk", label: "Sulk", key: "H", isAdvised: false },
      { name: "rest", label: "Rest", key: "V", isAdvised: false },
    ]);
    expect(game.act(seat, createUseIntent("fly")).refusal.code).toBe("noSuchAction");
    expect(game.act(seat, createUseIntent("sulk")).refusal.code).toBe("happy");
    expect(game.act(seat, createUseIntent("rest")).refusal).toBeUndefined();
    expect([player.health, game.hasTurn(seat)]).toEqual([105, false]);
  });

  test("a location's actions update for a built-in role that does not move", () => {
    const { game, seat, walk } = createModGame(
      createWellClass({
        extraActionsFor() {
          return this.world.round === 3 ? [{ name: "wish", label: "Wish", run() {} }] : [];
        },
      }),
    );
    walk("right");
    expect(game.getView(seat).you.actions).toBeUndefined();
    game.closeRound();
    expect(game.getView(seat).you.actions).toHaveLength(1);
  });

  test("a script can use an action", () => {
    const Class = createBardClass({
      extraActions() {
        return [{ name: "sing", label: "Sing", run: () => this.narrate("sang") }];
      },
    });
    const players = [{ id: "ann", role: "bard", script: ["use Sing"] }];
    expect(runScenario({ map: ["H..", "...", "..."], players }, { mods: [Class] }).log).toContain(
      "ann sang.",
    );
  });
});

describe("questions", () => {
  function createQuestionFixture(proposal, hunter = {}) {
    const Class = createBardClass({
      onReplyFrom(other, accepted, topic) {
        this.heard = [other.role.id, accepted, topic];
      },
    });
    const { registry } = loadMods([Class]);
    const peaches = Array(10).fill({ ripeness: 5, bad: false });
    const [bard, other] = [...createSeatPlans({ bard: 1 }), ...createSeatPlans({ hunter: 1 })];
    const players = [
      { ...bard, peaches },
      { ...other, peaches, ...hunter },
    ];
    const plan = { seed: 1, settings: PRESETS.classic, map: ["H..", "...", "..."], places: [], players };
    const first = PeachesGame.create(plan, registry);
    first.world
      .getPlayer(bard.id)
      .dealings.ask(first.world.getPlayer(other.id), { text: "Deal?", ...proposal });
    const game = PeachesGame.restore(JSON.parse(JSON.stringify(first.save())), registry);
    return { game, asker: game.world.getPlayer(bard.id), other: game.world.getPlayer(other.id) };
  }

  test("a question survives a restore, and accepting applies its terms once", () => {
    const { game, asker, other } = createQuestionFixture(
      { price: 4, gives: 1, heals: 20, topic: "tea" },
      { health: 50 },
    );
    const yes = { type: "accept", asker: asker.id };
    expect(game.getView(other.id).you.questions).toMatchObject([{ text: "Deal?", price: 4 }]);
    game.act(other.id, yes);
    expect([other.pile.count, other.health, asker.pile.count]).toEqual([7, 70, 13]);
    expect(asker.heard).toEqual(["hunter", true, "tea"]);
    expect(game.hasTurn(other.id)).toBe(true);
    expect(game.act(other.id, yes).refusal.code).toBe("notAsked");
  });

  test("an unaffordable question cannot be accepted, a timeout declines it, and the asker then has a cooldown", () => {
    const { game, asker, other } = createQuestionFixture({ price: 11 });
    expect(game.act(other.id, { type: "accept", asker: asker.id }).refusal.code).toBe("cannotPay");
    for (let round = 0; round < 25; round++) game.closeRound();
    expect(asker.heard).toEqual(["hunter", false, ""]);
    expect(game.getView(other.id).you.questions).toBeUndefined();
    expect(asker.dealings.canAsk(other)).toBe(false);
    for (let round = 0; round < 24; round++) game.closeRound();
    expect(asker.dealings.canAsk(other)).toBe(true);
  });

  test.each([
    [{ price: 4, heals: 40 }, { health: 50 }, true],
    [{ price: 4, heals: 40 }, { health: 100 }, false],
    [{ price: 1, gives: 3 }, {}, true],
    [{ price: 3, gives: 1 }, {}, false],
    [{ gives: 30 }, {}, false],
    [{ price: 2 }, {}, true],
    [{ price: 9 }, {}, false],
  ])("a bot that is offered %j, with %j, accepts: %s", (terms, hunter, answer) => {
    const { game, asker, other } = createQuestionFixture(terms, hunter);
    new BotDrivers(1).takeTurn(createRunner(game), other.id);
    expect(asker.heard[1]).toBe(answer);
  });
});

describe("changing a cell", () => {
  test("keeps its players and peaches, is visible immediately, and survives a restore", () => {
    const { game, seat, player, walk, saveAndRestore } = createModGame(
      createWellClass({
        enter(guest) {
          Well.prototype.enter.call(this, guest);
          this.store(this.world.grow(3));
          this.world.changeCell(this, PeachGrove, { bees: false });
        },
      }),
    );
    walk("right");
    expect(game.getView(seat).tileAt([0, 1])).toMatchObject({ kind: "grove", peaches: 3 });
    expect(game.world.landmarks).toEqual([player.location]);
    expect(saveAndRestore().world.getPlayer(seat).location).toBeInstanceOf(PeachGrove);
    expect(saveAndRestore().save()).toEqual(game.save());
  });

  test("rejects Home and an unregistered class", () => {
    const { world } = createModGame(Bard).game;
    expect(() => world.changeCell(world.home, PeachGrove)).toThrow("cannot change Home");
    expect(() => world.changeCell(world.location([1, 1]), Home)).toThrow("cannot change Home");
    expect(() => world.changeCell(world.location([1, 1]), Well)).toThrow("that a loaded file exports");
  });
});

test("counters update in each round", () => {
  const atRoundEnd = function () {
    this.count = (this.count ?? 0) + 1;
  };
  const place = createModGame(
    createWellClass({
      atRoundEnd,
      shownCounter() {
        return this.count;
      },
    }),
  );
  const role = createModGame(
    createBardClass({
      atRoundEnd,
      shownCounters() {
        return { Songs: this.count ?? 0 };
      },
    }),
  );
  for (const { game } of [place, place, role, role]) game.closeRound();
  expect(place.game.getView(place.seat).tileAt([0, 1]).notes.shownCounter).toBe(2);
  expect(role.saveAndRestore().getView(role.seat).you.counters).toEqual([{ label: "Songs", value: 2 }]);
});

describe("refusing entry", () => {
  const refuseEntryTo = () => refuse("shut", "It is shut.");

  test("returns the reason, and does not use the turn", () => {
    const { game, seat, player } = createModGame(createWellClass({ refuseEntryTo }));
    expect(game.act(seat, RIGHT).refusal).toEqual({ code: "shut", message: "It is shut." });
    expect([player.at, game.hasTurn(seat)]).toEqual([[0, 0], true]);
  });

  test.each([false, true])("a bot takes a detour (hidden: %s)", (hidden) => {
    const { countLogLines, refusals } = runFetchScenario(createWellClass({ refuseEntryTo }, { hidden }));
    expect([countLogLines("was turned away: It is shut."), refusals.length]).toEqual([Number(hidden), 0]);
    expect(countLogLines("deposited")).toBeGreaterThan(0);
  });

  test("an enclosed bot leaves when entry is allowed", () => {
    const Gate = createWellClass({
      refuseEntryTo() {
        return this.world.round < 30 ? refuseEntryTo() : undefined;
      },
    });
    const { countLogLines, refusals } = runFetchScenario(Gate, ["HWG", "WW.", "..."]);
    expect(refusals).toEqual([]);
    expect(countLogLines("deposited")).toBeGreaterThan(0);
  });
});

describe("a bot avoids a location", () => {
  const createEnterOverride = (effect) => ({
    enter(player) {
      Well.prototype.enter.call(this, player);
      player.narrate("went in");
      effect(player, this.world);
    },
  });

  test.each([
    ["that has hurt it", createEnterOverride((player) => player.hurt(10, "a well")), {}, 1],
    ["that has set its health", createEnterOverride((player) => (player.health -= 10)), {}, 1],
    ["that has carried it off", createEnterOverride((player, { home }) => player.moveTo(home)), {}, 1],
    ["that says that it harms", createEnterOverride((player) => player.hurt(10, "a well")), { harm: 10 }, 0],
  ])("%s", (_, members, kind, entries) => {
    const { countLogLines } = runFetchScenario(createWellClass(members, kind));
    expect(countLogLines("went in")).toBe(entries);
    expect(countLogLines("deposited")).toBeGreaterThan(0);
  });
});

test("health that is set below 0 puts a player out", () => {
  const { game, player } = createModGame(
    createBardClass({
      atRoundEnd() {
        this.health -= 500;
      },
    }),
  );
  game.closeRound();
  expect([player.health, player.isActive]).toEqual([0, false]);
});

describe("guards", () => {
  test.each([
    ["extraActions", [{ name: "Dig!", label: "Dig", run() {} }]],
    ["extraActions", [{ name: "dig", label: "Dig", key: "W", run() {} }]],
    ["extraActions", undefined],
    ["shownCounters", { Seeds: NaN }],
    ["shownCounters", { Seeds: {} }],
  ])("%s cannot return %j", (method, answer) => {
    const { game, seat, errors } = createModGame(createBardClass({ [method]: () => answer }));
    expect(game.getView(seat).you).toMatchObject({ actions: undefined, counters: undefined });
    expect(errors[0]).toContain(`Mine.${method} gave`);
  });

  test("an action that throws is reported, and the game continues", () => {
    const { game, seat, errors } = createModGame(
      createBardClass({ extraActions: () => [{ name: "dig", label: "Dig", run: () => JSON.parse("{") }] }),
    );
    expect(game.act(seat, createUseIntent("dig")).refusal).toBeUndefined();
    expect(errors).toEqual([expect.stringContaining("a.ts: SyntaxError")]);
  });

  test.each([
    ["<script>1</script>", "cannot hold <script>"],
    ['<image href="a.png"/>', "cannot hold <image>"],
    ['<g onload="1"/>', "cannot have the attribute onload"],
    ['<g style="fill:red"/>', "cannot have the attribute style"],
    ['<path fill="url(a.svg)"/>', "cannot hold &"],
    ["<!DOCTYPE svg>", "has a broken tag"],
    ["</g><g>", "has a </g> in the wrong place"],
    ["<g>", "never closes its <g>"],
    ["cat.png", "has no shape"],
    ["<g/>".repeat(1001), "has 4004 characters"],
  ])("picture %# is refused", (picture, message) => {
    expect(() => loadMods([createWellClass({}, { picture })])).toThrow(`Mine.kind.picture ${message}`);
  });
});

test.each(["capacity", "score"])("a view follows a role's %s, whatever it depends on", (name) => {
  let value = 3;
  const Class = createBardClass({});
  Object.defineProperty(Class.prototype, name, { get: () => value });
  const { game, seat } = createModGame(Class);
  expect(game.getView(seat).you[name]).toBe(3);
  value = 4;
  game.closeRound();
  expect(game.getView(seat).you[name]).toBe(4);
});

test("the state of a role that overrides no shown member is not rebuilt while nothing changes", () => {
  const { game, seat } = createModGame(createBardClass({}));
  const { you } = game.getView(seat);
  game.closeRound();
  expect(game.getView(seat).you).toBe(you);
});
