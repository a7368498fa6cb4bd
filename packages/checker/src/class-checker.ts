import {
  BearsDen,
  type ClassRegistry,
  Droppy,
  type DroppyClass,
  Helper,
  Home,
  PeachGrove,
  PeachHunter,
  PeachPit,
  PeachThief,
  PitFinder,
  SmartyPants,
} from "@peaches/rules";
import { MismatchError } from "./fixtures/fixture";
import { removeNameSuffixes } from "./fixtures/game-fixture";
import { withoutMembers, withSilentConsole } from "./fixtures/patching";
import type { Case, Rule } from "./fixtures/rule";
import { TestContext } from "./fixtures/test-context";
import type { Replaceable } from "./replaceable";
import { RULES } from "./rules";
import type { FailurePoint, Verdict } from "./verdict";

export const BUILT_INS = {
  home: Home,
  grove: PeachGrove,
  pit: PeachPit,
  den: BearsDen,
  hunter: PeachHunter,
  finder: PitFinder,
  smarty: SmartyPants,
  helper: Helper,
  thief: PeachThief,
  droppy: Droppy,
} as const;

interface Failure extends Pick<Verdict, "expected" | "got" | "scenario"> {
  /** The invariant or the exception. Two failures with one cause are one mistake. */
  readonly cause: string | undefined;
  readonly point: FailurePoint | undefined;
}

interface Outcome {
  readonly failure?: Failure;
  readonly inheritedReason?: string;
  readonly previewResults?: ReadonlyMap<string, boolean>;
}

/** Judges one class by its rules, each once and in order. */
export class ClassChecker {
  private readonly verdicts = new Map<Rule, Verdict>();
  private readonly failurePoints = new Map<Rule, FailurePoint | undefined>();
  private readonly failedRulesByCause = new Map<string | undefined, string>();
  private readonly passedPreviewKeys = new Set<string>();

  constructor(
    private readonly replaces: Replaceable,
    private readonly registry: ClassRegistry,
    private readonly UnguardedDroppy: DroppyClass,
    private readonly describeThrow: (thrown: unknown) => string,
  ) {}

  getVerdict(rule: Rule): Verdict {
    const verdict = this.verdicts.get(rule) ?? this.judgeRule(rule);
    this.verdicts.set(rule, verdict);
    return verdict;
  }

  getFailurePoint(rule: Rule): FailurePoint | undefined {
    return this.failurePoints.get(rule);
  }

  /** Whether a rule has failed with this error message. */
  hasReported(message: string): boolean {
    return this.failedRulesByCause.has(removeNameSuffixes(message));
  }

  private judgeRule(rule: Rule): Verdict {
    const rules = RULES[this.replaces];
    const earlier = rules.slice(0, rules.indexOf(rule)).map((each) => this.getVerdict(each));
    /** The failed rule that one of `ruleIds` is, or waits for. */
    const findFailedRule = (ruleIds: Case["skipIfFailed"]): string | undefined => {
      const found = earlier.find(
        (each) => !each.holds && (ruleIds === "any" || ruleIds?.includes(each.rule)),
      );
      return found?.waitsFor ?? found?.rule;
    };
    const cases = rule.cases.filter((each) => !findFailedRule(each.skipIfFailed));
    const { failure, inheritedReason } = withSilentConsole(() => this.runRule(rule, cases));
    const subject = { replaces: this.replaces, rule: rule.id, expected: rule.says };
    if (!failure) {
      const status = inheritedReason ? "inherited" : "passed";
      return { ...subject, status, holds: true, got: inheritedReason ?? "It did so in every case." };
    }
    const { cause, point, ...details } = failure;
    const waitsFor = this.failedRulesByCause.get(cause) ?? findFailedRule(rule.dependsOn);
    if (waitsFor)
      return {
        ...subject,
        status: "blocked",
        holds: null,
        got: `It cannot be judged until ${waitsFor} holds.`,
        waitsFor,
      };
    if (cause) this.failedRulesByCause.set(cause, rule.id);
    this.failurePoints.set(rule, point);
    return { ...subject, status: "failed", holds: false, ...details };
  }

  /** Runs the cases without the built-in's members for this rule and, if the class used those, again with them. */
  private runRule(rule: Rule, cases: readonly Case[]): Outcome {
    const BuiltIn = BUILT_INS[this.replaces];
    let usesBuiltIn = false;
    const recordUse = (): void => void (usesBuiltIn = true);
    const unaided = withoutMembers(BuiltIn, rule.builtInMembers ?? [], recordUse, () =>
      this.runCases(rule, cases),
    );
    const outcome = usesBuiltIn ? this.runCases(rule, cases) : unaided;
    if (outcome.failure) return outcome;
    // Otherwise a later rule must detect the built-in's use itself, or may not ignore the same invariants.
    if (!usesBuiltIn && this.failedRulesByCause.size === 0)
      for (const [key, hasPassed] of outcome.previewResults ?? [])
        if (hasPassed) this.passedPreviewKeys.add(key);
    if (rule.isBehaviour && this.registry.getPlayerClass(this.replaces).prototype.play.length > 0)
      return { inheritedReason: "A bot chose the turns, since the class has no play() of its own." };
    return unaided.failure
      ? { inheritedReason: "It holds only through the built-in class's code." }
      : outcome;
  }

  private runCases({ says, toleratesWrongHealth = false }: Rule, cases: readonly Case[]): Outcome {
    const tolerated = toleratesWrongHealth ? ["arrival", "health"] : ["arrival"];
    const ignored = tolerated.filter((invariant) => this.failedRulesByCause.has(invariant));
    const context = new TestContext(this.registry, this.UnguardedDroppy, ignored, this.passedPreviewKeys);
    try {
      for (const runCase of cases) runCase(context);
      return { inheritedReason: context.inheritedReason, previewResults: context.previewResults };
    } catch (thrown) {
      const { latest } = context;
      const scenario = latest?.scenario && { scenario: JSON.stringify(latest.scenario) };
      const point = latest?.getFailurePoint?.(this.replaces);
      if (thrown instanceof MismatchError)
        return {
          failure: {
            expected: thrown.expected,
            got: thrown.got,
            cause: thrown.invariant,
            point,
            ...scenario,
          },
        };
      const got = removeNameSuffixes(this.describeThrow(thrown));
      const expected = `${latest?.description ?? says} That should play with no error.`;
      return { failure: { expected, got, cause: got, point, ...scenario } };
    }
  }
}
