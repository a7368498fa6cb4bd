// The parts of the built-in bots from which the balance run builds its own. They are not public API.
export { findGoalByCaption, GOALS } from "./goals";
export type { Memory } from "./memory";
export { carriesHome, getBeeCount, getExpectedStingDamage, isPit } from "./navigation/hazards";
export { FieldBot } from "./roles/field-bot";
export { getBasketSize } from "./tactics/dispatching";
export { eatUpTo } from "./tactics/eating";
export { explore, wander } from "./tactics/exploring";
export { fetchPeaches, takePeachesHere } from "./tactics/gathering";
export { pursuePlayer } from "./tactics/pursuit";
export { finishTrail, flagProvenPit } from "./tactics/surveying";
export { getCurrentDestination, seemsSafe, walkTo, walkToAny } from "./tactics/walking";
