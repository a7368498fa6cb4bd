import {
  type Driver,
  type Game,
  type GameRunner,
  Helper,
  type Intent,
  isFreeIntent,
  isWorldView,
  normalizeDecision,
  OWN_TURN,
  PeachesGame,
  PeachHunter,
  PeachThief,
  type PingPhrase,
  PitFinder,
  type Position,
  Random,
  type RandomState,
  type Refusal,
  type SeatId,
  type SeatView,
  type Seed,
  SmartyPants,
  type View,
} from "@peaches/rules";
import type { Bot, BotClass, Decision } from "./bot";
import { FinderBot } from "./roles/finder-bot";
import { HelperBot } from "./roles/helper-bot";
import { HunterBot } from "./roles/hunter-bot";
import { SmartyBot } from "./roles/smarty-bot";
import { ThiefBot } from "./roles/thief-bot";
import { hasForagerRole } from "./situation";
import { createEmptyMemory, type Memory } from "./memory";
import { DroppyBot } from "./roles/droppy-bot";
import { FieldBot } from "./roles/field-bot";
import { type PendingPing, PingExchange, type PingListener } from "./ping-exchange";
import { createLazyDecision } from "./decision";

const BUILT_IN_BOTS = new Map<string, BotClass>([
  [PeachHunter.role.id, HunterBot],
  [PitFinder.role.id, FinderBot],
  [Helper.role.id, HelperBot],
  [SmartyPants.role.id, SmartyBot],
  [PeachThief.role.id, ThiefBot],
]);

export function getBuiltInBotClass(role: string): BotClass | undefined {
  return BUILT_IN_BOTS.get(role);
}

/** The rules do not depend on bots, so a mod's role supplies its bot class through the guard. */
function createRoleBot(game: Game, role: string | undefined): Bot<object> | undefined {
  if (role === undefined || !(game instanceof PeachesGame)) return undefined;
  const Class =
    (game.world.registry.guard.getBotClass(role) as BotClass | undefined) ?? getBuiltInBotClass(role);
  return Class && new Class();
}

/** A mod's bot reports refused intents to its author. */
type RoleBot = Bot<Memory> & { handleRefusal?(intent: Intent, refusal: Refusal): void };

export interface SavedBotDrivers {
  readonly random: RandomState;
  readonly memories: readonly (readonly [SeatId, Memory])[];
  readonly unheededPing?: PendingPing;
}

/** Enough to eat from minimum health back to a safe level. */
export const MAX_FREE_INTENTS = 24;
const FALLBACK_DECISION: Decision = {
  intent: { type: "wait" },
  goal: "Waiting",
  reason: "Nothing to do this turn",
  path: [],
};

/** Plays the turns of the seats that have no human, and stores their bots' memories. */
export class BotDrivers implements Driver {
  private readonly catcher = new DroppyBot();
  private readonly bots = new Map<string | undefined, RoleBot | undefined>();
  /**
   * Separate from the game's generator, so that changing a bot never changes the effect of a recorded intent.
   */
  protected random: Random;
  /** One for each seat that a bot drove in the world in this round or the previous one. */
  private readonly memories: Map<SeatId, Memory>;
  private readonly pings: PingExchange;
  private lastPrunedRound: number | undefined;

  constructor(seed: Seed, saved?: SavedBotDrivers) {
    this.random = saved ? new Random(saved.random) : Random.fromSeed(`${seed}/bots`);
    this.memories = new Map(cloneJson(saved?.memories ?? []));
    this.pings = new PingExchange(this.memories, saved?.unheededPing);
  }

