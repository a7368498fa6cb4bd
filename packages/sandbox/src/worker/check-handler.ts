import { hash } from "node:crypto";
import type { VerdictStatus } from "@peaches/checker";
import { compileProgram } from "@peaches/compiler";
import * as z from "zod";
import { SANDBOX_LIMITS } from "../limits";
import type { ClassCheckRequest } from "../messages/checks";
import { parseReply, parseReplyJson } from "../messages/invalid-reply";
import type { SandboxResult } from "../messages/thread-api";
import { type Deadline, readThreadCpuMs } from "./deadline";
import { GuestClient } from "./guest-client";
import type { QuickJsEngine } from "./quickjs-engine";

const statusSchema = z.enum(["passed", "inherited", "failed", "blocked"]);
const SLOW_RULE_MESSAGE = `Its check was still running after ${SANDBOX_LIMITS.checkMs.rule / 1000} s.`;

/** Checks one class, in an engine that runs nothing else. */
export class CheckHandler {
  private readonly guest: GuestClient;
  /** The thread's CPU time at which the current rule times out. */
  private ruleExpiryMs = 0;

  constructor(
    engine: QuickJsEngine,
    deadline: Deadline,
    private readonly request: ClassCheckRequest,
  ) {
    const { [request.entry]: text = "", ...others } = request.texts;
    const imports = Object.entries(others).map(([name, text]) => ({ name, text }));
    this.guest = new GuestClient(engine, [{ name: request.entry, text, imports }], compileProgram);
    engine.setListener("setRoundListener", () => {
      if (!this.isRuleExpired) deadline.restart();
    });
  }

  /** The reply is a hash of everything on which the verdicts depend. */
  loadClass(): SandboxResult<string> {
    const { guest } = this;
    const { classId } = this.request;
    return guest.catchFailure(() => {
      const modules = [...guest.addModules(SANDBOX_LIMITS.checkMs.load).values()];
      guest.call(
        { type: "loadClass", entry: guest.entries[0] as string, classId },
        SANDBOX_LIMITS.checkMs.load,
      );
      return hash("sha256", JSON.stringify([classId, modules]));
    });
  }

  checkRule(ruleId: string): SandboxResult<VerdictStatus> {
    const { guest } = this;
    const { round, rule } = SANDBOX_LIMITS.checkMs;
    this.ruleExpiryMs = readThreadCpuMs() + rule;
    const result = guest.catchFailure(() =>
      parseReply(statusSchema, parseReplyJson(guest.call({ type: "checkRule", ruleId }, round))),
    );
    return result.error && this.isRuleExpired ? { error: { cause: SLOW_RULE_MESSAGE } } : result;
  }

  private get isRuleExpired(): boolean {
    return readThreadCpuMs() > this.ruleExpiryMs;
  }
}
