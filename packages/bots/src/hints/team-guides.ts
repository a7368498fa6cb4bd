// The team's bots as they choose for a human. Each adds only what a human needs and a bot does not.
import {
  type Cell,
  Clue,
  DARK_DAMAGE,
  DIRECTIONS,
  estimatePitProbability,
  FINDER_CAPACITY,
  hasClue,
  HUNTER_CAPACITY,
  isDark,
  LAMENESS_DAMAGE_INTERVAL,
  MAUL_DAMAGE,
  mayBePit,
  neighbours,
  peachesToWin,
  type Position,
  step,
  stepsBetween,
  toPosition,
} from "@peaches/rules";
import type { Decision } from "../bot";
import { getCodedReason } from "../decision";
import { GOALS } from "../goals";
import { findSurveyStep } from "../navigation/survey";
import type { CodedReason } from "../reasons";
import { FinderBot, getReportReason } from "../roles/finder-bot";
import { hasWinningLoad } from "../roles/forager-bot";
import { HelperBot } from "../roles/helper-bot";
import { HunterBot, isTipWorthBuying } from "../roles/hunter-bot";
import type { Situation } from "../situation";
import { answerCall, buyLantern } from "../tactics/dispatching";
import { eatUpTo } from "../tactics/eating";
import { depositLoad } from "../tactics/gathering";
import { harvestBestPlace } from "../tactics/harvesting";
import { findHelpCall } from "../tactics/rescue";
import { flagProvenPit, walkToSurveyStep } from "../tactics/surveying";
import { createTerritoryTest } from "../tactics/territory";
import { walkHome, walkToAny } from "../tactics/walking";
import type { HumanSituation } from "./human-situation";
import { findPlayerView, getFallRisk } from "./view-queries";

/** With pit counts, a report needs `minPitCount` pits, and one for every `maxStepsPerPit` steps of the walk. */
const REPORT_LIMITS = { minPitCount: 3, maxStepsPerPit: 3 } as const;

export class HunterGuide extends HunterBot {
  override choose(situation: HumanSituation): Decision {
    return chooseForForager(situation, () => super.choose(situation));
  }

  protected override work(situation: HumanSituation): Decision {
    return recover(situation) ?? buyTip(situation) ?? super.work(situation);
  }
}

export class FinderGuide extends FinderBot {
  override choose(situation: HumanSituation): Decision {
    return chooseForForager(situation, () => super.choose(situation));
  }

  protected override work(situation: HumanSituation): Decision {
    const { settings, rough } = situation.view;
    if (!settings.pitCounts || rough === undefined)
      return (
        recover(situation) ?? report(situation) ?? locatePitByDraughts(situation) ?? super.work(situation)
      );
    // The bot remembers its trail, and reports when that is finished. A hint goes by the number of pits.
    return (
      recover(situation) ??
      flagProvenPit(situation) ??
      (isReportDue(situation) ? report(situation) : undefined) ??
      extendTrail(situation) ??
      report(situation) ??
      harvestBestPlace(situation, GOALS.gather) ??
      this.goHome(situation) ??
      situation.wait(GOALS.rest, "Nothing left to do")
    );
  }
}

export class HelperGuide extends HelperBot {
  override choose(situation: HumanSituation): Decision {
    const { notes } = situation.you;
    if (!notes.mission)
      return (
        answerCall(situation) ??
        buyLantern(situation) ??
        situation.wait(GOALS.playDroppy, { code: "standBy" })
      );
    const isDone = notes.mission.stage === "returning" && situation.isHome;
    return (
      (isDone ? enterHome(situation, { code: "endMission", notes }) : undefined) ?? super.choose(situation)
    );
  }
}

function chooseForForager(situation: HumanSituation, chooseAsBot: () => Decision): Decision {
  // A bot remembers receiving a basket, and then eats instead of calling again. A hint assumes that once no
  // further basket would fit.
  if (situation.room <= 0 && !situation.view.settings.carryLoads) situation.memory.goalCode = "awaitHelp";
  return deliverWinningLoad(situation) ?? protectCaller(situation, chooseAsBot());
}

/** A winning load is eaten only if it would otherwise spill, or if the player would not reach Home. */
function deliverWinningLoad(situation: HumanSituation): Decision | undefined {
  const { you, home, view } = situation;
  if (you.peaches === 0 || !hasWinningLoad(situation)) return undefined;
  if (situation.isHome) return depositLoad(situation);
  const healthAtHome = you.health - estimateDamageToHome(situation);
  if (healthAtHome <= 0) return undefined;
  const { weak, weakBelowHealth } = view.role === "hunter" ? HUNTER_CAPACITY : FINDER_CAPACITY;
  const wouldSpill = healthAtHome < weakBelowHealth && home.stockpile + weak < peachesToWin(view.settings);
  const meal = wouldSpill ? eatUpTo(situation, Infinity, { mayRiskDefeat: false }) : undefined;
  if (meal) return situation.aside(meal.intent, { code: "eatToWin" });
  return enterHome(situation, { code: "goHome", count: you.peaches, isWinning: true, isFinalTrip: false });
}

