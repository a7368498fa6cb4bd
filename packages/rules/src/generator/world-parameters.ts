import type { Role } from "../identity";
import { Helper } from "../players/helper";
import { PeachHunter } from "../players/peach-hunter";
import { PitFinder } from "../players/pit-finder";
import { DEFAULT_PIT_RISK } from "../state/pit-risk";
import { type Difficulty, peachesToWin, PRESETS, type Settings, type WorldKind } from "../settings";

/** The ratio of an Adventure world's total peaches to the number needed to win. */
export const CROP_MULTIPLE = 1.6;
/** Slightly more than the built-in Thief picks. */
const RIVAL_CROP_FRACTION = 0.12;

/** The inputs for generating an Adventure world. */
export interface WorldParameters {
  /** The number of rings of clearings around Home's meadow, which sets the size of every kind of world. */
  readonly rings: number;
  /** The total number of peaches, including those at Home. */
  readonly crop: number;
  readonly homePeaches: number;
  readonly greatTrees: number;
  /** Fractions of the rough cells, the outer clearings and the outer groves respectively. */
  readonly pitShare: number;
  readonly denShare: number;
  readonly beeShare: number;
  /** Overrides of the preset. */
  readonly settings: Pick<
    Settings,
    "target" | "roundLimit" | "rivalPickings" | "worldKind" | "botPauseEvery" | keyof typeof CALL_SETTINGS
  >;
}

/** The Adventure preset omits these, since scenarios that name it must keep their outcome. */
const CALL_SETTINGS = { carrierLoad: 20, dispatchRounds: 32 };

const DIFFICULTY_FACTORS: Record<Difficulty, Record<"day" | "target" | "pitShare", number>> = {
  easy: { day: 1.25, target: 0.85, pitShare: 0.2 },
  normal: { day: 1, target: 1, pitShare: DEFAULT_PIT_RISK },
  hard: { day: 1, target: 1.15, pitShare: 0.3 },
};

/** Slows the bots of a team with people, so that the people's work counts. */
const BOT_PAUSE_EVERY = 3;

/**
 * For a team with people, `dayRounds` evens out the kinds' win rates, and `botWork`, a factor on the bots' work,
 * evens them out where bots fill seats. `greatTrees` is a factor too.
 */
const KIND_PARAMETERS: Record<
  WorldKind,
  Record<"dayRounds" | "botWork" | "greatTrees" | "denShare" | "beeShare", number>
> = {
  rings: { dayRounds: 684, botWork: 0.97, greatTrees: 1, denShare: 0.4, beeShare: 0.25 },
  river: { dayRounds: 560, botWork: 0.79, greatTrees: 0.4, denShare: 0.1, beeShare: 0.1 },
  hills: { dayRounds: 560, botWork: 0.87, greatTrees: 1, denShare: 0, beeShare: 0.8 },
};

/**
 * Travel dominates the time however small the crops, so a smaller team gets a smaller world. `pace` is a
 * team's relative gathering rate there. `helper` is the extra work expected of a team with a Helper.
 */
const WORLD_SIZES = [
  { maxTeamWork: 0.7, rings: 1, pace: 2.15, helper: 0.16, greatTrees: 2 },
  { maxTeamWork: 1.6, rings: 2, pace: 1, helper: 0, greatTrees: 5 },
  { maxTeamWork: Infinity, rings: 3, pace: 0.62, helper: 0, greatTrees: 8 },
] as const;

/** The factor on a person's work in the smallest world, whose `pace` people do not reach. */
const SMALL_WORLD_FACTORS: Record<WorldKind, number> = { rings: 0.77, river: 0.54, hills: 0.67 };

/** The fraction of the default team's work that one seat of each role does. */
export const WORK_SHARE: Readonly<Record<string, number>> = {
  [PeachHunter.role.id]: 0.41,
  [PitFinder.role.id]: 0.09,
};
/** The work of a seat by its driver. Without the difference, bots would win regardless of what the people do. */
const WORK_FACTORS = { person: 1.25, bot: 2.7 } as const;
/** The factor on the bots' work if a person has this role, and so supports them more slowly than a bot would. */
const SUPPORT_FACTORS: Readonly<Record<string, number>> = {
  [Helper.role.id]: 0.67,
  [PitFinder.role.id]: 0.96,
};
const MIN_TEAM_WORK = 0.1;
const TARGET_ROUNDING = 50;
const HOME_PEACHES = 20;

interface TeamMember {
  readonly role: string;
  readonly isPerson: boolean;
  readonly isOnTeam: boolean;
}

/** A mod's role counts as the built-in role that it extends. */
export function createTeamMember(role: string, roles: readonly Role[], isPerson: boolean): TeamMember {
  const description = roles.find(({ id }) => id === role);
  return { role: description?.like ?? role, isPerson, isOnTeam: description?.side === "team" };
}

/** The map grows with the team. The target and the crop also grow with `difficulty` and with each bot. */
export function computeWorldParameters(
  difficulty: Difficulty,
  members: readonly TeamMember[],
  worldKind: WorldKind = "rings",
): WorldParameters {
  const { day, target, pitShare } = DIFFICULTY_FACTORS[difficulty];
  const { dayRounds, botWork, greatTrees: treeFactor, denShare, beeShare } = KIND_PARAMETERS[worldKind];
  const gatherers = members.filter(({ role }) => role in WORK_SHARE);
  const getTeamWork = (factors: Record<"person" | "bot", number>): number =>
    Math.max(
      MIN_TEAM_WORK,
      gatherers.reduce(
        (sum, { role, isPerson }) =>
          sum + (WORK_SHARE[role] ?? 0) * (isPerson ? factors.person : factors.bot),
        0,
      ),
    );
  const { rings, pace, helper, greatTrees } =
    WORLD_SIZES.find(({ maxTeamWork }) => getTeamWork({ person: 1, bot: 1 }) <= maxTeamWork) ??
    WORLD_SIZES[0];
  const hasPeople = members.some(({ isPerson, isOnTeam }) => isPerson && isOnTeam);
  const hasHelper = members.some(({ role }) => role === Helper.role.id);
  const supportFactors = members.map(({ role, isPerson }) => (isPerson ? (SUPPORT_FACTORS[role] ?? 1) : 1));
  const botFactor = WORK_FACTORS.bot * (hasPeople ? botWork : 1) * Math.min(1, ...supportFactors);
  const personFactor =
    WORK_FACTORS.person * (rings === WORLD_SIZES[0].rings ? SMALL_WORLD_FACTORS[worldKind] : 1);
  const work = getTeamWork({ person: personFactor, bot: botFactor }) + (hasHelper ? helper : 0);
  const toWin =
    TARGET_ROUNDING * Math.round((peachesToWin(PRESETS.adventure) * work * pace * target) / TARGET_ROUNDING);
  const crop = Math.round(toWin * CROP_MULTIPLE);
  return {
    rings,
    crop,
    homePeaches: HOME_PEACHES,
    greatTrees: gatherers.length > 1 ? Math.round(greatTrees * treeFactor) : 0,
    pitShare,
    denShare,
    beeShare,
    settings: {
      ...CALL_SETTINGS,
      worldKind,
      botPauseEvery: hasPeople ? BOT_PAUSE_EVERY : null,
      target: toWin - 1,
      roundLimit: (hasPeople ? dayRounds : PRESETS.adventure.roundLimit) * day,
      rivalPickings: Math.round(crop * RIVAL_CROP_FRACTION),
    },
  };
}
