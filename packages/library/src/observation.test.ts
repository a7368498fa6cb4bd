// The engine derives events, scores and calls from what a class changes, by whichever route it changes it.
import { BotDrivers } from "@peaches/bots";
import { createRunner, PeachesGame } from "@peaches/rules";
import { parseScenario } from "@peaches/scenario";
import { describe, expect, test, vi } from "vitest";
import * as library from "./index";
import { Directions, Location, Peach, Player, RGB, runScenario } from "./index";
import { loadMods } from "./testing/mods";

const MAP = ["H..", "...", "..."];
const RESCUE = {
  format: 2,
  map: MAP,
  places: [{ at: [0, 0], peaches: 8 }],
  players: [{ id: "bo", role: "hunter", at: [2, 2], health: 5, script: ["call"] }],
  rounds: 14,
};
const run = (scenario, ...mods) => runScenario({ format: 2, map: MAP, ...scenario }, { mods });
const summarise = ({ home, players, log }) => ({
  home,
  log,
  players: players.map(({ name: _name, ...player }) => player),
});

function startGame(scenario, ...classes) {
  const { registry, errors } = loadMods(classes);
  const { world } = parseScenario(JSON.stringify({ format: 2, map: MAP, ...scenario }), "test", registry);
  const game = PeachesGame.create({ ...world, seed: 1 }, registry);
  const bots = new BotDrivers(1);
  return { game, registry, errors, runner: createRunner(game, { bots }) };
}

class Helper extends Player {
  isDone = false;
  constructor(world, name, location, peaches, health, colour, caller) {
    super(world, name, location, peaches, health, colour);
    this.caller = caller;
    this.basket = peaches;
  }
  play() {
    const destination = this.isDone ? this.world.getHome() : this.caller.getLocation();
    const [from, to] = [this.location.getPosition(), destination.getPosition()];
    if (from.getX() !== to.getX()) this.move(from.getX() < to.getX() ? Directions.DOWN : Directions.UP);
    else if (from.getY() !== to.getY())
      this.move(from.getY() < to.getY() ? Directions.RIGHT : Directions.LEFT);
    if (this.location !== this.caller.getLocation()) return;
    while (this.basket.length > 0) this.caller.addPeach(this.basket.pop());
    this.isDone = true;
  }
}

const createHome = (HelperClass) =>
  class Home extends Location {
    callForHelp(caller) {
      const world = caller.getWorld();
      world.addPlayer(
        new HelperClass(world, "Helper", this, this.peachesAtLocation.splice(0, 5), 100, RGB.GREEN, caller),
      );
    }
  };

describe("a rescue", () => {
  test.each([
    ["a Home that constructs its author's Helper", [createHome(Helper), Helper]],
    ["a Home whose Helper no file exports", [createHome(Helper)]],
    ["a Home that constructs the library's Helper", [createHome(library.Helper)]],
    ["the built-in Home", [Helper]],
  ])("by %s is announced, and the Helper retires by itself", (_title, mods) => {
    const { home, players, log } = run(RESCUE, ...mods);
    expect([home.stockpile, players[0].peaches, players[1].status]).toEqual([3, 5, "retired"]);
    expect(log.join("\n")).toMatch(
      /called for help[^]*set out for bo with 5[^]*rescued bo with 5[^]*is back Home/,
    );
  });

  test("new Helper gives the class that has replaced it", () => {
    const { game, runner } = startGame(
      { ...RESCUE, players: [{ id: "bo", role: "hunter", at: [2, 2], health: 5 }] },
      createHome(library.Helper),
      Helper,
    );
    runner.act("bo", { type: "call" });
    runner.closeRound();
    expect(game.world.getPlayer("helper-1").constructor).toBe(Helper);
  });

  test("goes on after a restart, with a field that is the list of peaches itself", () => {
    const { game, registry, runner } = startGame(RESCUE, Helper);
    runner.act("bo", { type: "call" });
    runner.closeRound();
    const restored = PeachesGame.restore(JSON.parse(JSON.stringify(game.save())), registry);
    for (let round = 0; round < 4; round++) {
      restored.act("helper-1", { type: "play" });
      restored.closeRound();
    }
    expect(restored.world.players.map((player) => player.numberOfPeaches())).toEqual([5, 0]);
  });

  test.each([
    ["getHelp", (hunter) => hunter.getHelp()],
    ["Home's callForHelp", (hunter) => hunter.getWorld().getHome().callForHelp(hunter, hunter.getLocation())],
  ])("a play() that uses %s in every round makes one call", (_title, callHome) => {
    class PeachHunter extends Player {
      play() {
        callHome(this);
      }
    }
    const players = [
      { id: "bo", role: "hunter", at: [2, 2], health: 5 },
      { id: "cy", role: "hunter" },
    ];
    const { log } = run({ ...RESCUE, players, rounds: 3 }, PeachHunter);
    expect(log.filter((line) => /called|set out/.test(line))).toHaveLength(2);
  });

  test("a callForHelp whose second parameter is the basket size throws an upgrade message", () => {
    class Home extends Location {
      callForHelp(_caller, basketSize = 5) {
        this.pile.takeBest(basketSize);
      }
    }
    expect(() => run(RESCUE, Home)).toThrow("callForHelp now takes (player, location, basketSize = 5)");
  });
});

