// Runs in the child process of `peaches bot`.
import type { BotApi } from "@peaches/bot-host";
import { unpackView } from "@peaches/bots/user-bot";
import { Random } from "@peaches/rules";
import { toPrintableLines } from "../output";
import { BotSupervisor } from "../sandbox/bot-supervisor";
import { BOT_LIMITS } from "../sandbox/limits";
import { sendOutput, serveParent } from "../sandbox/serve-parent";
import { startProcessWatchdog } from "../sandbox/watchdog";
import type { CompiledCode } from "../user-code/compile";

function serveBot(): void {
  serveParent((): BotApi<CompiledCode> => {
    const supervisor = new BotSupervisor({
      log: sendOutput,
      write: (_stream, text) => sendOutput(toPrintableLines(text.trimEnd())),
    });
    let random: Random;
    return {
      start: () => startProcessWatchdog(BOT_LIMITS.megabytes),
      load(code, seed) {
        random = Random.fromSeed(seed);
        return supervisor.load(code);
      },
      decide: (view, _isNewTurn, gameId) => supervisor.decide(0, unpackView(view), random, gameId),
    };
  });
}

serveBot();
