import {
  BUILT_IN_REGISTRY,
  createSeatPlans,
  DEFAULT_LINE_UP,
  type Difficulty,
  type LineUp,
  type PresetName,
  type SeatId,
  type Seed,
  type WorldKind,
} from "@peaches/rules";
import { type Bot, BotDrivers } from "@peaches/bots";
import { HintFollower } from "@peaches/bots/hints";
import type { Memory } from "@peaches/bots/toolkit";
import { ButtonPresser, ChoosingFinder, ChoosingHunter, OldestCallHelper } from "./choosers";
import { type BotOverrides, HumanDrivers } from "./human-drivers";
import { CampingSpoiler, EatingSpoiler, HoardingSpoiler, IdleBot } from "./spoilers";
import { STRATEGIES, type Strategy } from "./strategies";

export interface Experiment {
  readonly preset: PresetName;
  readonly difficulty: Difficulty;
  readonly worldKind: WorldKind | "any";
  readonly lineUp: LineUp;
  /** The seats that are driven by the human model. */
  readonly humanSeats: readonly SeatId[];
  createDrivers(seed: Seed): BotDrivers;
}

const BOTS: Experiment = {
  preset: "adventure",
  difficulty: "normal",
  worldKind: "any",
  lineUp: DEFAULT_LINE_UP,
  humanSeats: [],
  createDrivers: (seed) => new BotDrivers(seed),
};

/** What plays a person's seat, keyed by role id. A missing role follows its built-in bot. */
type PlayStyle = Readonly<Record<string, Bot<Memory>>>;

function createChoosingStyle(strategy: Strategy): PlayStyle {
  return { hunter: new ChoosingHunter(strategy), finder: new ChoosingFinder(strategy) };
}

function createUniformStyle(bot: Bot<Memory>): PlayStyle {
  return { hunter: bot, finder: bot, helper: bot };
}

const PERSON = createChoosingStyle(STRATEGIES.person);
const NEAREST = createChoosingStyle(STRATEGIES.nearest);
const RICHEST = createChoosingStyle(STRATEGIES.richest);
const WEIGHING = createChoosingStyle(STRATEGIES.weighing);
const BUTTON = createUniformStyle(new ButtonPresser());
const ASSIST = createUniformStyle(new HintFollower());

interface HumanSetup extends Partial<Pick<Experiment, "difficulty" | "lineUp">> {
  /** The one person's seat. By default, people have all of the team's. */
  readonly seat?: SeatId;
  readonly overrides?: BotOverrides;
}

function createExperiment(style: PlayStyle, { seat, overrides, ...setup }: HumanSetup = {}): Experiment {
  const seats = createSeatPlans(setup.lineUp ?? DEFAULT_LINE_UP).filter(({ id, role }) =>
    seat ? id === seat : BUILT_IN_REGISTRY.getPlayerClass(role).role.side === "team",
  );
  const humanSeats = seats.map(({ id }) => id);
  const bots = Object.fromEntries(seats.flatMap(({ id, role }) => (style[role] ? [[id, style[role]]] : [])));
  return {
    ...BOTS,
    ...setup,
    humanSeats,
    createDrivers: (seed) => new HumanDrivers(seed, humanSeats, { ...bots, ...overrides }),
  };
}

function createTeamExperiment(hunter: number, finder: number, helper: number): Experiment {
  return createExperiment(PERSON, { lineUp: { ...DEFAULT_LINE_UP, hunter, finder, helper } });
}

function createOverrideExperiment(overrides: BotOverrides): Experiment {
  return createExperiment(PERSON, { overrides });
}

/** One person among bots, as in a quick game from the start page. */
const HUNTER = { seat: "hunter-1" } as const;
const FINDER = { seat: "finder-1" } as const;
const HELPER = { seat: "helper-seat-1" } as const;
const EASY = { difficulty: "easy" } as const;
/** Their copies for each kind of world have the same `createDrivers`, so the runner shares their games. */
const PEOPLE = createExperiment(PERSON);
const ONE_HUNTER = createExperiment(PERSON, HUNTER);

/**
 * Each experiment changes one variable from `people`, which has the person-like driver in every seat of the
 * team, or from `hunter`, `finder` or `helper`, which have it in one seat.
 */
export const EXPERIMENTS = {
  bots: BOTS,
  classic: { ...BOTS, preset: "classic" },
  people: PEOPLE,
  "people-nearest": createExperiment(NEAREST),
  "people-richest": createExperiment(RICHEST),
  "people-weighing": createExperiment(WEIGHING),
  "people-button": createExperiment(BUTTON),
  "people-assist": createExperiment(ASSIST, EASY),
  "people-rings": { ...PEOPLE, worldKind: "rings" },
  "people-river": { ...PEOPLE, worldKind: "river" },
  "people-hills": { ...PEOPLE, worldKind: "hills" },
  "people-oldest-call": createOverrideExperiment({ [HELPER.seat]: new OldestCallHelper() }),
  hunter: ONE_HUNTER,
  "hunter-nearest": createExperiment(NEAREST, HUNTER),
  "hunter-richest": createExperiment(RICHEST, HUNTER),
  "hunter-weighing": createExperiment(WEIGHING, HUNTER),
  "hunter-button": createExperiment(BUTTON, HUNTER),
  "hunter-assist": createExperiment(ASSIST, { ...HUNTER, ...EASY }),
  "hunter-rings": { ...ONE_HUNTER, worldKind: "rings" },
  "hunter-river": { ...ONE_HUNTER, worldKind: "river" },
  "hunter-hills": { ...ONE_HUNTER, worldKind: "hills" },
  finder: createExperiment(PERSON, FINDER),
  "finder-button": createExperiment(BUTTON, FINDER),
  helper: createExperiment(PERSON, HELPER),
  "helper-button": createExperiment(BUTTON, HELPER),
  "helper-oldest-call": createExperiment({ helper: new OldestCallHelper() }, HELPER),
  easy: createExperiment(PERSON, EASY),
  hard: createExperiment(PERSON, { difficulty: "hard" }),
  "hunter-and-helper": createTeamExperiment(1, 0, 1),
  "hunter-and-finder": createTeamExperiment(1, 1, 0),
  "team-of-12": createTeamExperiment(6, 4, 2),
  "idle-hunter": createOverrideExperiment({ "hunter-2": new IdleBot() }),
  "idle-finders": createOverrideExperiment({ "finder-1": new IdleBot(), "finder-2": new IdleBot() }),
  "no-helper-seat": createTeamExperiment(2, 2, 0),
  "thief-eats": createOverrideExperiment({ "thief-1": new EatingSpoiler() }),
  "thief-hides": createOverrideExperiment({ "thief-1": new HoardingSpoiler() }),
  "thief-camps": createOverrideExperiment({ "thief-1": new CampingSpoiler() }),
  "smarty-eats": createOverrideExperiment({ "smarty-1": new EatingSpoiler() }),
  "smarty-hides": createOverrideExperiment({ "smarty-1": new HoardingSpoiler() }),
  "smarty-camps": createOverrideExperiment({ "smarty-1": new CampingSpoiler() }),
} as const satisfies Record<string, Experiment>;

export type ExperimentName = keyof typeof EXPERIMENTS;
