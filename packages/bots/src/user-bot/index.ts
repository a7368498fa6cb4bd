export { MAX_FREE_INTENTS } from "../bot-drivers";
export { BoundedLog, LOG_LIMITS, LogLimitError } from "./bounded-log";
export { type DecisionValidation, validateDecision } from "./validate-decision";
export { copyView, packView, unpackView, type ViewData } from "./view-copy";
export { createBot, InvalidBotError, NO_BOT_MESSAGE, type UserBot } from "./create-bot";
export {
  BotInstances,
  type BotProblem,
  type BotResponder,
  type BotResponse,
  checkFreeIntents,
  formatRefusedIntent,
  isStaleRefusal,
  LOST_TURN,
  type TurnFailure,
  UserDrivers,
} from "./user-drivers";
export { type StarterRole, STARTERS } from "./starters";
