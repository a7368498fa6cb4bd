export const PRESET_NAMES = ["adventure", "classic"] as const;
export type PresetName = (typeof PRESET_NAMES)[number];

export const DIFFICULTIES = ["easy", "normal", "hard"] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export const WORLD_KINDS = ["rings", "river", "hills"] as const;
export type WorldKind = (typeof WORLD_KINDS)[number];

/** A setting's value in each preset and, for a number, its bounds. One that is `null` in Classic can be turned off. */
export interface SettingDeclaration extends Record<PresetName, number | boolean | WorldKind | null> {
  readonly min?: number;
  readonly max?: number;
  /** Its field's label in the map editor. */
  readonly label: string;
  /** Shown by editors, through scenario.schema.json. */
  readonly description: string;
}

/**
 * The house rules, which docs/rules.md explains. A setting missing from a stored game defaults to its Classic
 * value.
 */
export const SETTINGS = {
  target: {
    classic: 100,
    adventure: 1249,
    min: 0,
    label: "Peaches to win",
    description: "The stockpile must go above this.",
  },
  roundLimit: {
    classic: 2000,
    adventure: 720,
    min: 1,
    max: 100_000,
    label: "Round limit",
    description: "The last round.",
  },
  maxHealth: {
    classic: null,
    adventure: 100,
    min: 1,
    label: "Most health",
    description: "Peaches and first aid heal no further.",
  },
  stepsPerFatigue: {
    classic: null,
    adventure: null,
    min: 1,
    label: "Steps that cost 1 health",
    description: "Hunters and Finders lose 1 health for this many steps.",
  },
  meetAgainAfter: {
    classic: 1,
    adventure: 12,
    min: 0,
    label: "Rounds between two deals",
    description: "Rounds between two players' deals.",
  },
  safeHome: {
    classic: false,
    adventure: true,
    label: "Nobody is robbed at Home",
    description: "Nobody is robbed at Home.",
  },
  callPatience: {
    classic: null,
    adventure: null,
    min: 1,
    label: "Rounds for a Helper to deliver",
    description: "Rounds that a Helper gets to deliver.",
  },
  wrongFlagCost: {
    classic: null,
    adventure: 10,
    min: 0,
    label: "Health that a wrong flag costs",
    description: "Health that a Finder's wrong flag costs.",
  },
  rivalCapacity: {
    classic: null,
    adventure: 40,
    min: 0,
    label: "Most that a rival carries",
    description: "The most that a rival carries.",
  },
  senses: {
    classic: false,
    adventure: true,
    label: "Snores and draughts give warning",
    description: "Snoring, draughts and bearings.",
  },
  ripenEvery: {
    classic: null,
    adventure: null,
    min: 1,
    label: "Rounds for a peach to ripen",
    description: "Rounds in which a carried peach gains 1 ripeness.",
  },
  reviveAfter: {
    classic: null,
    adventure: 40,
    min: 0,
    label: "Rounds before waking",
    description: "Rounds that a player stays out.",
  },
  droppyRewards: {
    classic: false,
    adventure: false,
    label: "Droppy points give first aid",
    description: "Droppy points add first aid and shorten a wait.",
  },
  endWhenHopeless: {
    classic: false,
    adventure: false,
    label: "The game ends once it is hopeless",
    description: "The team loses once too few peaches are left.",
  },
  thiefGoal: {
    classic: 5,
    adventure: 20,
    min: 1,
    label: "The Thief’s goal",
    description: "The Thief's winning score.",
  },
  smartyGoal: {
    classic: 14,
    adventure: 80,
    min: 1,
    label: "SmartyPants’s goal",
    description: "SmartyPants's winning score.",
  },
  roughGround: {
    classic: false,
    adventure: true,
    label: "Pits lie in rough ground",
    description: "Rough ground shows where pits may lie.",
  },
  pitCounts: {
    classic: false,
    adventure: true,
    label: "Finders count pits",
    description: "A Finder counts the pits round it, and leaves a trail.",
  },
  finderCapacity: {
    classic: null,
    adventure: 20,
    min: 0,
    label: "Most that a Finder carries",
    description: "The most that a Finder carries.",
  },
  duskRounds: {
    classic: null,
    adventure: 240,
    min: 1,
    label: "Rounds of dusk",
    description: "Rounds for which the dark closes in.",
  },
  greatTrees: {
    classic: false,
    adventure: true,
    label: "Great trees",
    description: "A great tree drops its crop for two of the team.",
  },
  restAtHome: {
    classic: false,
    adventure: true,
    label: "Home heals in full",
    description: "Entering Home restores health.",
  },
  lameness: {
    classic: false,
    adventure: true,
    label: "A fall or a mauling lames",
    description: "A fall or a mauling lames.",
  },
  dispatchRounds: {
    classic: null,
    adventure: 20,
    min: 0,
    label: "Rounds for a Helper to choose a call",
    description: "Rounds that a call waits for a Helper seat's choice.",
  },
  carryLoads: {
    classic: false,
    adventure: true,
    label: "Helpers carry loads Home",
    description: "A seat's Helper carries loads Home.",
  },
  carrierLoad: {
    classic: null,
    adventure: null,
    min: 1,
    label: "Least load to call a carrier for",
    description:
      "With carryLoads, a Hunter or Finder with this many peaches may call a Helper seat for them.",
  },
  purse: {
    classic: false,
    adventure: true,
    label: "Droppy points fill a purse",
    description: "Droppy points buy dashes, planks and lanterns.",
  },
  thiefHides: {
    classic: false,
    adventure: true,
    label: "The Thief hides, and has a stash",
    description: "The Thief hides in groves, and scores at its stash.",
  },
  smartyCallsEvery: {
    classic: null,
    adventure: 60,
    min: 1,
    label: "Rounds between SmartyPants’s calls",
    description: "Rounds between SmartyPants's offers to one customer in sight.",
  },
  rivalPickings: {
    classic: null,
    adventure: 240,
    min: 0,
    label: "Most that the rivals pick from groves",
    description: "The most that the rivals may pick from groves, between them. SmartyPants may pick none.",
  },
  botPauseEvery: {
    classic: null,
    adventure: null,
    min: 2,
    label: "Rounds between a team bot’s pauses",
    description: "The built-in bot of a team seat takes no step in one round of this many.",
  },
  worldKind: {
    classic: "rings" as WorldKind,
    adventure: "rings" as WorldKind,
    label: "Kind of world",
    description:
      "The layout of a generated world, and the look of any world's rough ground. It changes no rule.",
  },
};

