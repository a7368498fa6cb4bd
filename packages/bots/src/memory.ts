import type { PlayerId, Position } from "@peaches/rules";
import type { GoalCode } from "./goals";

export interface RememberedRoute {
  /** The `task` of the walk that it was planned for. */
  readonly task: string;
  readonly to: Position;
  readonly path: readonly Position[];
  /** The number of places known at planning time. A change invalidates the route. */
  readonly placesKnown: number;
  /** Suffix for the reason that names the avoided hazards, such as " round 2 pits". */
  readonly detour: string;
}

/** The target that a rival is following. */
interface Pursuit {
  readonly player: PlayerId;
  readonly goal: string;
  /** The round in which the pursuit began or last had a result. */
  readonly since: number;
  readonly lastSeen: number;
}

/** A cell that a person has pinged, and the last round in which that applies. */
export interface PingMark {
  readonly at: Position;
  readonly until: number;
}

/**
 * The state that a built-in bot keeps between turns. `{}` is valid at any point of a game. The keys are saved
 * with the game.
 */
export interface Memory {
  /** The round of the last decision. */
  round?: number;
  /** The caption and the code of the last decision's goal. */
  goal?: string;
  goalCode?: GoalCode;
  /** The route of the last decision. Keeping it prevents oscillation between two destinations. */
  route?: RememberedRoute;
  /** The cell that the bot last left. */
  cameFrom?: Position;
  /** The number of consecutive steps that reversed the previous one. */
  turnsBack?: number;
  /** The cell that a teammate has pinged. */
  ping?: Position;
  /** The latest `danger` ping. The bot keeps clear of it. */
  dangerMark?: PingMark;
  /** The latest `take` ping. The bot leaves the peaches there. */
  claimMark?: PingMark;
  /** The centre of the patch that the bot is exploring. */
  lookout?: Position;
  /** Indexes of the patches that a teammate of the same role has walked through. */
  searchedByOthers?: number[];
  /** The centre of the clearing that a Finder is laying a trail to. */
  clearing?: Position;
  /** The number of stocked places known when the bot last chose a destination. */
  placesStocked?: number;
  /** The round in which the bot began waiting in a grove, for a partner or a victim. */
  waitingSince?: number;
  pursuit?: Pursuit;
  /** For rivals: the round until which each player is ignored. */
  ignoring?: Record<PlayerId, number>;
  /** The key of the last question that the bot accepted. */
  accepted?: string;
}

/** Equivalent to `{}`, but with every key present, so that V8 gives all memories one hidden class. */
export function createEmptyMemory(): Record<keyof Memory, undefined> {
  return {
    round: undefined,
    goal: undefined,
    goalCode: undefined,
    route: undefined,
    cameFrom: undefined,
    turnsBack: undefined,
    ping: undefined,
    dangerMark: undefined,
    claimMark: undefined,
    lookout: undefined,
    searchedByOthers: undefined,
    clearing: undefined,
    placesStocked: undefined,
    waitingSince: undefined,
    pursuit: undefined,
    ignoring: undefined,
    accepted: undefined,
  };
}