/** The health that the walk Home is certain to cost, through fatigue, lameness and the dark. */
function estimateDamageToHome({ view, you, routeHome }: HumanSituation): number {
  const { stepsPerFatigue } = view.settings;
  const roundsPerStep = you.notes.lame ? 2 : 1;
  const fatigue = stepsPerFatigue === null ? 0 : routeHome.length / stepsPerFatigue;
  const lameness = you.notes.lame ? (routeHome.length * roundsPerStep) / LAMENESS_DAMAGE_INTERVAL : 0;
  const darkSteps = routeHome.filter((at, index) =>
    isDark(view, at, view.round + (index + 1) * roundsPerStep),
  );
  return Math.ceil(fatigue + lameness + darkSteps.length * roundsPerStep * DARK_DAMAGE);
}

/** Overrides a caller's `decision` to stay in a pit, or to risk another fall while help is on its way. */
function protectCaller(situation: HumanSituation, decision: Decision): Decision {
  const { view, you, home } = situation;
  const call = findHelpCall(situation);
  if (!call || (decision.intent.type !== "move" && decision.intent.type !== "wait")) return decision;
  if (getFallRisk(view, you.at) === 1) return walkToSafeCell(situation, { code: "climbOut" }) ?? decision;
  const isHelpDue = call.helper !== undefined || home.stockpile > 0;
  const isRisky = decision.path?.some((at) => getFallRisk(view, at) > 0);
  return isHelpDue && isRisky && getCodedReason(decision)?.code === "limpHome"
    ? waitForHelp(situation)
    : decision;
}

function waitForHelp(situation: HumanSituation): Decision {
  const helper = findPlayerView(situation.view, findHelpCall(situation)?.helper);
  const isLame = situation.you.notes.lame === true;
  return situation.wait(GOALS.awaitHelp, { code: "waitForHelper", helper, isLame });
}

/** Instead of working with little health, waits for a Helper that is due, or is healed at Home. */
function recover(situation: HumanSituation): Decision | undefined {
  const { you, home, view } = situation;
  if (findHelpCall(situation) && home.stockpile > 0) return waitForHelp(situation);
  const needsRest =
    you.health <= MAUL_DAMAGE || (you.health < HUNTER_CAPACITY.weakBelowHealth && you.peaches === 0);
  return view.settings.restAtHome && needsRest ? enterHome(situation, { code: "rest" }) : undefined;
}

/** A bot buys through its `buyAdvice` stance, and a human by accepting an offer. */
export function buyTip(situation: Situation): Decision | undefined {
  const { you, view } = situation;
  if (view.settings.smartyCallsEvery === null) return undefined;
  for (const offer of you.offers) {
    const player = findPlayerView(view, offer.seller);
    if (player && !offer.isStale && offer.price <= you.peaches && isTipWorthBuying(situation, player))
      return situation.act({ type: "interact", target: player.id }, GOALS.hunt, {
        code: "buyTip",
        player,
        offer,
      });
  }
  return undefined;
}

function report(situation: HumanSituation): Decision | undefined {
  const reason = getReportReason(situation);
  return reason && enterHome(situation, reason);
}

function isReportDue(situation: HumanSituation): boolean {
  const { view, you } = situation;
  const pitCount = you.notes.unreported?.length ?? 0;
  if (isDark(view, you.at)) return true;
  return (
    pitCount >= REPORT_LIMITS.minPitCount &&
    pitCount * REPORT_LIMITS.maxStepsPerPit >= situation.routeHome.length
  );
}

/** Beyond the next cell, the step is chosen from a fixed position, so that walking there cannot change it. */
function extendTrail(situation: HumanSituation): Decision | undefined {
  const { view, you, home } = situation;
  const isOwnTerritory = createTerritoryTest(situation);
  const nearest = findSurveyStep(view, { isOwnTerritory });
  const next =
    nearest && stepsBetween(you.at, nearest.to) !== 1
      ? findSurveyStep(view, { isOwnTerritory, from: you.notes.unreported?.at(-1) ?? home.at })
      : nearest;
  if (!next || isDark(view, next.to, view.round + stepsBetween(you.at, next.to))) return undefined;
  return walkToSurveyStep(situation, next);
}

/** Narrows a draught down to one cell from safe ground, where the bot would guess. */
function locatePitByDraughts(situation: HumanSituation): Decision | undefined {
  const { view, you } = situation;
  if (!view.settings.senses) return undefined;
  const direction = DIRECTIONS.find((each) => estimatePitProbability(view, step(you.at, each)) === 1);
  if (direction && view.settings.wrongFlagCost !== null)
    return situation.act({ type: "flag", direction }, GOALS.prospect, {
      code: "flagByDraught",
      probability: 1,
    });
  const isInformative = (at: Position): boolean =>
    !hasClue(view, at, Clue.Entered) &&
    !view.tileAt(at) &&
    neighbours(view, at).some((next) => mayBePit(view, next));
  return walkToSafeCell(situation, { code: "searchDraughts" }, isInformative);
}

/** Home acts only on entry, so a player who is already there steps out first. */
function enterHome(situation: HumanSituation, reason: CodedReason): Decision | undefined {
  return situation.isHome
    ? walkToSafeCell(situation, reason)
    : walkHome(situation, { goal: GOALS.goHome, reason });
}

/** Walks to the nearest other cell that cannot be a pit, and that satisfies `predicate`. */
function walkToSafeCell(
  situation: HumanSituation,
  reason: CodedReason,
  predicate: (at: Position) => boolean = () => true,
): Decision | undefined {
  const isDestination = (cell: Cell): boolean => {
    const at = toPosition(situation.map, cell);
    return cell !== situation.cell && predicate(at) && getFallRisk(situation.view, at) === 0;
  };
  return walkToAny(situation, isDestination, { goal: GOALS.getReady, reason });
}
