import { Bot, BotDrivers } from "@peaches/bots";
import { EmptyLocation, PeachesGame, PeachHunter, PeachPit } from "@peaches/rules";
import { describe, expect, test } from "vitest";
import { Bard, createModGame, KIND, ROLE, Well } from "../testing/mods";
import { playBotTurn } from "../../../bots/src/testing/bot-turn";

function createWellClass(act) {
  return class Odd extends Well {
    static kind = KIND;
    enter(player) {
      super.enter(player);
      act(player, this);
    }
  };
}

describe("a runtime error is reported, and the move still applies", () => {
  test.each([
    [(player) => player.nothing(), "TypeError: player.nothing is not a function"],
    [(player) => player.hurt(NaN, "mud"), "RangeError: Damage must be a number"],
    [(player) => player.hurt(5), "TypeError: The cause of damage must be a few words"],
    [(player) => player.heal("5"), "RangeError: Healing must be a number"],
    [(player) => player.receive([1, 2]), "TypeError: peaches must be a list of Peach objects"],
    [(player) => player.moveTo([0, 0]), "TypeError: moveTo needs a Location"],
    [(player) => player.narrate(), "TypeError: A deed must be a few words"],
    [(player) => player.announce({ type: "flew" }), "TypeError: An event's type must be one of"],
    [(player) => player.announce({ type: "took" }), "TypeError: An event's count must be a whole number"],
    [(player) => (player.health = undefined), "RangeError: Health must be a number"],
  ])("%s", (act, message) => {
    const { walk, errors, saveAndRestore, seat } = createModGame(createWellClass(act));
    walk("right", "right");
    expect(errors).toEqual([expect.stringContaining(`a.ts: ${message}`)]);
    expect(saveAndRestore().getView(seat).you).toMatchObject({ at: [0, 2], health: 100, peaches: 0 });
  });

  test("a location that omits super calls still lets players enter and exit", () => {
    const { walk, errors, game, player } = createModGame(
      class Odd extends Well {
        static kind = KIND;
        enter() {}
        exit() {}
      },
    );
    walk("right", "right");
    expect([player.at, game.world.location([0, 1]).players]).toEqual([[0, 2], []]);
    expect(errors).toEqual([
      "a.ts: Odd.enter did not call super.enter(player).",
      "a.ts: Odd.exit did not call super.exit(player).",
    ]);
  });

  test("a role's notes that are mutated in place update the view", () => {
    const { walk, game, seat } = createModGame(
      class extends Bard {
        static role = ROLE;
        notes = { steps: 0 };
        afterStep() {
          this.notes.steps++;
        }
      },
    );
    const before = game.getView(seat).you.notes;
    walk("right");
    expect([before, game.getView(seat).you.notes]).toEqual([{ steps: 0 }, { steps: 1 }]);
  });

  test("advice with a non-integer price is reported, and nothing is offered", () => {
    const { player, errors } = createModGame(
      class Pedlar extends Bard {
        static role = ROLE;
        adviceFor() {
          return { place: this.location, about: "a spot", price: 2.5 };
        }
      },
    );
    expect(player.adviceFor()).toBeUndefined();
    expect(errors).toEqual([expect.stringContaining("Pedlar.adviceFor gave")]);
  });

  test("a throw after super does not play the turn twice", () => {
    const { walk, player } = createModGame(
      class extends Bard {
        static role = ROLE;
        play(turn) {
          super.play(turn);
          throw new Error("late");
        }
      },
    );
    walk("right");
    expect(player.at).toEqual([0, 1]);
  });

  test("the built-in return value replaces an invalid one", () => {
    const { walk, errors, game, seat } = createModGame(
      class Odd extends PeachHunter {
        static role = ROLE;
        get capacity() {
          return this.at[1] === 0 ? 7 : "lots";
        }
      },
    );
    expect(game.getView(seat).you.capacity).toBe(7);
    walk("right");
    expect(game.getView(seat).you.capacity).toBe(100);
    expect(errors[0]).toContain('a.ts: Odd.capacity gave "lots", but');
  });

  test("a score may be a field, which keeps its last valid value", () => {
    const { walk, errors, saveAndRestore, seat } = createModGame(
      class Odd extends Bard {
        static role = ROLE;
        score = 0;
        afterStep() {
          this.score += [0, 3][this.at[1]];
        }
      },
    );
    walk("right", "right");
    expect(saveAndRestore().getView(seat).you.score).toBe(3);
    expect(errors).toEqual([expect.stringContaining("Odd.score gave NaN")]);
  });

  test("a role's bot that throws waits", () => {
    class ThrowingBot extends Bot {
      decide() {
        throw new Error("oops");
      }
    }
    const { game, seat, errors } = createModGame(
      class extends Bard {
        static role = ROLE;
        static bot = ThrowingBot;
      },
    );
    expect(playBotTurn(new BotDrivers(1), game, seat)).toMatchObject([
      { decision: { intent: { type: "wait" } } },
    ]);
    expect(errors).toEqual(["a.ts: Error: oops"]);
  });
});

