import { REPLACEABLE, type Verdict } from "@peaches/checker";
import { PermissionViolationError, ProcessStoppedError, SandboxProcess } from "../../sandbox/sandbox-process";
import { type CompiledCode, compileUserCode } from "../../user-code/compile";
import { UserError } from "../../user-error";
import type { CheckWorkerApi } from "../../workers/check-worker";

/** For loading, and for each rule. The slowest rule takes well under a second. */
const TIMEOUT = { cpuSeconds: 8 };

type CheckProcess = SandboxProcess<CheckWorkerApi>;

export interface FileResult {
  readonly file: string;
  /** True if `file` was unpacked or renamed for the check, so that other commands cannot load it as it is. */
  readonly isCopy?: boolean;
  readonly verdicts: readonly Verdict[];
  /** Why there are no verdicts. */
  readonly problem?: Pick<Verdict, "expected" | "got">;
  /** The absolute paths of its source files, if it compiled. */
  readonly inputs?: readonly string[];
}

export const NO_REPLACEMENT = {
  expected: `The file should export a class that replaces a built-in: ${REPLACEABLE.join(", ")}.`,
  got: 'It exports no replacement, so there is nothing to check. Is "export" missing? "peaches new" writes a skeleton.',
};

const PERMISSION_RULE = "The file should use no files, programs, network or signals.";

/** Checks `file` in its own restricted process. It may import only from `importRoot`. */
export async function checkFile(file: string, importRoot: string): Promise<FileResult> {
  let worker: CheckProcess | undefined;
  let inputs: readonly string[] | undefined;
  try {
    const code = await compileUserCode(file, { importRoot });
    inputs = code.inputs;
    worker = new SandboxProcess({
      worker: "check-worker",
      isRestricted: true,
      timeouts: { start: { cpuSeconds: Infinity }, load: TIMEOUT, play: TIMEOUT },
    });
    const verdicts = await runChecks(code, worker);
    return { file, verdicts, inputs, ...(verdicts.length === 0 && { problem: NO_REPLACEMENT }) };
  } catch (error) {
    const expected = error instanceof PermissionViolationError ? PERMISSION_RULE : "The file should load.";
    // A file that patches JavaScript's built-ins can make the checker throw.
    const got =
      error instanceof UserError || error instanceof ProcessStoppedError ? error.message : String(error);
    return { file, verdicts: [], inputs, problem: { expected, got } };
  } finally {
    worker?.close();
  }
}

async function runChecks(code: CompiledCode, worker: CheckProcess): Promise<Verdict[]> {
  await worker.call("start");
  const checks = await worker.call("load", code);
  const verdicts: Verdict[] = [];
  let stoppedRule: string | undefined;
  for (const [index, { replaces, rule, says }] of checks.entries()) {
    try {
      verdicts.push(await worker.call("play", index));
    } catch (error) {
      if (!(error instanceof ProcessStoppedError) || error instanceof PermissionViolationError) throw error;
      const outcome = stoppedRule
        ? ({
            status: "blocked",
            holds: null,
            waitsFor: stoppedRule,
            got: `It was not tried, since the check stopped in ${stoppedRule}.`,
          } as const)
        : ({ status: "failed", holds: false, got: error.message } as const);
      verdicts.push({ replaces, rule, expected: says, ...outcome });
      stoppedRule ??= rule;
    }
  }
  return verdicts;
}
