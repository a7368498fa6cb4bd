import { getRatio, sumField } from "@peaches/bots/metrics";
import { WORLD_KINDS } from "@peaches/rules";
import type { ExperimentRunner } from "./experiment-runner";
import type { ExperimentName } from "./experiments";
import { type Measurement, playDroppy } from "./measure";

type Metric = number | undefined;

/** Display unit of a metric: the value is multiplied by `scale` and followed by `suffix`. */
interface Unit {
  readonly suffix: string;
  readonly scale: number;
}

const PERCENT: Unit = { suffix: "%", scale: 100 };
const POINTS: Unit = { suffix: " points", scale: 100 };
const NUMBER: Unit = { suffix: "", scale: 1 };

/** Inclusive bounds, in the display unit. */
export interface Bounds {
  readonly min?: number;
  readonly max?: number;
}

export interface Target extends Bounds {
  readonly label: string;
  readonly unit: Unit;
  measure(runner: ExperimentRunner): Metric | Promise<Metric>;
}

function createTarget(
  label: string,
  name: ExperimentName,
  field: keyof Measurement,
  unit: Unit,
  bounds: Bounds,
): Target {
  return { label, unit, ...bounds, measure: async (runner) => (await runner.measure(name))[field] };
}

function createHumanTarget(label: string, field: keyof Measurement, unit: Unit, bounds: Bounds): Target {
  return createTarget(label, "people", field, unit, bounds);
}

function createWinRateTarget(subject: string, name: ExperimentName, bounds: Bounds): Target {
  return createTarget(`${subject}: won`, name, "won", PERCENT, bounds);
}

function createWinGapTarget(
  label: string,
  higher: ExperimentName,
  lower: ExperimentName,
  min: number,
): Target {
  const measure = async (runner: ExperimentRunner): Promise<number> =>
    ((await runner.measure(higher)).won ?? 0) - ((await runner.measure(lower)).won ?? 0);
  return { label, unit: POINTS, min, measure };
}

function measureDroppyScoreRatio({ seeds }: ExperimentRunner): Metric {
  const results = seeds.map(playDroppy);
  return getRatio(sumField(results, "points"), sumField(results, "perfect"));
}

const TEAM_WIN_BOUNDS: Bounds = { min: 50, max: 80 };
const RIVAL_WIN_BOUNDS: Bounds = { min: 35, max: 65 };
const SPOILER_WIN_BOUNDS: Bounds = { min: 35 };

/** A full team of people, and one person among bots. */
const SUBJECTS = {
  people: "People",
  hunter: "One Hunter",
  finder: "One Finder",
  helper: "One Helper",
} as const;
const FAIR_WIN_BOUNDS: Bounds = { min: 55, max: 75 };

function listChoiceTargets(name: "people" | "hunter"): Target[] {
  const subject = SUBJECTS[name];
  return [
    createWinGapTarget(`${subject}: weighing above nearest`, `${name}-weighing`, `${name}-nearest`, 15),
    createWinGapTarget(`${subject}: weighing above richest`, `${name}-weighing`, `${name}-richest`, 15),
    createWinRateTarget(`${subject}, large button alone`, `${name}-button`, { max: 10 }),
  ];
}

function listFairnessTargets(name: "people" | "hunter"): Target[] {
  const subject = SUBJECTS[name];
  return [
    ...WORLD_KINDS.flatMap((kind) => [
      createWinRateTarget(`${subject}, ${kind}`, `${name}-${kind}`, FAIR_WIN_BOUNDS),
      createTarget(
        `${subject}, ${kind}: spread of the winning round`,
        `${name}-${kind}`,
        "winSpread",
        PERCENT,
        { max: 15 },
      ),
    ]),
    createWinRateTarget(`${subject}, Assist on Easy`, `${name}-assist`, { min: 80 }),
  ];
}

