import {
  type Bearing,
  type Cell,
  nearest,
  PeachHunter,
  type PlayerView,
  type Position,
  samePosition,
} from "@peaches/rules";
import type { Decision } from "../bot";
import type { Goal } from "../goals";
import { isHazard } from "../navigation/hazards";
import type { Reason } from "../reasons";
import type { Situation } from "../situation";
import { getCurrentDestination, seemsSafe, type WalkOptions, walkTo, walkToAny } from "./walking";

/** A pursuit without a result ends after the timeout, and its target is then ignored for the backoff. */
const PURSUIT_TIMEOUT_ROUNDS = 30;
const PURSUIT_BACKOFF_ROUNDS = 20;
/** Rounds for which a target that has left sight remains the goal. */
const PURSUIT_MEMORY_ROUNDS = 15;
/**
 * Distance to keep from a target while a meeting would gain nothing. A human's walk ends at each wait, so it
 * follows without stopping.
 */
const SHADOWING_STEPS = { bot: 2, human: 0 } as const;
/** Steps to walk on one bearing before reading it again. */
const BEARING_LEG_STEPS = 3;

const HEADINGS: Record<Exclude<Bearing, "here">, Position> = {
  north: [-1, 0],
  "north-east": [-1, 1],
  east: [0, 1],
  "south-east": [1, 1],
  south: [1, 0],
  "south-west": [1, -1],
  west: [0, -1],
  "north-west": [-1, -1],
};

interface PursuitOptions {
  /** Whether to follow `player`. */
  isTarget(player: PlayerView): boolean;
  /** Whether `player` carries enough for a meeting to gain anything. */
  isWorthMeeting(player: PlayerView): boolean;
  getGoal(player: PlayerView): Goal;
  /** The reason shown while approaching `player`. */
  getReason(player: PlayerView): Reason;
  readonly threat?: WalkOptions["threat"];
}

/** Approaches a target in sight when a meeting would gain something, and follows it until then. */
export function pursuePlayer(situation: Situation, options: PursuitOptions): Decision | undefined {
  const isReady = (player: PlayerView): boolean =>
    options.isWorthMeeting(player) &&
    situation.cooldownWith(player.id) === 0 &&
    !isSheltered(situation, player);
  const inSight = situation.others.filter(
    (player) => options.isTarget(player) && !isIgnored(situation, player.id),
  );
  const ready = inSight.filter(isReady);
  const candidates = ready.length > 0 ? ready : inSight;
  const target =
    candidates.find(({ id }) => id === situation.memory.pursuit?.player) ??
    nearest(situation.you.at, candidates);
  if (!target) return undefined;
  const goal = options.getGoal(target);
  if (checkPursuitTimeout(situation, target, goal)) return undefined;

  const { threat } = options;
  if (isReady(target)) {
    const reason = options.getReason(target);
    if (!situation.isAt(target.at)) return walkTo(situation, target.at, { goal, reason, threat });
    // Whether or not the meeting succeeds, it cannot be repeated until the cooldown ends.
    ignorePlayer(situation, target.id, situation.view.settings.meetAgainAfter);
    return situation.act({ type: "interact", target: target.id }, goal, reason);
  }
  const follow =
    situation.stepsTo(target.at) > SHADOWING_STEPS[situation.driver]
      ? walkTo(situation, target.at, { goal, reason: { code: "shadow", player: target }, threat })
      : undefined;
  return follow ?? situation.wait(goal, { code: "waitToMeet", player: target });
}

/** Returns the goal of the last pursuit, for `PURSUIT_MEMORY_ROUNDS` after its target was last seen. */
export function getRecentPursuitGoal({ memory: { pursuit }, view }: Situation): Goal | undefined {
  return pursuit && view.round - pursuit.lastSeen <= PURSUIT_MEMORY_ROUNDS
    ? { code: "other", caption: pursuit.goal }
    : undefined;
}

/**
 * Follows a rival's bearing to the nearest Hunter, unless a Hunter is in sight or a player is being ignored.
 */
export function followBearing(
  situation: Situation,
  goal: Goal,
  threat?: WalkOptions["threat"],
): Decision | undefined {
  const { bearing } = situation.you.notes;
  if (!bearing || bearing === "here" || situation.others.some(({ role }) => role === PeachHunter.role.id))
    return undefined;
  if (Object.keys(situation.memory.ignoring ?? {}).some((player) => isIgnored(situation, player)))
    return undefined;
  const reason = { code: "followBearing", bearing } as const;
  const options = { goal, task: "bearing", reason, threat };
  const kept = getCurrentDestination(situation, options);
  if (kept && seemsSafe(situation, kept)) return walkTo(situation, kept, options);
  const [down, right] = HEADINGS[bearing];
  const isFurtherOn = (cell: Cell): boolean => {
    const rows = (Math.floor(cell / situation.map.cols) - situation.you.at[0]) * down;
    const cols = ((cell % situation.map.cols) - situation.you.at[1]) * right;
    return rows + cols >= BEARING_LEG_STEPS && rows >= Math.abs(down) && cols >= Math.abs(right);
  };
  return walkToAny(situation, (cell) => isFurtherOn(cell) && seemsSafe(situation, cell), options);
}

/** Whether the player is at a safe Home or on a hazard. */
function isSheltered(situation: Situation, { at }: PlayerView): boolean {
  const isAtSafeHome = situation.view.settings.safeHome && samePosition(at, situation.home.at);
  return isAtSafeHome || (!situation.isAt(at) && isHazard(situation.view.tileAt(at)));
}

function isIgnored({ memory, view }: Situation, player: string): boolean {
  return view.round < (memory.ignoring?.[player] ?? 0);
}

function ignorePlayer({ memory, view }: Situation, player: string, rounds: number): void {
  memory.ignoring = { ...memory.ignoring, [player]: view.round + rounds };
}

function checkPursuitTimeout(situation: Situation, target: PlayerView, goal: Goal): boolean {
  const { memory, view } = situation;
  // A cooldown means that the last meeting had a result, which restarts the timeout.
  const isContinuing =
    memory.pursuit?.player === target.id &&
    situation.cooldownWith(target.id) === 0 &&
    getRecentPursuitGoal(situation);
  const since = (isContinuing ? memory.pursuit?.since : undefined) ?? view.round;
  memory.pursuit = { player: target.id, goal: goal.caption, since, lastSeen: view.round };
  if (view.round - since < PURSUIT_TIMEOUT_ROUNDS) return false;
  ignorePlayer(situation, target.id, PURSUIT_BACKOFF_ROUNDS);
  memory.pursuit = undefined;
  return true;
}