describe("a location gives the same game as the built-in", () => {
  const FALLS = {
    map: ["HP.", "...", "..."],
    players: [{ id: "ann", role: "finder", peaches: 3, script: ["right", "right", "left"] }],
  };

  test.each([
    ["moveTo", (_pit, player, home) => player.moveTo(home)],
    ["exit and enter", (pit, player, home) => (pit.exit(player), home.enter(player))],
    ["setLocation and enter", (_pit, player, home) => (player.setLocation(home), home.enter(player))],
  ])("with a pit that carries by %s", (_title, carry) => {
    class PeachPit extends Location {
      fallen = [];
      enter(player) {
        super.enter(player);
        if (this.fallen.includes(player)) carry(this, player, this.world.getHome());
        this.fallen.push(player);
        player.health -= Math.floor(player.health / 2);
      }
    }
    expect(run(FALLS, PeachPit)).toEqual(run(FALLS));
  });

  test.each([
    ["setLocation", (_pit, player, home) => player.setLocation(home)],
    ["the lists of players", (pit, _player, home) => home.getPlayers().push(pit.getPlayers().pop())],
  ])("but for the order of events, with a pit that carries by %s alone", (_title, carry) => {
    class PeachPit extends Location {
      fallen = [];
      enter(player) {
        this.peopleAtLocation.push(player);
        player.setLocation(this);
        player.setHealth(player.getHealth() - Math.floor(player.getHealth() / 2));
        if (this.fallen.includes(player)) carry(this, player, this.world.getHome());
        this.fallen.push(player);
      }
    }
    const { home, players } = run(FALLS, PeachPit);
    expect({ home, players }).toEqual({ home: run(FALLS).home, players: run(FALLS).players });
  });

  test("with a den that takes its toll by getPeach", () => {
    class BearsDen extends Location {
      enter(player) {
        super.enter(player);
        if (player.numberOfPeaches() < 2) return player.setHealth(player.getHealth() - 25);
        player.getPeach();
        player.getPeach();
      }
    }
    const players = [3, 1].map((peaches) => ({
      id: `with${peaches}`,
      role: "hunter",
      peaches,
      script: ["right"],
    }));
    const scenario = { map: ["HB.", "...", "..."], players };
    expect(run(scenario, BearsDen)).toEqual(run(scenario));
  });
});

describe("a meeting gives the same game as with the built-in", () => {
  test("with a Thief that eats by setHealth", () => {
    class PeachThief extends Player {
      interact(other) {
        for (let count = 0; other.numberOfPeaches() > 0 && this.world.random.chance(0.75); count++) {
          const peach = other.getPeach();
          if (count === 0) this.setHealth(this.getHealth() + peach.getRipeness());
          else this.peaches.push(peach);
        }
      }
    }
    const players = [
      { id: "ann", role: "hunter", at: [1, 1], peaches: 30, script: ["wait"] },
      { id: "tom", role: "thief", at: [1, 1], health: 50, script: Array(6).fill("interact ann") },
    ];
    const result = run({ players, rules: { meetAgainAfter: 2 } }, PeachThief);
    expect(result.players[1].score).toBeGreaterThan(1);
    expect(result).toEqual(run({ players, rules: { meetAgainAfter: 2 } }));
  });

  const createFinder = (sellPit) =>
    class PitFinder extends Player {
      interact(other) {
        const pit = this.world.landmarks[0];
        if (this.knows(pit) && !other.knows(pit) && other.numberOfPeaches() >= 5) sellPit(this, other, pit);
      }
    };

  test.each([
    ["sell", (finder, buyer, pit) => finder.sell(buyer, pit, 5)],
    [
      "learn and getPeach",
      (finder, buyer, pit) => (
        buyer.learn(pit),
        Array.from({ length: 5 }, () => finder.addPeach(buyer.getPeach()))
      ),
    ],
  ])("with a Finder that sells by %s, consent and offers included", (_title, sellPit) => {
    for (const script of [["wait"], ["buyAdvice off", "wait", "wait", "down", "interact fay"]]) {
      const players = [
        { id: "fay", role: "finder", script: ["right", "down"] },
        { id: "ann", role: "hunter", at: [1, 1], peaches: 6, script },
      ];
      const scenario = { map: ["HP.", "...", "..."], players };
      const result = run(scenario, createFinder(sellPit));
      expect(result.players[1].peaches).toBe(1);
      expect(summarise(result)).toEqual(summarise(run(scenario)));
    }
  });
});