function listHelperTargets(name: "people" | "helper"): Target[] {
  const subject = SUBJECTS[name];
  return [
    createTarget(`${subject}: rounds on a mission`, name, "helperSeatBusy", PERCENT, { min: 60, max: 80 }),
    createTarget(`${subject}: games with no standby over 20 s`, name, "withShortStandbys", PERCENT, {
      min: 90,
    }),
    createWinGapTarget(`${subject}: choosing calls above the oldest`, name, `${name}-oldest-call`, 10),
  ];
}

export const TARGETS = {
  choices: [
    ...listChoiceTargets("people"),
    ...listChoiceTargets("hunter"),
    ...(["finder", "helper"] as const).map((name) =>
      createWinRateTarget(`${SUBJECTS[name]}, large button alone`, `${name}-button`, { max: 10 }),
    ),
  ],
  fairness: [
    ...listFairnessTargets("people"),
    ...listFairnessTargets("hunter"),
    ...(["finder", "helper"] as const).map((name) =>
      createWinRateTarget(SUBJECTS[name], name, FAIR_WIN_BOUNDS),
    ),
  ],
  helper: [...listHelperTargets("people"), ...listHelperTargets("helper")],
  meetings: (["people", "helper"] as const).map((name) =>
    createTarget(`${SUBJECTS[name]}: rounds with a team-mate in sight`, name, "inCompany", PERCENT, {
      min: 35,
    }),
  ),
  rivals: [
    createHumanTarget("Sales in a game", "sales", NUMBER, { min: 3 }),
    createHumanTarget("The Thief reaches its goal", "thiefWon", PERCENT, RIVAL_WIN_BOUNDS),
    createHumanTarget("SmartyPants reaches its goal", "smartyWon", PERCENT, RIVAL_WIN_BOUNDS),
  ],
  endings: [
    createHumanTarget("Games lost before nightfall", "earlyLosses", PERCENT, { max: 0 }),
    createHumanTarget("Wins in the last 30 s", "lateWins", PERCENT, { min: 33 }),
  ],
  bots: [
    createWinRateTarget("Bots", "bots", { min: 90 }),
    createTarget("Bots: spread of the winning round", "bots", "winSpread", PERCENT, { max: 15 }),
  ],
  seats: [
    createWinGapTarget("One Hunter idle: fewer wins", "people", "idle-hunter", 20),
    createWinGapTarget("Both Finders idle: fewer wins", "people", "idle-finders", 20),
    createWinGapTarget("No Helper seat: fewer wins", "people", "no-helper-seat", 20),
  ],
  difficulty: [
    createWinGapTarget("Easy: more wins than normal", "easy", "people", 15),
    createWinGapTarget("Hard: fewer wins than normal", "people", "hard", 15),
  ],
  teams: [
    createWinRateTarget("A Hunter and a Helper", "hunter-and-helper", TEAM_WIN_BOUNDS),
    createWinRateTarget("A Hunter and a Finder", "hunter-and-finder", TEAM_WIN_BOUNDS),
    createWinRateTarget("A team of 12", "team-of-12", TEAM_WIN_BOUNDS),
  ],
  classic: [createWinRateTarget("Classic", "classic", { min: 95 })],
  droppy: [
    { label: "Droppy: share of the perfect score", unit: PERCENT, min: 90, measure: measureDroppyScoreRatio },
  ],
  spoilers: [
    createWinRateTarget("SmartyPants eats", "smarty-eats", SPOILER_WIN_BOUNDS),
    createWinRateTarget("SmartyPants hides peaches", "smarty-hides", SPOILER_WIN_BOUNDS),
    createWinRateTarget("SmartyPants camps by Home", "smarty-camps", SPOILER_WIN_BOUNDS),
    createWinRateTarget("The Thief eats", "thief-eats", SPOILER_WIN_BOUNDS),
    createWinRateTarget("The Thief hides peaches", "thief-hides", SPOILER_WIN_BOUNDS),
    createWinRateTarget("The Thief camps by Home", "thief-camps", SPOILER_WIN_BOUNDS),
  ],
} satisfies Record<string, Target[]>;

export type TargetGroup = keyof typeof TARGETS;
