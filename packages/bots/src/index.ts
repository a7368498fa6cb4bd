export { Bot, type Decision } from "./bot";
export { BotDrivers, type BotMove, type SavedBotDrivers } from "./bot-drivers";
export { findRoute } from "./navigation/find-route";
export { DroppyBot } from "./roles/droppy-bot";
export { FinderBot } from "./roles/finder-bot";
export { HelperBot } from "./roles/helper-bot";
export { HunterBot } from "./roles/hunter-bot";
export { SmartyBot } from "./roles/smarty-bot";
export { ThiefBot } from "./roles/thief-bot";
