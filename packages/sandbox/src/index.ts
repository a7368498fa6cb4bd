export { ModSandbox, type PlayObserver } from "./host/sandbox";
export { SandboxedRunner, STOPPED_BY_MOD } from "./host/sandboxed-runner";
export { createStubRegistry } from "@peaches/rules";
export { SANDBOX_LIMITS } from "./limits";
export type { MaybePromise } from "./runner/match-runner";
export { LocalRunner } from "./runner/local-runner";
export type { MatchRunner, RunnerDrivers, SandboxFailure, SavedRunner } from "./runner/match-runner";
export {
  formatModFileName,
  type ModFile,
  type ModSource,
  type NewGameOptions,
  type OpenRequest,
  type SavedSandbox,
} from "./messages/requests";
export type { SandboxLogLine, SandboxResult } from "./messages/thread-api";
export { listRuleIds } from "@peaches/checker";
export { CheckerPool } from "./host/checker-pool";
