export { type BotApi, BotHost } from "./bot-host";
export { type BotSandbox, SandboxedBot } from "./sandboxed-bot";