describe("a play() with no parameter", () => {
  const createHunter = (play) =>
    class PeachHunter extends Player {
      play() {
        play(this);
      }
    };
  const ann = { id: "ann", role: "hunter" };

  test("gets one step a turn", () => {
    const results = [];
    const Hunter = createHunter((hunter) =>
      results.push(hunter.move("up"), hunter.move("down"), hunter.move("down")),
    );
    expect(run({ players: [ann], rounds: 1 }, Hunter).players[0].at).toEqual([1, 0]);
    expect(results).toEqual([false, true, false]);
  });

  test("is not called for a driver's turn, which calls the class's own move", () => {
    const calls = [];
    class PeachHunter extends Player {
      play() {
        calls.push("play");
      }
      move(direction) {
        calls.push(direction);
        return super.move(direction);
      }
    }
    const { refusals } = run({ players: [{ ...ann, script: ["up", "right"] }] }, PeachHunter);
    expect([calls, refusals.map(({ code }) => code)]).toEqual([[Directions.UP, Directions.RIGHT], ["edge"]]);
  });

  test("has its reports made for it only while a driver chooses its turns", () => {
    const directions = ["right", "left"];
    class PitFinder extends Player {
      play() {
        this.move(directions[this.world.round - 1]);
      }
    }
    const getReports = (script) =>
      run(
        { map: ["HP.", "...", "..."], players: [{ id: "fay", role: "finder", script }], rounds: 2 },
        PitFinder,
      ).home.reportedPits;
    expect([getReports(directions), getReports(undefined)]).toEqual([[[0, 1]], []]);
  });

  test("deposits and scores by addPeach", () => {
    const Hunter = createHunter((hunter) => hunter.getLocation().addPeach(hunter.getPeach()));
    const { home, players } = run({ players: [{ ...ann, peaches: 5 }], rounds: 2 }, Hunter);
    expect([home.deposits, players[0].score]).toEqual([{ ann: 2 }, 2]);
  });

  test.each([
    ["from the stockpile", [0, 0]],
    ["from afar", [2, 2]],
  ])("cannot take %s", (_title, at) => {
    const Hunter = createHunter((hunter) => hunter.addPeach(hunter.getWorld().locationAt(at).getPeach()));
    const result = run({ players: [ann], places: [{ at, peaches: 3 }], rounds: 2 }, Hunter);
    expect([result.players[0].peaches, result.places.at(-1).peaches]).toEqual([0, 3]);
  });

  test("spills what is over its capacity", () => {
    class PeachHunter extends library.PeachHunter {
      play() {
        while (this.location.numberOfPeaches() > 0) this.addPeach(this.location.getPeach());
      }
    }
    const result = run(
      { players: [{ ...ann, at: [1, 1] }], places: [{ at: [1, 1], peaches: 120 }], rounds: 1 },
      PeachHunter,
    );
    expect([result.players[0].peaches, result.places.at(-1).peaches]).toEqual([100, 20]);
  });

  test("shows spectators what it did and logged, and its author gets the log too", () => {
    const log = vi.spyOn(console, "log").mockImplementation(() => undefined);
    const { runner } = startGame(
      { players: [ann] },
      createHunter((hunter) => console.log("moved:", hunter.move("down"))),
    );
    const reasons = [];
    runner.onMove(({ act }) => act && reasons.push(act.decision.reason));
    runner.playRound();
    expect([reasons, log.mock.calls]).toEqual([["Stepped down. Logged: moved: true"], [["moved:", true]]]);
    log.mockRestore();
  });

  test("draws Math.random() from the game's seed, and leaves the real one alone", () => {
    const realRandom = Math.random;
    const drawOn = (seed) => {
      const draws = [];
      run(
        { players: [ann], rounds: 3, seed },
        createHunter(() => draws.push(Math.random())),
      );
      return draws;
    };
    expect(drawOn(1)).toEqual(drawOn(1));
    expect(new Set([...drawOn(1), ...drawOn(2)]).size).toBe(6);
    expect(Math.random).toBe(realRandom);
  });
});

