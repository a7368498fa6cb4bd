import {
  canContainHazard,
  type Cell,
  Clue,
  DEN_CLUES,
  directionTo,
  estimateDenProbability,
  estimateHazardProbability,
  estimatePitProbability,
  FINDER_CAPACITY,
  hasClue,
  HAZARD_ADVICE_PRICE,
  neighbours,
  PIT_CLUES,
  SmartyPants,
} from "@peaches/rules";
import type { Decision } from "../bot";
import { GOALS } from "../goals";
import type { CodedReason } from "../reasons";
import type { Situation } from "../situation";
import { fetchPeaches, HEALTH_PER_PEACH } from "../tactics/gathering";
import { harvestBestPlace, topUpLoad } from "../tactics/harvesting";
import { beginTrail, finishTrail, flagProvenPit } from "../tactics/surveying";
import { followPing } from "../tactics/ping";
import { updateAdviceStance } from "../tactics/stances";
import { createTerritoryTest } from "../tactics/territory";
import { walkHome, walkToAny } from "../tactics/walking";
import { ForagerBot } from "./forager-bot";

const FULL_LOAD = 30;
/** Peaches per step. It is high, since a Finder leaves all but the nearest peaches to the Hunters. */
const MIN_YIELD = 12;
/** The mean value, in health, of the peaches in a pit. Flagging the pit forgoes them. */
const PIT_PEACHES_HEALTH = 8;

/** The built-in bot for a Pit Finder (rule N1). It finds pits, and goes Home to report each new one. */
export class FinderBot extends ForagerBot {
  protected override readonly healthy: number = FINDER_CAPACITY.weakBelowHealth;

  /** Returns whether the bot carries enough to go Home. Override it to change that threshold. */
  protected override isLoaded(situation: Situation): boolean {
    return (
      situation.you.peaches >= FULL_LOAD ||
      (situation.room <= 0 && situation.view.settings.pitCounts && !situation.memory.clearing)
    );
  }

  /** Buys advice when it costs less than the fall that it prevents. */
  protected override weighAdvice(situation: Situation): Decision | undefined {
    const isWorthBuying =
      !situation.view.settings.pitCounts && situation.you.health / 2 > HAZARD_ADVICE_PRICE * HEALTH_PER_PEACH;
    // Looking for a seller reads every visible player's state, which is the costly part.
    if (isWorthBuying === situation.you.buyAdvice) return undefined;
    return updateAdviceStance(situation, [SmartyPants.role.id], () => isWorthBuying);
  }

  protected override work(situation: Situation): Decision {
    return (
      (situation.view.settings.pitCounts && situation.view.rough !== undefined
        ? this.#layTrails(situation)
        : this.#findPits(situation)) ??
      this.goHome(situation) ??
      situation.wait(GOALS.rest, "Every pit that it can reach has been found")
    );
  }

  /** With pit counts, it reports once per clearing, and brings a load from there. */
  #layTrails(situation: Situation): Decision | undefined {
    return (
      flagProvenPit(situation) ??
      followPing(situation) ??
      finishTrail(situation) ??
      (situation.you.notes.uncharted && situation.memory.goalCode !== "report"
        ? topUpLoad(situation, GOALS.gather)
        : undefined) ??
      this.report(situation) ??
      (situation.memory.goalCode === "gather" && situation.memory.route
        ? undefined
        : beginTrail(situation)) ??
      harvestBestPlace(situation, GOALS.gather, this.threat(situation))
    );
  }

  #findPits(situation: Situation): Decision | undefined {
    return (
      this.report(situation) ??
      followPing(situation) ??
      fetchPeaches(situation, { goal: GOALS.prospect, minYield: MIN_YIELD }) ??
      this.followDraught(situation) ??
      searchForPits(situation) ??
      fetchPeaches(situation, { goal: GOALS.gather, minYield: 0 })
    );
  }

  private report(situation: Situation): Decision | undefined {
    const reason = getReportReason(situation);
    return reason && walkHome(situation, { goal: GOALS.report, reason, threat: this.threat(situation) });
  }

  /** On a draught, flags or enters the neighbour that is most likely to be the pit. */
  private followDraught(situation: Situation): Decision | undefined {
    const { view, you } = situation;
    if (!hasClue(view, you.at, Clue.Draught)) return undefined;
    const [suspect] = neighbours(view, you.at)
      .map((at) => ({ at, chance: estimatePitProbability(view, at) }))
      .filter(({ at, chance }) => chance > 0 && estimateDenProbability(view, at) === 0)
      .sort((a, b) => b.chance - a.chance);
    const direction = suspect && directionTo(you.at, suspect.at);
    if (!direction) return undefined;
    const { at, chance } = suspect;
    return this.prefersFlag(situation, chance)
      ? situation.act({ type: "flag", direction }, GOALS.prospect, {
          code: "flagByDraught",
          probability: chance,
        })
      : situation.act(
          { type: "move", direction },
          GOALS.prospect,
          { code: "enterByDraught", probability: chance },
          [at],
        );
  }

  /**
   * Whether to flag a cell that is a pit with probability `chance`. A wrong flag costs health, and so does a
   * step into a pit.
   */
  protected prefersFlag({ view, you }: Situation, chance: number): boolean {
    const { wrongFlagCost } = view.settings;
    return (
      wrongFlagCost !== null && (1 - chance) * wrongFlagCost < chance * (you.health / 2 - PIT_PEACHES_HEALTH)
    );
  }
}

/** Undefined if the Finder has neither a pit nor a trail to report. */
export function getReportReason({ you }: Situation): CodedReason<"report"> | undefined {
  const { unreported = [], uncharted = 0 } = you.notes;
  if (unreported.length + uncharted === 0) return undefined;
  return { code: "report", pitCount: unreported.length, hasTrail: uncharted > 0 };
}

/** Walks to the nearest cell that could hide a pit, preferring the bot's own territory. */
function searchForPits(situation: Situation): Decision | undefined {
  const { map } = situation;
  const isOwnTerritory = createTerritoryTest(situation);
  const isUntried = (cell: Cell): boolean =>
    cell !== situation.cell &&
    canContainHazard(map, cell, PIT_CLUES) &&
    estimateHazardProbability(map, cell, DEN_CLUES) < 1;
  const options = { goal: GOALS.prospect, reason: { code: "searchPits" } } as const;
  return (
    walkToAny(situation, (cell) => isOwnTerritory(cell) && isUntried(cell), options) ??
    walkToAny(situation, isUntried, options)
  );
}