type ValueLike<Classic> = Classic extends null ? number | null : Classic;

export type Settings = {
  readonly [Name in keyof typeof SETTINGS]: ValueLike<(typeof SETTINGS)[Name]["classic"]>;
};

/** Maps each setting's declaration to a value, keyed by the setting's name. */
export function mapSettings<Value>(
  getValue: (declared: SettingDeclaration, name: keyof Settings) => Value,
): Record<keyof Settings, Value> {
  const names = Object.keys(SETTINGS) as (keyof Settings)[];
  const entries = names.map((name) => [name, getValue(SETTINGS[name], name)]);
  return Object.fromEntries(entries);
}

export const PRESETS: Readonly<Record<PresetName, Settings>> = {
  classic: mapSettings(({ classic }) => classic) as Settings,
  adventure: mapSettings(({ adventure }) => adventure) as Settings,
};

/** Whether `settings` turns on no house rule. The goals, the round limit and the kind of world may be any. */
export function isClassic(settings: Settings): boolean {
  const { target, roundLimit, thiefGoal, smartyGoal, worldKind } = settings;
  const classic = { ...PRESETS.classic, target, roundLimit, thiefGoal, smartyGoal, worldKind };
  return Object.entries(classic).every(([name, value]) => Reflect.get(settings, name) === value);
}

/** The settings of `"preset": "adventure"` in a format 1 scenario. They never change. */
export const FIRST_ADVENTURE: Settings = {
  ...PRESETS.classic,
  target: 750,
  roundLimit: 1000,
  maxHealth: 100,
  stepsPerFatigue: 2,
  meetAgainAfter: 12,
  safeHome: true,
  callPatience: 120,
  wrongFlagCost: 10,
  rivalCapacity: 10,
  senses: true,
  ripenEvery: 300,
  reviveAfter: 80,
  droppyRewards: true,
  endWhenHopeless: true,
  thiefGoal: 29,
  smartyGoal: 43,
};

/** The smallest stockpile that wins, which is the number that people are shown. */
export function peachesToWin({ target }: Pick<Settings, "target">): number {
  return target + 1;
}
