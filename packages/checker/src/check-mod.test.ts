import * as library from "@peaches/library";
import { ModError } from "@peaches/library/mods";
import { describe, expect, it, vi } from "vitest";
import { BUILT_INS } from "./class-checker";
import { REPLACEABLE } from "./replaceable";
import { RULES } from "./rules";
import { SKELETONS } from "./skeletons";
import { DIRECT_ANSWERS } from "./testing/answers/direct";
import { STATEFUL_ANSWERS } from "./testing/answers/stateful";
import { checkClasses, groupRules, HOOK_SOLUTIONS, REFERENCES } from "./testing/check";
import { loadSource } from "./testing/source";

/** Overrides each of the built-in's members with one that only calls `super`. */
function createDelegatingClass(BuiltIn) {
  class Delegating extends BuiltIn {}
  const members = Object.entries(Object.getOwnPropertyDescriptors(BuiltIn.prototype));
  for (const [name, { get, set, value }] of members.filter(([key]) => key !== "constructor")) {
    const member = value
      ? {
          value: function (...args) {
            return BuiltIn.prototype[name].apply(this, args);
          },
          writable: true,
        }
      : {
          get() {
            return Reflect.get(BuiltIn.prototype, name, this);
          },
          set,
        };
    if (get || value) Object.defineProperty(Delegating.prototype, name, { ...member, configurable: true });
  }
  return Delegating;
}

describe.each(REPLACEABLE)("%s", (replaces) => {
  const ruleIds = RULES[replaces].map(({ id }) => id);

  it.each([
    ["the reference", REFERENCES],
    ["an answer with direct arrays and fields", DIRECT_ANSWERS],
    ["an answer with states", STATEFUL_ANSWERS],
  ])("%s passes every rule", (_, answers) => {
    const verdicts = checkClasses(answers[replaces]);
    expect(verdicts.filter(({ status }) => status !== "passed")).toEqual([]);
    expect(verdicts).toMatchObject(ruleIds.map((rule) => ({ replaces, rule, holds: true })));
  });

  it("an answer with hooks and no play() inherits only what the game supplies", () => {
    const verdicts = checkClasses(HOOK_SOLUTIONS[replaces]);
    expect(verdicts.filter(({ holds }) => !holds)).toEqual([]);
    const supplied = RULES[replaces].filter(({ id, isBehaviour }) => isBehaviour || id === "D3b");
    expect(groupRules(verdicts).inherited ?? []).toEqual(supplied.map(({ id }) => id));
  });

  it("overrides that only call super inherit every rule", () => {
    expect(groupRules(checkClasses(createDelegatingClass(BUILT_INS[replaces])))).toEqual({
      inherited: ruleIds,
    });
  });

  it("the untouched skeleton earns no mark", () => {
    const verdicts = checkClasses(...loadSource(SKELETONS[replaces]));
    expect(verdicts.map(({ rule }) => rule)).toEqual(ruleIds);
    expect(groupRules(verdicts).passed).toBeUndefined();
  });

  it("rules depend only on earlier rules, so that two mistakes never excuse each other", () => {
    for (const [index, { dependsOn = [] }] of RULES[replaces].entries())
      expect(ruleIds.slice(0, index)).toEqual(expect.arrayContaining(dependsOn));
  });
});

it("an empty subclass earns nothing, and one with its own method earns that rule", () => {
  class Partial extends library.Home {
    recordDeposit(player, count) {
      this.deposits[player.id] = (this.deposits[player.id] ?? 0) + count;
    }
  }
  expect(groupRules(checkClasses(class extends library.Home {}))).toEqual({ inherited: ["H2", "H3"] });
  expect(groupRules(checkClasses(Partial))).toEqual({ passed: ["H2"], inherited: ["H3"] });
});

it("a play() that only calls super earns nothing", () => {
  class PeachHunter extends library.Player {
    play() {
      super.play();
    }
  }
  expect(groupRules(checkClasses(PeachHunter))).toEqual({
    inherited: ["C1"],
    failed: ["U1", "U2a"],
    blocked: ["U2b", "U2c"],
  });
});

it("a failure says what was expected and what happened, with a scenario that ends there", () => {
  class PeachPit extends REFERENCES.pit {
    enter(player) {
      super.enter(player);
      player.setHealth(player.getHealth() - 1);
    }
  }
  const [first, second, third] = checkClasses(PeachPit);
  expect(first).toMatchObject({
    status: "failed",
    holds: false,
    expected:
      "Ann, a hunter with 100 health and 3 peaches, falls into a pit. Ann's health, after a fall with 100, should be 50.",
    got: "In round 2: Ann's health, after a fall with 100, was 49.",
  });
  expect(library.runScenario(first.scenario, { mods: [PeachPit] }).players).toMatchObject([
    { id: "Ann", health: 49 },
  ]);
  expect(second).toMatchObject({ status: "passed", holds: true });
  expect(third).toMatchObject({ status: "blocked", holds: null, waitsFor: "P1" });
});

it("checks each class of a file among the built-ins, and reports an exception under one rule", () => {
  class Throws extends REFERENCES.thief {
    interact() {
      throw new Error("Not yet");
    }
  }
  const verdicts = checkClasses(Throws, REFERENCES.hunter);
  expect(verdicts.filter(({ holds }) => holds === false)).toMatchObject([
    { rule: "T2a", got: "mine.ts: Error: Not yet" },
  ]);
  expect(groupRules(verdicts).blocked).toEqual(["T2b", "T3"]);
});

it("prints nothing that a class logs, and restores the console and the built-ins", () => {
  const log = vi.spyOn(console, "log");
  const members = Object.getOwnPropertyDescriptors(library.Droppy.prototype);
  checkClasses(DIRECT_ANSWERS.droppy, DIRECT_ANSWERS.hunter);
  expect(log).not.toHaveBeenCalled();
  expect(console.log).toBe(log);
  expect(Object.getOwnPropertyDescriptors(library.Droppy.prototype)).toEqual(members);
  log.mockRestore();
});

it("has nothing to check where nothing is replaced, and throws for a file that cannot be used", () => {
  class Mud extends library.Location {
    static kind = { ...library.PeachPit.kind, id: "mud", letter: "M" };
  }
  expect([checkClasses(), checkClasses(7, library.Home, Map), checkClasses(Mud)]).toEqual([[], [], []]);
  expect(() => checkClasses(class extends library.Location {})).toThrow(ModError);
});

it("a scenario reproduces a failure that depends on the class's own Math.random()", () => {
  class PeachThief extends DIRECT_ANSWERS.thief {
    play() {
      if (Math.random() < 0.9) super.play();
      else this.move(Math.floor(Math.random() * 4));
    }
  }
  const [{ got, scenario }] = checkClasses(PeachThief);
  const [, round, row, col] = /In round (\d+): He left \d at .*\[(\d), (\d)\]/.exec(got);
  const { players } = library.runScenario(
    { ...JSON.parse(scenario), rounds: round - 1 },
    { mods: [PeachThief] },
  );
  expect(players).toMatchObject([{ at: [Number(row), Number(col)] }]);
});
