export { hasForagerRole } from "../situation";
export { getPickLimit } from "../tactics/gathering";
export { getAdvice, getLocalAction } from "./get-advice";
export { listOptions } from "./options/list-options";
export type { AdviceOption, OptionSelection } from "./options/option";
export { getHint, getPickHint } from "./get-hint";
export type { Hint, HintAction, HintBeacon, WalkAction } from "./hint";
export { HintFollower } from "./hint-follower";
export { buyTip } from "./team-guides";
export {
  canCall,
  findLoadedTeammates,
  findPlayerView,
  getAdvicePrice,
  getCooldownRounds,
  getFallRisk,
  getKnownGroves,
  getNextMealHealth,
  getPlayersInSight,
  getTransferableLoad,
  isAtHome,
  isSeated,
  needsHelp,
  type SeatedView,
} from "./view-queries";