describe("a class's own fields and constructor", () => {
  const WALK = { map: ["HG.", "...", "..."], players: [{ id: "ann", role: "hunter", script: ["right"] }] };

  test("may declare the exercise's fields again, and take other parameters", () => {
    class PeachHunter extends Player {
      world;
      health = 100;
      status = "searching";
      constructor(world) {
        super();
        this.world = world;
      }
    }
    class PeachGrove extends Location {
      world;
      peachesAtLocation = [];
      constructor(position) {
        super(position, "Mine");
      }
    }
    expect(run(WALK, PeachHunter, PeachGrove)).toEqual(run(WALK));
  });

  test("a field that shadows a built-in member is named in the error", () => {
    class PeachHunter extends Player {
      id = 7;
    }
    expect(() => run(WALK, PeachHunter)).toThrow(
      'PeachHunter has a field named "id", which every Player has already',
    );
  });

  test("a list of peaches that holds another value is reported", () => {
    class PeachGrove extends Location {
      enter(player) {
        super.enter(player);
        this.peachesAtLocation.push(new Peach(3), undefined);
      }
    }
    expect(() => run(WALK, PeachGrove)).toThrow(
      "PeachGrove.peachesAtLocation may hold only Peach objects, not undefined.",
    );
  });
});

describe("ordinary code in unusual circumstances", () => {
  const getEventTypes = ({ changes }) => changes.events.map(({ event }) => event.type);
  const restart = ({ game, registry }) =>
    PeachesGame.restore(JSON.parse(JSON.stringify(game.save())), registry);
  const createHunter = (play) =>
    class PeachHunter extends Player {
      play() {
        play(this);
      }
    };
  const ann = { id: "ann", role: "hunter" };

  test("SmartyPants does not rob a Thief, or meet itself, by calling out", () => {
    const met = [];
    class SmartyPants extends Player {
      interact(other) {
        met.push(other.id);
      }
    }
    const players = [
      { id: "sam", role: "smarty", at: [1, 1], script: ["wait"] },
      { id: "tom", role: "thief", at: [2, 2], peaches: 4, script: ["wait"] },
      { ...ann, script: ["wait"] },
    ];
    run({ players, rules: { smartyCallsEvery: 5 }, rounds: 1 }, SmartyPants);
    expect(met).toEqual(["ann"]);
  });

  test("a Helper with no recall() is walked Home with its basket when its caller goes out", () => {
    const players = [{ ...RESCUE.players[0], script: ["call", "wait", "left"] }];
    const { home, players: after } = run(
      { ...RESCUE, map: ["H..", "...", ".B."], players: [...players, { ...ann, script: ["wait"] }] },
      Helper,
    );
    expect([home.stockpile, after.map(({ status }) => status)]).toEqual([8, ["out", "active", "retired"]]);
  });

  test("a loop that moves until it succeeds ends in a round that a lame player rests", () => {
    const Hunter = createHunter((hunter) => {
      while (!hunter.move("right"));
    });
    const scenario = { map: ["HP..", "....", "...."], players: [ann], rules: { lameness: true }, rounds: 3 };
    expect(run(scenario, Hunter).players[0].at).toEqual([0, 2]);
  });

  test("a loop that walks a whole route in one turn throws an error about the one-step limit", () => {
    const Hunter = createHunter((hunter) => {
      while (hunter.at[0] < 2) hunter.move("down");
    });
    expect(() => run({ players: [ann], rounds: 1 }, Hunter)).toThrow("after this turn's one step");
  });

  test("interact in play() is a meeting of both sides, as a driver's is", () => {
    const Hunter = createHunter((hunter) => hunter.interact(hunter.getWorld().getPlayers()[1]));
    const players = [
      { ...ann, peaches: 8 },
      { id: "sam", role: "smarty", at: [0, 0], script: ["wait"] },
    ];
    expect(run({ map: ["H..", "...", "..G"], players, rounds: 1 }, Hunter).players[0].peaches).toBe(1);
  });

  test.each([
    ["eat(peach)", (hunter) => hunter.eat(hunter.location.getPeach())],
    ["addPeach and eat()", (hunter) => (hunter.addPeach(hunter.location.getPeach()), hunter.eat())],
    ["setHealth", (hunter) => hunter.setHealth(hunter.health + hunter.location.getPeach().ripeness)],
  ])("a meal by %s comes from the ground, and never from the stockpile", (_title, play) => {
    const eatAt = (at) => {
      const { game } = startGame(
        { players: [{ ...ann, at, health: 50 }], places: [{ at, peaches: 3 }] },
        createHunter(play),
      );
      const types = getEventTypes(game.act("ann", { type: "play" }));
      return [types, game.world.location(at).pile.count, game.world.getPlayer("ann").health > 50];
    };
    expect([eatAt([0, 0]), eatAt([1, 1])]).toEqual([
      [[], 3, false],
      [["took", "ate"], 2, true],
    ]);
  });

  test("a player that goes out in its play() takes nothing, and stays at 0 health", () => {
    const Hunter = createHunter((hunter) => {
      hunter.move("right");
      hunter.addPeach(hunter.location.getPeach());
      hunter.heal(5);
    });
    const { game } = startGame(
      { map: ["HB.", "...", "..."], players: [{ ...ann, health: 5 }], places: [{ at: [0, 1], peaches: 3 }] },
      Hunter,
    );
    expect(getEventTypes(game.act("ann", { type: "play" })).at(-1)).toBe("wentOut");
    expect(game.world.getPlayer("ann").health).toBe(0);
  });

  test("what a mauled Hunter sheds in setHealth is spilled, and is no toll", () => {
    class PeachHunter extends Player {
      setHealth(health) {
        super.setHealth(health);
        while (health < 50 && this.numberOfPeaches() > 25) this.location.addPeach(this.getPeach());
      }
    }
    const { game } = startGame(
      { map: ["HB.", "...", "..."], players: [{ ...ann, health: 60, peaches: 30 }] },
      PeachHunter,
    );
    game.act("ann", { type: "stance", payBears: false });
    expect(getEventTypes(game.act("ann", { type: "move", direction: "right" })).slice(-2)).toEqual([
      "hurt",
      "dropped",
    ]);
  });

  test("a peach that is added to the stockpile and also kept is not doubled", () => {
    const Hunter = createHunter((hunter) => {
      for (const peach of hunter.peaches) hunter.location.addPeach(peach);
    });
    const { game, errors } = startGame({ players: [{ ...ann, peaches: 3 }] }, Hunter);
    game.act("ann", { type: "play" });
    expect([game.world.home.pile.count, game.world.getPlayer("ann").pile.count]).toEqual([0, 3]);
    expect(errors).toEqual([expect.stringContaining("added to one list and left in another")]);
  });

  test("a Home that omits addPlayer keeps its stockpile, and the error is reported", () => {
    class Home extends Location {
      callForHelp(caller) {
        new library.Helper(caller.getWorld(), "Helper", this, [this.getPeach()], 100, RGB.GREEN, caller);
      }
    }
    const { game, errors } = startGame(RESCUE, Home);
    game.act("bo", { type: "call" });
    game.closeRound();
    expect([game.world.home.pile.count, errors]).toEqual([
      8,
      [expect.stringContaining("world.addPlayer(helper)")],
    ]);
  });

  test("a restart keeps a name, a description, and the identity of a location's position", () => {
    class PeachGrove extends Location {
      enter(player) {
        super.enter(player);
        this.description = "Picked";
        player.name = "Picker";
        player.visited = new Set([this.getPosition(), this.at]);
      }
    }
    const started = startGame({ map: ["HG.", "...", "..."], players: [ann] }, PeachGrove);
    started.game.act("ann", { type: "move", direction: "right" });
    const player = restart(started).world.getPlayer("ann");
    const { location, visited } = player;
    expect([
      player.getName(),
      location.getDescription(),
      visited.has(location.getPosition()),
      visited.has(location.at),
    ]).toEqual(["Picker", "Picked", true, true]);
  });

  test("a Droppy may declare the exercise's fields again with no value", () => {
    class MyDroppy extends library.Droppy {
      board;
      turnsLeft;
    }
    const droppy = new (loadMods([MyDroppy]).registry.droppy)({ board: [["eggs food"]], turnsLeft: 5 });
    droppy.finishTurn();
    expect(droppy.turnsLeft).toBe(14);
  });
});
