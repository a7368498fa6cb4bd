import type { Verdict } from "@peaches/checker";
import { Store } from "@peaches/client/store";
import type { Program } from "../../user-files/program";
import { ClassRun } from "./class-run";
import { OutputLog } from "./output-log";
import type { Execution } from "./run";
import type { CodeError, RuleResult, RuleToCheck } from "../sandbox/messages";
import { SandboxedClasses } from "../sandbox/sandboxed-classes";
import { getCodeError } from "../sandbox/worker-client";

/** It has no `verdict` until the rule has been checked. */
export type CheckedRule = RuleToCheck & Partial<RuleResult>;

export interface CheckState {
  readonly phase: "checking" | "checked" | "failed";
  readonly rules: readonly CheckedRule[];
  /** Set in the phase "failed". */
  readonly loadError?: CodeError;
}

/** One run of Check. A class that never returns fails only the rule during which it timed out. */
export class CheckRun implements Execution {
  readonly state = new Store<CheckState>({ phase: "checking", rules: [] });
  readonly outputLog = new OutputLog();
  private readonly classes = new SandboxedClasses(this.outputLog);
  private isStopped = false;

  constructor(readonly program: Program) {}

  async start(): Promise<void> {
    try {
      let rules: readonly CheckedRule[] = await this.loadRules();
      for (const [index, rule] of rules.entries()) {
        this.state.set({ phase: "checking", rules });
        if (this.isStopped) return;
        if (!this.classes.isOpen) await this.loadRules();
        rules = rules.with(index, { ...rule, ...(await this.checkRule(rule, index)) });
      }
      this.state.set({ phase: "checked", rules });
    } catch (error) {
      this.outputLog.recordError(getCodeError(error));
      this.state.set({ phase: "failed", rules: [], loadError: getCodeError(error) });
    } finally {
      this.stop();
    }
  }

  stop(): void {
    this.isStopped = true;
    this.classes.close();
  }

  /**
   * Creates the run that plays the `scenario` of `verdict` with `program`. It stops where the rule failed, unless
   * `program` has been edited since the check.
   */
  createWatchRun(verdict: Verdict, scenario: string, program: Program): ClassRun {
    const isEdited = Object.entries(this.program.texts).some(([name, text]) => program.texts[name] !== text);
    const failure = isEdited
      ? undefined
      : this.state.get().rules.find((rule) => rule.verdict === verdict)?.failure;
    const caption = `${verdict.rule}: ${failure?.description ?? verdict.expected}`;
    return new ClassRun(program, { scenario, replaces: verdict.replaces, caption, failure });
  }

  private async loadRules(): Promise<RuleToCheck[]> {
    await this.classes.load(this.program, [this.program.entry]);
    return this.classes.call("listRules");
  }

  private async checkRule(
    { replaces, rule, says: description }: RuleToCheck,
    index: number,
  ): Promise<RuleResult | undefined> {
    try {
      return await this.classes.call("checkRule", index);
    } catch (error) {
      return {
        verdict: {
          replaces,
          rule,
          status: "failed",
          holds: false,
          expected: description,
          got: getCodeError(error).message,
        },
      };
    }
  }
}
