// Runs in the child process that checks one file.
import { type Check, createChecks, type Verdict } from "@peaches/checker";
import { ModError } from "@peaches/library/mods";
import { raiseJitThresholds } from "../sandbox/jit-thresholds";
import { BOT_LIMITS } from "../sandbox/limits";
import { dropPermissions } from "../sandbox/permissions";
import { serveParent } from "../sandbox/serve-parent";
import { startProcessWatchdog } from "../sandbox/watchdog";
import type { CompiledCode } from "../user-code/compile";
import { loadUserCode } from "../user-code/load";
import { UserError } from "../user-error";

export type CheckWorkerApi = {
  start(): Promise<void>;
  load(code: CompiledCode): Promise<Omit<Check, "run">[]>;
  play(index: number): Verdict;
};

function serveChecks(): void {
  let checks: Check[] = [];
  serveParent((): CheckWorkerApi => ({
    async start() {
      await startProcessWatchdog(BOT_LIMITS.megabytes);
      dropPermissions();
      raiseJitThresholds("check");
    },
    async load(code) {
      const { exports, describeThrow } = await loadUserCode(code);
      try {
        checks = createChecks({ name: code.file, exports: Object.values(exports), describeThrow });
      } catch (error) {
        throw new UserError(error instanceof ModError ? error.message : describeThrow(error));
      }
      return checks.map(({ replaces, rule, says }) => ({ replaces, rule, says }));
    },
    play: (index) => (checks[index] as Check).run(),
  }));
}

serveChecks();
