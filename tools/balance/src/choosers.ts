// Drivers that choose from the options on a person's screen, and walk as a click on one does. They pick, eat,
// call and go Home by the built-in bots' rules, so that two of them differ only in their strategy.
import { type Decision, FinderBot, HelperBot, HunterBot, type Situation } from "@peaches/bots";
import { buyTip, getLocalAction, HintFollower, isSeated, listOptions } from "@peaches/bots/hints";
import {
  finishTrail,
  flagProvenPit,
  getBasketSize,
  getCurrentDestination,
  GOALS,
  type Memory,
  walkTo,
} from "@peaches/bots/toolkit";
import {
  Clue,
  fitBasketSize,
  getTotalCrop,
  hasClue,
  type Position,
  type Random,
  type View,
} from "@peaches/rules";
import type { Strategy } from "./strategies";

const WALK_OPTIONS = { goal: GOALS.hunt, task: "option", reason: "Walking to the chosen option" } as const;

/** Whether `at` still has a crop, or is still unseen. */
function isWorthReaching({ view }: Situation, at: Position): boolean {
  const tile = view.tileAt(at);
  return !hasClue(view, at, Clue.Seen) || (tile !== undefined && getTotalCrop(tile) > 0);
}

/** Continues the walk to the chosen option, or else chooses the one that `strategy` scores highest. */
function followOption(situation: Situation, strategy: Strategy): Decision | undefined {
  const { view, memory } = situation;
  const kept = getCurrentDestination(situation, WALK_OPTIONS);
  if (kept && isWorthReaching(situation, kept)) return walkTo(situation, kept, WALK_OPTIONS);
  const [best] = (isSeated(view) ? listOptions(view) : [])
    .filter(({ kind }) => kind !== "return")
    .map((option) => ({ option, score: strategy(option, situation) }))
    .filter(({ option }) => option.steps + situation.stepsTo(view.home.at) < situation.roundsLeft)
    .sort((a, b) => b.score - a.score);
  if (!best) return undefined;
  if (best.option.kind !== "trail") return walkTo(situation, best.option.at, WALK_OPTIONS);
  memory.clearing = best.option.at;
  return finishTrail(situation);
}

/** A seat starts with a bot's `buyAdvice`, which accepts every offer. A room turns it off for a person. */
function disableAutomaticBuying(situation: Situation): Decision | undefined {
  return situation.you.buyAdvice
    ? situation.aside({ type: "stance", buyAdvice: false }, "Deciding on each offer")
    : undefined;
}

export class ChoosingHunter extends HunterBot {
  constructor(private readonly strategy: Strategy) {
    super();
  }

  protected override choose(situation: Situation): Decision {
    situation.driver = "human";
    return super.choose(situation);
  }

  protected override weighAdvice(situation: Situation): Decision | undefined {
    return disableAutomaticBuying(situation) ?? buyTip(situation);
  }

  protected override work(situation: Situation): Decision {
    return followOption(situation, this.strategy) ?? super.work(situation);
  }
}

export class ChoosingFinder extends FinderBot {
  constructor(private readonly strategy: Strategy) {
    super();
  }

  protected override choose(situation: Situation): Decision {
    situation.driver = "human";
    return super.choose(situation);
  }

  protected override weighAdvice(situation: Situation): Decision | undefined {
    return disableAutomaticBuying(situation);
  }

  /** The built-in bot takes a finished trail Home. */
  protected override work(situation: Situation): Decision {
    return (
      flagProvenPit(situation) ??
      finishTrail(situation) ??
      (situation.you.notes.uncharted ? undefined : followOption(situation, this.strategy)) ??
      super.work(situation)
    );
  }
}

/** Answers the oldest call that has no Helper, where the built-in bot would answer the most useful. */
export class OldestCallHelper extends HelperBot {
  override playDroppy(view: View, memory: Memory, random: Random): Decision {
    const decision = super.playDroppy(view, memory, random);
    const call = view.home.calls.find(({ helper }) => helper === undefined);
    const caller = view.players.find(({ id }) => id === call?.caller);
    if (decision.intent.type !== "answer" || !caller) return decision;
    const basket = fitBasketSize(view.home, getBasketSize(caller));
    return { ...decision, intent: { type: "answer", caller: caller.id, basket } };
  }
}

/** Presses only the large button, without Assist. */
export class ButtonPresser extends HintFollower {
  override decide(view: View): Decision {
    return { intent: (isSeated(view) ? getLocalAction(view)?.intent : undefined) ?? { type: "wait" } };
  }
}
