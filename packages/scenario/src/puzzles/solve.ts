import { Helper, type Intent, isFreeIntent } from "@peaches/rules";
import type { PeachesScenario } from "..";
import { getSearchIntents } from "./legal-intents";
import { getTurnsLowerBound } from "./lower-bound";
import { getStateKey } from "./state-key";
import { findSolverPlayer, PuzzleGame } from "./puzzle-game";

/**
 * A state's time and memory cost is proportional to its key length: about 500 characters on a puzzle's map
 * and 30,000 on a crowded 64×64 one. So `workUnits` bounds both deterministically. `seconds` bounds work that
 * keys do not measure, such as bots' turns.
 */
export const SEARCH_LIMITS = { positions: 100_000, workUnits: 40_000_000, seconds: 60 } as const;

/** The cost of replaying one intent, in the units of one character of a key. */
const WORK_UNITS_PER_INTENT = 50;

export interface SearchProgress {
  readonly positionCount: number;
  /** From 0 to 1: the used fraction of whichever limit is nearest. */
  readonly budgetUsed: number;
}

interface BudgetOptions {
  readonly maxPositions?: number;
  readonly maxWorkUnits?: number;
  /** The clock for `SEARCH_LIMITS.seconds`. Without one, that limit does not apply. */
  readonly getTimeMs?: () => number;
  /** Called after each position. */
  readonly onProgress?: (progress: SearchProgress) => void;
}

/** Tracks a search's usage of `SEARCH_LIMITS`. */
class SearchBudget {
  private readonly getTimeMs: () => number;
  private readonly startMs: number;
  private positionCount = 0;
  private workUnits = 0;
  private keyLength = 0;
  private budgetUsed = 0;

  constructor(private readonly options: BudgetOptions) {
    this.getTimeMs = options.getTimeMs ?? (() => 0);
    this.startMs = this.getTimeMs();
  }

  get isExhausted(): boolean {
    return this.budgetUsed > 1;
  }

  /** A finished game has no key, and is charged the previous `keyLength`. */
  chargePosition(keyLength = this.keyLength): void {
    const { maxPositions = SEARCH_LIMITS.positions, maxWorkUnits = SEARCH_LIMITS.workUnits } = this.options;
    this.keyLength = keyLength;
    this.positionCount++;
    this.workUnits += keyLength;
    this.budgetUsed = Math.max(
      this.positionCount / maxPositions,
      this.workUnits / maxWorkUnits,
      (this.getTimeMs() - this.startMs) / (SEARCH_LIMITS.seconds * 1000),
    );
    this.options.onProgress?.({
      positionCount: this.positionCount,
      budgetUsed: Math.min(this.budgetUsed, 1),
    });
  }

  chargeReplay(intentCount: number): void {
    this.workUnits += intentCount * WORK_UNITS_PER_INTENT;
  }
}

export type SolveResult =
  | {
      readonly kind: "solved";
      readonly par: number;
      /** From the start of the game, in the form that `PuzzleGame.play` takes. */
      readonly intents: readonly Intent[];
      /** The same intents as a scenario script. */
      readonly script: readonly Intent[];
    }
  | { readonly kind: keyof typeof FAILURE_MESSAGES };

const FAILURE_MESSAGES = {
  noPlayer: "There is no player to solve it for.",
  noPart: "The game is won while the Helper is still on standby, so there is nothing to solve.",
  noSolution: "There is no solution.",
  tooLarge:
    "It is too large to solve: the search reached its limit of time and memory. " +
    "Try a smaller map, fewer groves or players, or a lower target or round limit.",
};

export interface SearchOptions extends BudgetOptions {
  /** The intents that have already been played. */
  readonly after?: readonly Intent[];
  /** Longer solutions are pruned. */
  readonly maxTurns?: number;
}

/** A search state, stored as the path to it because a saved game is about 100 times larger. */
interface SearchNode {
  readonly previous?: { readonly node: SearchNode; readonly intent: Intent };
  readonly key: string;
  readonly turns: number;
  readonly isSolved: boolean;
}

