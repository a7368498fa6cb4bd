import {
  DUSK_WARNING_ROUNDS,
  formatPeachCount as peaches,
  type GameEvent,
  pluralize,
  STAR_THRESHOLDS,
} from "@peaches/rules";

/** The game parameters that awards depend on. Both are `Infinity` in a Droppy race. */
export interface AwardContext {
  readonly peachesToWin: number;
  readonly nightfall: number;
}

interface AwardDefinition {
  readonly title: string;
  /** The amount that `event` adds to its player's total. */
  readonly count: (event: GameEvent, context: AwardContext) => number;
  /** The minimum total. Tuned so that Adventure's bots usually stay below it. */
  readonly threshold: number;
  readonly detail: (total: number, context: AwardContext) => string;
}

type EventOf<Type> = Extract<GameEvent, { type: Type }>;

function createEventCounter<Type extends GameEvent["type"]>(
  type: Type,
  getAmount: (event: EventOf<Type>, context: AwardContext) => number | boolean = () => 1,
): AwardDefinition["count"] {
  return (event, context) => (event.type === type ? Number(getAmount(event as EventOf<Type>, context)) : 0);
}

/** Whether `round` is within `DUSK_WARNING_ROUNDS` of `nightfall`, and too late for a second star. */
export function isLastMinute(round: number, nightfall: number): boolean {
  return nightfall - round <= DUSK_WARNING_ROUNDS && nightfall - round < nightfall * STAR_THRESHOLDS[0];
}

function isLastMinuteWin({ round, count, stockpile }: EventOf<"deposited">, context: AwardContext): boolean {
  const { peachesToWin, nightfall } = context;
  return stockpile >= peachesToWin && stockpile - count < peachesToWin && isLastMinute(round, nightfall);
}

function isRace({ peachesToWin }: AwardContext): boolean {
  return peachesToWin === Infinity;
}

export const AWARD_DEFINITIONS: readonly AwardDefinition[] = [
  {
    title: "In the Nick of Time",
    count: createEventCounter("deposited", isLastMinuteWin),
    // The total is at most 1, so this threshold ranks it above nearly every other award.
    threshold: 1 / 3,
    detail: () => "the winning load, with night about to fall",
  },
  {
    title: "Guardian Angel",
    count: (event) => Number((event.type === "rescued" && !event.isForLoad) || event.type === "mended"),
    threshold: 6,
    detail: (total) => pluralize(total, "rescue"),
  },
  {
    title: "Strong Back",
    count: createEventCounter("tookLoad", ({ count }) => count),
    threshold: 450,
    detail: (total) => `${peaches(total)} shouldered for others`,
  },
  {
    title: "Lamplighter",
    count: createEventCounter("bought", ({ ware }) => ware === "lantern"),
    threshold: 2,
    detail: (total) => `${pluralize(total, "lantern")} lit`,
  },
  {
    title: "Bridge Builder",
    count: createEventCounter("planked"),
    threshold: 2,
    detail: (total) => `${pluralize(total, "pit")} planked over`,
  },
  {
    title: "Pack Mule",
    count: createEventCounter("deposited", ({ count }, { peachesToWin }) => count / peachesToWin),
    threshold: 0.5,
    detail: (share, { peachesToWin }) => `${peaches(Math.round(share * peachesToWin))} carried Home`,
  },
  {
    title: "Tree Shaker",
    count: createEventCounter("shook"),
    threshold: 3,
    detail: (total) => `${pluralize(total, "great tree")} shaken`,
  },
  {
    title: "Trailblazer",
    count: createEventCounter("charted"),
    threshold: 11,
    detail: (total) => `${pluralize(total, "safe trail")} charted`,
  },
  {
    title: "Map Maker",
    count: createEventCounter("reported", ({ count }) => count),
    threshold: 24,
    detail: (total) => `${pluralize(total, "pit")} reported`,
  },
  {
    title: "Sticky Fingers",
    count: createEventCounter("stole", ({ count }) => count),
    threshold: 30,
    detail: (total) => `${peaches(total)} stolen`,
  },
  {
    title: "Long Arm of the Law",
    count: createEventCounter("confiscated", ({ count }) => count),
    threshold: 50,
    detail: (total) => `${peaches(total)} taken off the Thief`,
  },
  {
    title: "Silver Tongue",
    count: createEventCounter("sold"),
    threshold: 6,
    detail: (total) => pluralize(total, "sale"),
  },
  {
    title: "Bear Whisperer",
    count: createEventCounter("paidBear"),
    threshold: 2,
    detail: (total) => `${pluralize(total, "bear")} befriended`,
  },
  {
    title: "Tough as Boots",
    count: createEventCounter("recovered"),
    threshold: 2,
    detail: (total) => `limped Home ${pluralize(total, "time")}`,
  },
  {
    title: "Pincushion",
    count: createEventCounter("hurt", ({ cause }) => cause === "bees"),
    threshold: 4,
    detail: (total) => `stung in ${pluralize(total, "visit")}`,
  },
  {
    title: "Tumbler",
    count: createEventCounter("hurt", ({ cause }) => cause === "pit"),
    threshold: 4,
    detail: (total) => pluralize(total, "fall"),
  },
  {
    title: "Magpie",
    count: createEventCounter("caught", ({ item }) => item.type === "prize"),
    threshold: 60,
    detail: (total) => `${pluralize(total, "prize")} caught`,
  },
  {
    title: "Sharp Eye",
    count: createEventCounter("caught", ({ item }, context) => item.type === "prize" && isRace(context)),
    threshold: 40,
    detail: (total) => `${pluralize(total, "prize")} caught`,
  },
];
