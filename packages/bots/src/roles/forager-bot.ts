import { HUNTER_CAPACITY, PeachThief, PICKER_RESERVE } from "@peaches/rules";
import type { Decision } from "../bot";
import { GOALS } from "../goals";
import type { Situation } from "../situation";
import { callCarrier, mayPickUntilCarrier, meetCarrier } from "../tactics/carriers";
import { eatUpTo } from "../tactics/eating";
import { depositLoad, takePeachesHere } from "../tactics/gathering";
import { shakeTree } from "../tactics/great-trees";
import { topUpLoad } from "../tactics/harvesting";
import { isHelpAvailable, seekHelp } from "../tactics/rescue";
import { updateTollStance } from "../tactics/stances";
import { type Threat, walkHome } from "../tactics/walking";
import { FieldBot } from "./field-bot";

/** The longest detour around a Thief, in steps. A theft takes three peaches on average. */
const THIEF_DETOUR = 4;
/** Rounds reserved for detours and the deposit on the final trip Home. */
const FINAL_TRIP_MARGIN_ROUNDS = 12;
/** Enough health to survive a bear's attack. */
const SURVIVAL_HEALTH = 30;

/**
 * Base class of the Hunter's and Finder's bots, which stay alive and bring their peaches Home. Users extend
 * it, so its internal methods are `#private` and cannot collide with theirs.
 */
export abstract class ForagerBot extends FieldBot {
  /** The bot eats while its health is below this value. */
  protected abstract readonly healthy: number;
  /** Whether the bot calls for help when it is lame or has little health. */
  protected readonly asksForHelp: boolean = true;

  protected override choose(situation: Situation): Decision {
    return (
      updateTollStance(situation) ??
      this.weighAdvice(situation) ??
      (hasWinningLoad(situation) ? depositLoad(situation) : undefined) ??
      eatUpTo(situation, this.#getTargetHealth(situation), {
        mayRiskDefeat: !this.asksForHelp || !isHelpAvailable(situation),
      }) ??
      takePeachesHere(situation) ??
      (this.asksForHelp ? seekHelp(situation) : undefined) ??
      depositLoad(situation) ??
      (this.asksForHelp && !isUrgent(situation) ? callCarrier(situation) : undefined) ??
      (isUrgent(situation) ? undefined : shakeTree(situation)) ??
      (this.shouldCarryHome(situation) ? this.#carryHome(situation) : undefined) ??
      this.work(situation)
    );
  }

  /** Returns a decision that changes the `buyAdvice` stance, or undefined to keep it. */
  protected abstract weighAdvice(situation: Situation): Decision | undefined;

  /** Chooses the role's own work, when no shared tactic applies. */
  protected abstract work(situation: Situation): Decision;

  /** Whether the bot carries enough to go Home. Override it to change when that happens. */
  protected abstract isLoaded(situation: Situation): boolean;

  /** The health to eat up to. With `restAtHome`, the bot eats only to survive or to keep its load. */
  #getTargetHealth(situation: Situation): number {
    if (!situation.view.settings.restAtHome) return this.healthy;
    if (situation.isHome) return 0;
    const load = situation.you.peaches + (situation.map.getTile(situation.cell)?.peaches ?? 0);
    return load > HUNTER_CAPACITY.weak ? this.healthy : Math.min(this.healthy, SURVIVAL_HEALTH);
  }

  /** Whether to head Home now: the bot is loaded, can win, or is running out of time. */
  protected shouldCarryHome(situation: Situation): boolean {
    if (mayPickUntilCarrier(situation) && !isUrgent(situation)) return false;
    // Once heading Home it continues, even if a meal or a theft reduces the load.
    return (
      situation.you.peaches > 0 &&
      ((situation.memory.goalCode === "goHome" && !hasHandedOver(situation)) ||
        this.isLoaded(situation) ||
        isUrgent(situation))
    );
  }

  #carryHome(situation: Situation): Decision | undefined {
    const mayTopUp =
      situation.view.rough !== undefined && situation.memory.goalCode !== "goHome" && !isUrgent(situation);
    return (
      (mayTopUp ? topUpLoad(situation, GOALS.gather) : undefined) ??
      meetCarrier(situation) ??
      this.goHome(situation)
    );
  }

  /** Takes one step towards Home. Returns undefined at Home, and if there is no route. */
  protected goHome(situation: Situation): Decision | undefined {
    const reason = {
      code: "goHome",
      count: situation.you.peaches,
      isWinning: hasWinningLoad(situation),
      isFinalTrip: isFinalTrip(situation),
    } as const;
    return walkHome(situation, { goal: GOALS.goHome, reason, threat: this.threat(situation) });
  }

  /** Returns a Thief who is in sight and could rob this bot now. */
  protected threat(situation: Situation): Threat | undefined {
    if (situation.you.peaches === 0) return undefined;
    const thief = situation.others.find(
      ({ id, role }) => role === PeachThief.role.id && situation.cooldownWith(id) === 0,
    );
    return thief && { at: thief.at, name: thief.name, detour: THIEF_DETOUR };
  }
}

function hasHandedOver({ you, view }: Situation): boolean {
  return view.settings.carryLoads && you.peaches <= PICKER_RESERVE;
}

/** Whether the load must go Home now, to win or because time is running out. */
function isUrgent(situation: Situation): boolean {
  return situation.you.peaches > 0 && (hasWinningLoad(situation) || isFinalTrip(situation));
}

function isFinalTrip(situation: Situation): boolean {
  return situation.roundsLeft <= situation.roundsToHome + FINAL_TRIP_MARGIN_ROUNDS;
}

export function hasWinningLoad({ you, home, view }: Situation): boolean {
  return home.stockpile + you.peaches > view.settings.target;
}
