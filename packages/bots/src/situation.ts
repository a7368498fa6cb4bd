/* eslint-disable @typescript-eslint/unified-signatures -- The internal overloads are stripped from the declarations. */
import {
  type Cell,
  type CellMap,
  getCellMap,
  type HomeView,
  type Intent,
  nightfallOf,
  PeachHunter,
  PitFinder,
  type PlayerView,
  type Position,
  type Random,
  samePosition,
  type Self,
  stepsBetween,
  toCell,
  type View,
} from "@peaches/rules";
import type { Decision } from "./bot";
import { findGoalByCaption, type Goal, type GoalCode, GOALS } from "./goals";
import type { Memory, PingMark } from "./memory";
import { createEagerDecision, type DecisionFactory } from "./decision";
import type { HazardCosts } from "./navigation/hazards";
import type { Reason } from "./reasons";

/** A ping applies to the cells within this many steps of it. */
export const PING_MARK_STEPS = 1;

/** Whether the role is Hunter or Pit Finder, which gather for the team and may call for help. */
export function hasForagerRole({ role }: { readonly role: string | undefined }): boolean {
  return role === PeachHunter.role.id || role === PitFinder.role.id;
}

/**
 * The inputs of one decision of a built-in bot, with shortcuts for common queries. A subclass receives it in
 * methods such as `isLoaded`.
 */
export class Situation {
  /** The bot's own player, as in `view.you`. */
  readonly you: Self;
  /** The stockpile and the calls, as in `view.home`. */
  readonly home: HomeView;
  /** @internal The view's map, indexed by cell number. */
  readonly map: CellMap;
  /** @internal The bot's own cell in `map`. */
  readonly cell: Cell;
  /**
   * @internal The cost in steps of a fall for a healthy Hunter while no call is open. It is low, since a
   * Helper carries its load.
   */
  assistedFallCost = 4;
  /** @internal Who plays the decision. A few tactics have other thresholds for a human, who gets it as a hint. */
  driver: "bot" | "human" = "bot";
  /** @internal Cached by the walking tactics. */
  hazardCosts: HazardCosts | undefined;
  private cachedOthers: readonly PlayerView[] | undefined;
  private latestGoal: Goal | undefined;

  constructor(
    /** What the seat knows. */
    readonly view: View,
    /** What the built-in bot keeps between turns. */
    readonly memory: Memory,
    /** The seeded generator. Use it instead of `Math.random`, so that a seed repeats. */
    readonly random: Random,
    private readonly createDecision: DecisionFactory = createEagerDecision,
  ) {
    const { you } = view;
    if (!you) throw new RangeError("A bot needs the view of a seat, not a spectator's.");
    this.you = you;
    this.home = view.home;
    this.map = getCellMap(view);
    this.cell = toCell(this.map, you.at);
  }

  /** The other active players whose position is known. */
  get others(): readonly PlayerView[] {
    this.cachedOthers ??= this.view.players.filter(
      ({ id, status }) => id !== this.you.id && status === "active",
    );
    return this.cachedOthers;
  }

  /** The other active players of the bot's own role. */
  get colleagues(): PlayerView[] {
    const own = this.view.role;
    return this.others.filter(({ role }) => role === own);
  }

  /** Whether the bot is at Home. */
  get isHome(): boolean {
    return this.isAt(this.home.at);
  }

  /** Rounds until the game is lost. */
  get roundsLeft(): number {
    return nightfallOf({ home: this.home, settings: this.view.settings }) - this.view.round;
  }

  /** How many more peaches the bot can carry. */
  get room(): number {
    return this.you.capacity - this.you.peaches;
  }

  /** @internal Estimated rounds that the walk Home takes. */
  get roundsToHome(): number {
    return this.stepsTo(this.home.at);
  }

  /** Whether the bot is in the cell `at`. */
  isAt(at: Position): boolean {
    return samePosition(this.you.at, at);
  }

  /** The number of steps to the cell `at`, ignoring hazards. */
  stepsTo(at: Position): number {
    return stepsBetween(this.you.at, at);
  }

  /** @internal The cell that a person has pinged as dangerous, until the mark expires. */
  get dangerPosition(): Position | undefined {
    return this.getMarkPosition(this.memory.dangerMark);
  }

  /** @internal Whether a person's ping has claimed the peaches at `at`, or warned of it. */
  isOffLimits(at: Position): boolean {
    const { claimMark, dangerMark } = this.memory;
    if (!claimMark && !dangerMark) return false;
    return [claimMark, dangerMark].some((mark) => {
      const markPosition = this.getMarkPosition(mark);
      return markPosition !== undefined && stepsBetween(markPosition, at) <= PING_MARK_STEPS;
    });
  }

  private getMarkPosition(mark: PingMark | undefined): Position | undefined {
    return mark && this.view.round <= mark.until ? mark.at : undefined;
  }

  /** Rounds until the player with the id `other` can trade with the bot, rob it or be robbed by it again. */
  cooldownWith(other: string): number {
    return Math.max(0, (this.you.cooldowns[other] ?? 0) - (this.view.round + 1));
  }

  /** Creates a decision to play `intent`, and makes `goal` the bot's current goal. */
  act(
    intent: Intent,
    goal: Goal | string,
    reason: string | (() => string),
    path?: readonly Position[],
  ): Decision;
  /** @internal The built-in tactics pass reason codes. */
  act(intent: Intent, goal: Goal | string, reason: Reason, path?: readonly Position[]): Decision;
  act(intent: Intent, goal: Goal | string, reason: Reason, path: readonly Position[] = []): Decision {
    this.latestGoal = typeof goal === "string" ? findGoalByCaption(goal) : goal;
    return this.createDecision(intent, this.latestGoal.caption, reason, path);
  }

  /** Creates a decision to wait for one turn, and makes `goal` the bot's current goal. */
  wait(goal: Goal | string, reason: string | (() => string)): Decision;
  /** @internal The built-in tactics pass reason codes. */
  wait(goal: Goal | string, reason: Reason): Decision;
  wait(goal: Goal | string, reason: Reason): Decision {
    return this.act({ type: "wait" }, goal, reason);
  }

  /**
   * Creates a decision to play `intent` that keeps the bot's current goal and path, as for a meal on the way.
   */
  aside(intent: Intent, reason: string | (() => string)): Decision;
  /** @internal The built-in tactics pass reason codes. */
  aside(intent: Intent, reason: Reason): Decision;
  aside(intent: Intent, reason: Reason): Decision {
    const { goal: caption, goalCode: code = "other", route } = this.memory;
    const goal = caption === undefined ? GOALS.getReady : { code, caption };
    const path = route?.path.filter((at) => !this.isAt(at));
    return this.act(intent, goal, reason, path);
  }

  /** @internal Returns the code of a decision's goal, which a subclass may have written as a literal. */
  getGoalCode({ goal = "" }: Decision): GoalCode {
    return (this.latestGoal?.caption === goal ? this.latestGoal : findGoalByCaption(goal)).code;
  }
}