  /** Applies the bot's free intents, and then the intent that uses its turn. */
  takeTurn(runner: GameRunner, seat: SeatId): Promise<void> | undefined {
    const { game } = runner;
    if (game.hasOwnLogic(seat)) return void runner.act(seat, OWN_TURN);
    const view = game.getView(seat);
    if (!this.bots.has(view.role)) this.bots.set(view.role, createRoleBot(game, view.role));
    this.pruneMemories(game.round);
    const memory = this.memories.get(seat) ?? createEmptyMemory();
    this.memories.set(seat, memory);
    this.pings.assign(game, seat);
    const previousGoalCode = memory.goalCode;

    for (let freeIntentCount = 0; game.hasTurn(seat); freeIntentCount++) {
      const decision = this.applyPause(view, this.decide(view, memory));
      const mayTry = !isFreeIntent(decision.intent) || freeIntentCount < MAX_FREE_INTENTS;
      const refusal = mayTry ? runner.act(seat, decision.intent, decision) : undefined;
      if (mayTry && !refusal) continue;
      if (refusal) this.bots.get(view.role)?.handleRefusal?.(decision.intent, refusal);
      runner.act(seat, FALLBACK_DECISION.intent, FALLBACK_DECISION);
      break;
    }
    this.pings.emit(game, seat, previousGoalCode);
    return undefined;
  }

  /** Call it after a human has driven `seat`, which invalidates its bot's plan. */
  clearMemory(seat: SeatId): void {
    this.memories.delete(seat);
  }

  /** Passes a person's ping to the team's bots. */
  ping(game: Game, at: Position, phrase?: PingPhrase): void {
    this.pings.receive(game, at, phrase);
  }

  /** Makes the bots answer pings, and send their own. */
  setPingListener(listener: PingListener): void {
    this.pings.listener = listener;
  }

  save(): SavedBotDrivers {
    return cloneJson({
      random: this.random.save(),
      memories: [...this.memories],
      unheededPing: this.pings.pending,
    });
  }

  protected decide(view: SeatView, memory: Memory): Decision {
    const { catcher, random } = this;
    if (!isWorldView(view)) return catcher.decide(view, memory, random, createLazyDecision);
    const bot = this.getBot(view);
    if (view.droppy && bot instanceof HelperBot)
      return bot.playDroppy(view, memory, random, createLazyDecision);
    if (view.droppy)
      return (
        bot?.playDroppy?.(view, memory, random) ?? catcher.decide(view, memory, random, createLazyDecision)
      );
    if (bot instanceof FieldBot) return bot.decide(view, memory, random, createLazyDecision);
    return bot?.decide(view, memory, random) ?? FALLBACK_DECISION;
  }

  /** Replaces the step of a team seat's bot with a wait in one round of every `botPauseEvery`. */
  protected applyPause(view: SeatView, decision: Decision): Decision {
    if (decision.intent.type !== "move" || !isWorldView(view)) return decision;
    // Home's own Helpers have no seat but their own, and keep their pace.
    const isHelperSeat = view.role === Helper.role.id && view.you?.id !== view.seat;
    if (!hasForagerRole(view) && !isHelperSeat) return decision;
    const { botPauseEvery } = view.settings;
    const isPaused =
      botPauseEvery !== null && view.round % botPauseEvery === botPauseEvery - 1 && !view.droppy;
    // A lame player already rests after each step.
    return isPaused && !view.you?.notes.lame
      ? { ...normalizeDecision(decision), intent: { type: "wait" } }
      : decision;
  }

  /** Undefined for a role without a bot, whose seat then waits. */
  protected getBot(view: View): Bot<Memory> | undefined {
    return this.bots.get(view.role);
  }

  /**
   * Deletes each memory that was unused for a whole round, since its player is out, retired or driven by a
   * human.
   */
  private pruneMemories(round: number): void {
    if (this.lastPrunedRound === round) return;
    this.lastPrunedRound = round;
    this.memories.forEach((memory, seat) => {
      if ((memory.round ?? -Infinity) < round - 1) this.clearMemory(seat);
    });
  }
}

function cloneJson<Data>(data: Data): Data {
  return JSON.parse(JSON.stringify(data)) as Data;
}