export function getSolveFailureMessage({ kind }: Exclude<SolveResult, { kind: "solved" }>): string {
  return FAILURE_MESSAGES[kind];
}

/** Finds the fewest turns that solve `scenario`, by A* search over the real rules. */
export function solvePuzzle(scenario: PeachesScenario, options: SearchOptions = {}): SolveResult {
  const { after = [], maxTurns = Number.MAX_SAFE_INTEGER } = options;
  if (!findSolverPlayer(scenario)) return { kind: "noPlayer" };
  const minTurnsByKey = new Map<string, number>();
  /** Bucket queue, indexed by the lower bound on the total turns. */
  const openBuckets: SearchNode[][] = [];
  const budget = new SearchBudget(options);

  function enqueue(puzzle: PuzzleGame, previous?: SearchNode["previous"]): void {
    const { status, turns } = puzzle;
    const positionKey = status === "playing" ? getStateKey(puzzle) : undefined;
    budget.chargePosition(positionKey?.length);
    if (status === "failed") return;
    const isSolved = status === "solved";
    const estimate = isSolved ? turns : turns + getTurnsLowerBound(puzzle);
    const key = positionKey ?? "solved";
    if (estimate > Math.min(maxTurns, getLastRound(puzzle)) || turns >= (minTurnsByKey.get(key) ?? Infinity))
      return;
    minTurnsByKey.set(key, turns);
    (openBuckets[Math.max(estimate, bucketIndex)] ??= []).push({ previous, key, turns, isSolved });
  }

  let bucketIndex = 0;
  enqueue(PuzzleGame.create(scenario, after));
  for (; bucketIndex < openBuckets.length; bucketIndex++) {
    for (let node = openBuckets[bucketIndex]?.pop(); node; node = openBuckets[bucketIndex]?.pop()) {
      if (node.isSolved) return removeRedundantIntents(scenario, after, getIntentPath(node));
      if (node.turns !== minTurnsByKey.get(node.key)) continue;
      const puzzle = PuzzleGame.create(scenario, [...after, ...getIntentPath(node)]);
      budget.chargeReplay(puzzle.intents.length);
      const restore = puzzle.createCheckpoint();
      for (const intent of getSearchIntents(puzzle)) {
        if (budget.isExhausted) return { kind: "tooLarge" };
        const next = restore();
        if (!next.play(intent)) enqueue(next, { node, intent });
      }
    }
  }
  return { kind: "noSolution" };
}

/** Lanterns can postpone nightfall indefinitely, so `roundLimit` does not apply if they can be bought. */
function getLastRound({ view: { settings }, scenario }: PuzzleGame): number {
  const hasLanterns =
    settings.purse && settings.duskRounds !== null && findSolverPlayer(scenario)?.role === Helper.role.id;
  return Math.min(scenario.rounds ?? Infinity, hasLanterns ? Infinity : settings.roundLimit);
}

function getIntentPath(node: SearchNode): Intent[] {
  const intents: Intent[] = [];
  for (let step = node.previous; step; step = step.node.previous) intents.push(step.intent);
  return intents.reverse();
}

/** Free intents have zero cost in the search, so a solution may contain redundant ones. */
function removeRedundantIntents(
  scenario: PeachesScenario,
  after: readonly Intent[],
  found: readonly Intent[],
): SolveResult {
  let best = PuzzleGame.create(scenario, [...after, ...found]);
  const replayWithout = (index: number): PuzzleGame =>
    PuzzleGame.create(scenario, best.intents.toSpliced(index, 1));
  for (let index = after.length; index < best.intents.length; index++) {
    const shorter = isFreeIntent(best.intents[index] as Intent) ? replayWithout(index) : undefined;
    if (shorter?.status !== "solved" || shorter.turns !== best.turns) continue;
    best = shorter;
    index--;
  }
  if (best.script.length === 0) return { kind: "noPart" };
  return { kind: "solved", par: best.turns, intents: best.intents, script: best.script };
}
