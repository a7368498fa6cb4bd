import type { MessageType } from "@peaches/protocol";
import { type Attempt, refuse } from "@peaches/rules";
import type { LimitName, Monitor } from "../monitor";
import { RateLimiter } from "../rate-limiter";
import {
  CHAT_RATE_LIMIT,
  EXPENSIVE_MESSAGE_COST,
  FREE_CHANGE_LIMIT,
  getBurstSize,
  MESSAGE_BURST_MS,
  MOD_TRIAL_LIMIT,
  START_MESSAGE_COST,
} from "./fixed-limits";

export const EXPENSIVE_MESSAGE_TYPES: ReadonlySet<unknown> = new Set<MessageType>([
  "lobby",
  "scenario",
  "sit",
  "watch",
  "chart",
  "ping",
  "readMod",
]);

/** The running game. Each game is a distinct object. */
interface Game {
  readonly round: number;
}

interface PersonLimits {
  readonly messages: RateLimiter;
  readonly chat: RateLimiter;
  readonly modTrials: RateLimiter;
  readonly freeChanges: WeakMap<Game, number>;
}

/** Per-person message rate limits. They are keyed by person, so rejoining does not reset them. */
export class MessageThrottle {
  private readonly limitsByPerson = new WeakMap<object, PersonLimits>();

  constructor(
    private readonly messagesPerSecond: number,
    private readonly monitor: Pick<Monitor, "recordLimitReached">,
  ) {}

  /** Charges one message, and returns a refusal if it exceeds a limit. Call before any other processing. */
  check(person: object, game: Game | undefined, type: unknown, message: unknown): Attempt {
    // A client whose heartbeat is refused would consider the connection dead.
    if (type === "heartbeat") return undefined;
    const { messages, chat, modTrials, freeChanges } = this.getLimits(person);
    if (!messages.tryConsume(getMessageCost(type)))
      return this.refuseTooFast("messagesPerSecond", "You are sending too fast. Slow down.");
    if (type === "chat" && !chat.tryConsume())
      return this.refuseTooFast("chat", "You are chatting too fast. Wait a moment.");
    if ((type === "mod" || type === "acceptMod") && !modTrials.tryConsume())
      return this.refuseTooFast("modTrials", "That is too many changes of class. Wait a moment.");
    if (!game || !isFreeChange(type, message)) return undefined;
    const changeCount = freeChanges.get(game) ?? 0;
    if (changeCount >= FREE_CHANGE_LIMIT.initial + game.round * FREE_CHANGE_LIMIT.perRound)
      return this.refuseTooFast(
        "freeChanges",
        "That is too many changes of seat or stance. Wait for the next round.",
      );
    freeChanges.set(game, changeCount + 1);
    return undefined;
  }

  private refuseTooFast(limit: LimitName, message: string): Attempt {
    this.monitor.recordLimitReached(limit);
    return refuse("tooFast", message);
  }

  private getLimits(person: object): PersonLimits {
    const limits = this.limitsByPerson.get(person) ?? {
      messages: new RateLimiter(getBurstSize(this.messagesPerSecond), MESSAGE_BURST_MS),
      chat: new RateLimiter(CHAT_RATE_LIMIT.lines, CHAT_RATE_LIMIT.ms),
      modTrials: new RateLimiter(MOD_TRIAL_LIMIT.count, MOD_TRIAL_LIMIT.ms),
      freeChanges: new WeakMap(),
    };
    this.limitsByPerson.set(person, limits);
    return limits;
  }
}

function getMessageCost(type: unknown): number {
  if (type === "start") return START_MESSAGE_COST;
  return EXPENSIVE_MESSAGE_TYPES.has(type) ? EXPENSIVE_MESSAGE_COST : 1;
}

/** Eating is also free, but needs a peach and missing health, so the rules bound it. */
function isFreeChange(type: unknown, message: unknown): boolean {
  return (
    type === "sit" ||
    (type === "act" && (message as { type?: unknown } | null | undefined)?.type === "stance")
  );
}
