export { checkMod, createChecks } from "./check-mod";
export { setRoundListener } from "./fixtures/game-fixture";
export { REPLACEABLE, type Replaceable } from "./replaceable";
export { listRuleIds } from "./rules";
export { SKELETONS } from "./skeletons";
export type {
  Check,
  DroppyFailurePoint,
  DroppySnapshot,
  FailurePoint,
  GameFailurePoint,
  Verdict,
  VerdictStatus,
} from "./verdict";