describe("a role's own bot", () => {
  function createBotGame(getReason) {
    class Minstrel extends Bot {
      decide = (view, memory) => ({ intent: { type: "wait" }, reason: getReason(view, memory) });
    }
    return createModGame(
      class extends Bard {
        static role = ROLE;
        static bot = Minstrel;
      },
    );
  }

  test("keeps Sets and Infinity in its memory across a restore", () => {
    const { game, seat, errors } = createBotGame((view, memory) => {
      if (view.round === 0) Object.assign(memory, { rounds: new Set(), best: Infinity });
      return `${memory.rounds.add(view.round).size} ${memory.best}`;
    });
    const drivers = new BotDrivers(1);
    playBotTurn(drivers, game, seat);
    game.closeRound();
    const [move] = playBotTurn(new BotDrivers(1, drivers.save()), game, seat);
    expect([move.decision.reason, errors]).toEqual(["2 Infinity", []]);
  });

  test("reports a memory that cannot be saved", () => {
    const { game, seat, errors } = createBotGame((_view, memory) => void (memory.plan = () => {}));
    playBotTurn(new BotDrivers(1), game, seat);
    expect(errors).toEqual([expect.stringContaining("a.ts: Minstrel: Its memory cannot be saved.")]);
  });

  test("cannot change the game through its view", () => {
    const { game, seat, player, errors } = createBotGame((view) => void (view.you.at[1] = 2));
    playBotTurn(new BotDrivers(1), game, seat);
    expect([player.at, errors]).toEqual([[0, 0], []]);
  });
});

test.each(["team", "rival"])("a %s role with no bot of its own gets one that walks", (side) => {
  const { game, seat } = createModGame(
    class extends Bard {
      static role = { ...ROLE, side };
    },
  );
  game.world.location([2, 2]).pile.add(game.world.grow(3));
  game.world.markChanged(game.world.location([2, 2]));
  game.closeRound();
  expect(playBotTurn(new BotDrivers(1), game, seat).at(-1).decision.intent.type).toBe("move");
});

test("a kind that extends EmptyLocation is still visible", () => {
  const { game, seat } = createModGame(
    class extends EmptyLocation {
      static kind = KIND;
    },
  );
  expect(game.getView(seat).tileAt([0, 1]).kind).toBe("well");
});

describe("across a restore", () => {
  test("a user's fields are kept, along with the state of the parent class", () => {
    const { walk, saveAndRestore, seat, errors } = createModGame(
      class extends PeachPit {
        static kind = KIND;
        gifts = new Map();
        enter(player) {
          super.enter(player);
          this.gifts.set(player, this.world.grow(1));
          this.way = { back: this.world.home, most: Infinity };
        }
      },
    );
    walk("right");
    const { world } = saveAndRestore();
    const [well, player] = [world.location([0, 1]), world.getPlayer(seat)];
    expect(well.gifts.get(player)[0].healthEffect).toBe(10);
    expect(well.way.back).toBe(world.home);
    expect([well.way.most, well.notesFor(player), errors]).toEqual([Infinity, { fellIn: true }, []]);
  });

  test("an overridden saveMemory replaces automatic saving", () => {
    const { walk, saveAndRestore, seat } = createModGame(
      class extends Bard {
        static role = ROLE;
        #steps = 0;
        scratch = new WeakSet();
        afterStep() {
          this.#steps++;
        }
        get score() {
          return this.#steps;
        }
        saveMemory() {
          return this.#steps;
        }
        restoreMemory(steps) {
          this.#steps = steps;
        }
      },
    );
    walk("right", "down");
    expect(saveAndRestore().getView(seat).you.score).toBe(2);
  });

  test("an overridden saveMemory can wrap the result of super, and the built-in's own state is kept", () => {
    const { game, registry, walk, seat } = createModGame(
      class extends PeachPit {
        static kind = KIND;
        echoes = [];
        saveMemory() {
          return { base: super.saveMemory(), echo: "echo" };
        }
        restoreMemory({ base, echo }) {
          this.echoes.push(echo);
          super.restoreMemory(base);
        }
      },
    );
    walk("right");
    game.world.location([0, 1]).echoes.push("unsaved");
    const { world } = PeachesGame.restore(structuredClone(game.save()), registry);
    const pit = world.location([0, 1]);
    expect([pit.echoes, pit.fallen, pit.notesFor(world.getPlayer(seat))]).toEqual([
      ["echo"],
      new Set([seat]),
      { fellIn: true },
    ]);
  });

  test("restoring fails without the mod, and with another mod that has the same letter", () => {
    const saved = createModGame(Well).game.save();
    const { registry } = createModGame(
      class extends Well {
        static kind = { ...KIND, id: "wall" };
      },
    );
    for (const others of [undefined, registry])
      expect(() => PeachesGame.restore(saved, others)).toThrow('the location "Well" (W)');
  });
});

test("a lone surrogate in a mod's text becomes the replacement character", () => {
  const [half, sanitized] = ["Half \ud83c", "Half \uFFFD"];
  class SurrogateBot extends Bot {
    decide = () => ({ intent: { type: "wait" }, reason: half });
  }
  const role = createModGame(
    class extends Bard {
      static role = { ...ROLE, name: half, glyph: "\ud83c" };
      static bot = SurrogateBot;
      call() {
        return { code: "no", message: half };
      }
    },
  );
  expect(role.registry.roles.at(-1)).toMatchObject({ name: sanitized, glyph: "\uFFFD" });
  expect(role.game.act(role.seat, { type: "call" }).refusal.message).toBe(sanitized);
  expect(playBotTurn(new BotDrivers(1), role.game, role.seat)).toMatchObject([
    { decision: { reason: sanitized } },
  ]);

  const place = createModGame(
    class extends Well {
      static kind = { ...KIND, help: half };
      notesFor() {
        return { [half]: half };
      }
    },
  );
  place.walk("right");
  expect(place.registry.locations.at(-1).help).toBe(sanitized);
  expect(place.game.getView(place.seat).tileAt([0, 1]).notes).toEqual({ [sanitized]: sanitized });
});
