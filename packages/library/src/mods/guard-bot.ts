import { Bot, type BotClass, type Decision } from "@peaches/bots";
import {
  copyView,
  createBot,
  formatRefusedIntent,
  LOST_TURN,
  validateDecision,
} from "@peaches/bots/user-bot";
import { type Intent, type Random, type Refusal, sanitizeFields, type View } from "@peaches/rules";
import { parse, stringify } from "devalue";
import { type ErrorReporter, ModError, ModWarning } from "./mod";

/** The drivers read `round`, so the user's memory is stored under a separate key. */
interface Memory {
  round?: number;
  /** The user's memory, serialized so that it can be saved and a failed turn cannot modify it. */
  authors?: string;
}

/** Wraps a user's bot so that it loses its turn if it throws or returns an invalid decision. */
export function guardBot(Class: BotClass, report: ErrorReporter): BotClass {
  return class extends Bot<Memory> {
    private readonly bot = createBot(Class);

    override decide(view: View, memory: Memory, random: Random): Decision {
      memory.round = view.round;
      try {
        const userMemory = memory.authors === undefined ? {} : (parse(memory.authors) as object);
        const { decision, problem } = validateDecision(this.bot.decide(copyView(view), userMemory, random));
        if (!decision) throw new ModError(`${Class.name}: ${problem}`);
        memory.authors = serializeMemory(Class, userMemory);
        return sanitizeFields(decision);
      } catch (error) {
        report(error);
        return LOST_TURN;
      }
    }

    handleRefusal(intent: Intent, refusal: Refusal): void {
      report(new ModWarning(`${Class.name}: ${formatRefusedIntent(intent, refusal)}`));
    }

    override playDroppy(view: View, memory: Memory, random: Random): Decision {
      return this.decide(view, memory, random);
    }
  };
}

function serializeMemory({ name }: BotClass, memory: object): string {
  try {
    return stringify(memory);
  } catch {
    throw new ModError(`${name}: Its memory cannot be saved. Keep to plain data, Sets and Maps.`);
  }
}
