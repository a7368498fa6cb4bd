import { BotHost } from "@peaches/bot-host";
import { Bot } from "@peaches/bots";
import {
  type BoundedLog,
  createBot,
  type DecisionValidation,
  InvalidBotError,
  LOG_LIMITS,
  LogLimitError,
} from "@peaches/bots/user-bot";
import * as library from "@peaches/library";
import { isGameClass } from "@peaches/library/mods";
import { escapeControls, type Random, type SeatView } from "@peaches/rules";
import type { CompiledCode } from "../user-code/compile";
import { createLinker, loadUserCode, type UserCode } from "../user-code/load";
import { UserError } from "../user-error";

/** The file evaluates, but exports game classes instead of a bot. */
export class ClassFileError extends UserError {}

/** A user's bot file in this process. It turns every error into a printable message that names the file. */
export class LoadedBot {
  private readonly host: BotHost;
  private asyncError: string | undefined;

  private constructor(
    private readonly file: string,
    readonly code: UserCode,
    log: BoundedLog,
  ) {
    this.host = new BotHost(code.exports.default, log);
  }

  /** Throws a UserError unless the file evaluates and exports a valid bot. */
  static async load(compiled: CompiledCode, log: BoundedLog): Promise<LoadedBot> {
    log.beginTurn();
    const loaded = new LoadedBot(
      compiled.file,
      await loadUserCode(compiled, createLinker(cloneLibrary())),
      log,
    );
    try {
      createBot(loaded.code.exports.default);
    } catch (thrown) {
      if (Object.values(loaded.code.exports).some(isGameClass) && !isBotClass(loaded.code.exports.default))
        throw new ClassFileError(
          escapeControls(`${compiled.file}: It exports a location or a role, not a bot. Load it with --mod.`),
        );
      throw new UserError(escapeControls(loaded.describeError(thrown)));
    }
    return loaded;
  }

  /** A change of `gameId` resets every seat's memory. Each call has its own log limit. */
  decide(view: SeatView, random: Random, gameId: number): DecisionValidation {
    const { asyncError } = this;
    this.asyncError = undefined;
    if (asyncError) return { problem: escapeControls(asyncError) };
    try {
      const { decision, problem } = this.host.decide(view, random, true, gameId);
      return decision ? { decision } : { problem: escapeControls(`${this.file}: ${problem}`) };
    } catch (thrown) {
      return { problem: escapeControls(this.describeError(thrown)) };
    }
  }

  /** An error from a timer or a promise belongs to no turn, so it fails the next one. */
  recordAsyncError(thrown: unknown): void {
    this.asyncError ??= this.describeError(thrown);
  }

  private describeError(thrown: unknown): string {
    if (thrown instanceof InvalidBotError || thrown instanceof LogLimitError)
      return `${this.file}: ${thrown.message}`;
    try {
      return this.code.describeThrow(thrown).slice(0, LOG_LIMITS.lineLength);
    } catch {
      // Converting `thrown` to a string runs more of the user's code.
      return `${this.file}: It threw something that cannot be shown.`;
    }
  }
}

function isBotClass(value: unknown): boolean {
  return typeof value === "function" && value.prototype instanceof Bot;
}

/** A bot that sorts `DIRECTIONS` or patches `HunterBot` must not affect the rules or the other bots. */
function cloneLibrary(): object {
  return Object.fromEntries(
    Object.entries(library).map(([name, value]) => {
      if (typeof value !== "function") return [name, structuredClone(value)];
      if (!(value.prototype instanceof Bot)) return [name, value];
      const Copy = class extends (value as typeof library.HunterBot) {};
      return [name, Object.defineProperty(Copy, "name", { value: name })];
    }),
  );
}
