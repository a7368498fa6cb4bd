// No lesson's world has bees, bears, lameness or dusk, so a player cannot go out.
import { getLocalAction, type SeatedView } from "@peaches/bots/hints";
import { type ClientMessage, LIMITS, type RoomSnapshot } from "@peaches/protocol";
import {
  Clue,
  FULL_RIPENESS,
  type GameEvent,
  hasClue,
  type Position,
  samePosition,
  stepsBetween,
} from "@peaches/rules";
import type { Lesson, LessonState } from "./lesson";

/** The id of the player's seat in every lesson. */
export const LESSON_SEAT = "you";

/** A catch in the column where the catcher starts needs no input, and so does not count. */
const START_COLUMN = 3;

type Predicate = (state: LessonState) => boolean;

function hasEvent(type: GameEvent["type"]): Predicate {
  return ({ log }) => log.some((event) => event.type === type);
}

function isAt(at: Position): (state: Pick<LessonState, "view">) => boolean {
  return ({ view }) => samePosition(view.you.at, at);
}

function hasVisited(at: Position): Predicate {
  return ({ view }) => hasClue(view, at, Clue.Entered);
}

function hasSoldTo(buyer: string): Predicate {
  return ({ log }) => log.some((event) => event.type === "sold" && event.buyer === buyer);
}

/** The nearest known peaches outside Home, including any that the player has dropped. */
function findNearestPeaches(view: SeatedView): Position | undefined {
  return view
    .places()
    .filter(({ tile }) => tile.kind !== "home" && tile.peaches > 0)
    .map(({ at }) => at)
    .sort((a, b) => stepsBetween(view.you.at, a) - stepsBetween(view.you.at, b))[0];
}

const ANN = { id: "ann", name: "Ann", role: "hunter", colour: "#e8503f", script: [] };

/** Only Home's peaches are this ripe, so Ann's `eat` is refused in each round until she has the basket. */
const BASKET_RIPENESS = FULL_RIPENESS;
/** Over three minutes on standby. The scenario is sent uncompressed, within `LIMITS.scenario.sentBytes`. */
const EAT_ATTEMPT_COUNT = 800;
const CALL_AND_EAT_SCRIPT = [
  "call",
  ...Array.from({ length: EAT_ATTEMPT_COUNT }, () => [`eat ${BASKET_RIPENESS}`, "wait"]).flat(),
];

const HELPER_LESSON: Lesson = {
  role: "helper",
  world: {
    rules: { target: 99, dispatchRounds: LIMITS.scenario.rounds, ripenEvery: null },
    map: [".......", ".......", ".H..G..", ".......", "......."],
    places: [
      { at: [2, 1], peaches: [{ count: 15, ripeness: BASKET_RIPENESS }] },
      { at: [2, 4], peaches: 60 },
    ],
    players: [
      { id: LESSON_SEAT, role: "helper", colour: "#1fb0a6" },
      { ...ANN, at: [2, 5], health: 8, peaches: 24, script: CALL_AND_EAT_SCRIPT },
    ],
  },
  steps: [
    { text: "Ann is hurt and calling for you", control: "call", isComplete: hasEvent("dispatched") },
    { text: "Take your basket to Ann", control: "arrows", target: [2, 5], isComplete: hasEvent("rescued") },
    {
      text: "Now carry her peaches Home",
      control: "option",
      target: [2, 1],
      isComplete: hasEvent("retired"),
    },
    {
      text: "Between calls, go and catch a diamond prize",
      control: "board",
      isComplete: ({ log }) =>
        log
          .slice(log.findIndex(({ type }) => type === "retired"))
          .some(
            (event) =>
              event.type === "caught" && event.item.type === "prize" && event.column !== START_COLUMN,
          ),
    },
  ],
  outro: "In a real game several may call at once, and you choose whom to help before night falls.",
};

const HUNTER_LESSON: Lesson = {
  role: "hunter",
  world: {
    rules: { target: 49 },
    map: [".....G.", ".......", ".H.G...", ".......", "......."],
    places: [
      { at: [2, 3], peaches: 20 },
      { at: [0, 5], peaches: 30 },
    ],
    players: [{ id: LESSON_SEAT, role: "hunter", colour: "#e8503f" }],
  },
  steps: [
    {
      text: "Find some peaches to pick",
      control: "arrows",
      target: findNearestPeaches,
      isPreparation: true,
      isComplete: ({ view }) => isAt(findNearestPeaches(view) ?? [2, 3])({ view }),
    },
    {
      text: "Pick the peaches",
      control: "action",
      isPreparation: true,
      isComplete: ({ view }) => view.you.peaches > 0,
    },
    {
      text: "They count only at Home",
      control: "option",
      target: [2, 1],
      isPreparation: true,
      isComplete: (state) => isAt([2, 1])(state) && state.view.you.peaches > 0,
    },
    { text: "Add them to the stockpile", control: "action", isComplete: hasEvent("deposited") },
  ],
  outro: "In a real game the richer groves are further and riskier. Fill the stockpile before night falls.",
};

const FINDER_LESSON: Lesson = {
  role: "finder",
  world: {
    rules: { target: 19 },
    map: ["H..P...", "...P...", ".....G."],
    rough: ["...~...", "...~...", "...~..."],
    places: [{ at: [2, 5], peaches: 40 }],
    players: [{ id: LESSON_SEAT, role: "finder", colour: "#f2b01e" }],
  },
  steps: [
    {
      text: "Pits hide in the long grass, so stop just short of it",
      control: "arrows",
      target: [0, 2],
      isPreparation: true,
      isComplete: ({ view }) => getLocalAction(view)?.intent?.type === "flag",
    },
    {
      text: "Your number counts the pits that touch you, so flag one",
      control: "action",
      isComplete: ({ view }) => view.places().some(({ tile }) => tile.kind === "pit"),
    },
    {
      text: "Lay a safe trail through the gap",
      control: "option",
      optionKind: "trail",
      target: [2, 3],
      isComplete: hasVisited([2, 3]),
    },
    {
      text: "Report your pits at Home, for 10 points each",
      control: "option",
      target: [0, 0],
      isComplete: hasEvent("reported"),
    },
  ],
  outro: "In a real game the Hunters follow your trails to the richest groves, until night falls.",
};

const SMARTY_LESSON: Lesson = {
  role: "smarty",
  world: {
    rules: { target: 99 },
    map: ["H.......G", ".........", ".........", ".........", "G........"],
    places: [
      { at: [0, 8], peaches: 40 },
      { at: [4, 0], peaches: 40 },
    ],
    players: [
      { id: LESSON_SEAT, role: "smarty", colour: "#9466dd", at: [3, 1] },
      { ...ANN, at: [2, 5], peaches: 20 },
      { ...ANN, id: "bo", name: "Bo", colour: "#3f7fe0", at: [0, 8], peaches: 20 },
      { id: "sly", name: "Sly", role: "thief", colour: "#565a75", at: [4, 4], peaches: 6, script: [] },
    ],
  },
  steps: [
    {
      text: "Hunters who see you buy your secrets, so find one",
      control: "arrows",
      target: [3, 5],
      isComplete: hasEvent("sold"),
    },
    {
      text: "Catch Sly the Thief to seize the loot",
      control: "option",
      target: [4, 4],
      isComplete: hasEvent("confiscated"),
    },
    {
      text: "Another customer is at the far grove",
      control: "option",
      target: [0, 8],
      isComplete: hasSoldTo("bo"),
    },
  ],
  outro: "In a real game your customers keep moving. Earn your goal before the team finishes.",
};

const THIEF_LESSON: Lesson = {
  role: "thief",
  world: {
    rules: { target: 99, meetAgainAfter: 1 },
    map: ["......H", ".......", "...G...", ".......", "......."],
    places: [{ at: [2, 3], peaches: 20 }],
    players: [
      { id: LESSON_SEAT, role: "thief", colour: "#565a75", at: [2, 1] },
      { ...ANN, at: [2, 5], peaches: 90 },
    ],
  },
  steps: [
    {
      text: "Hide in the grove, where nobody outside can see you",
      control: "arrows",
      target: [2, 3],
      isPreparation: true,
      isComplete: hasVisited([2, 3]),
    },
    {
      text: "Step onto Ann to rob her",
      control: "option",
      target: [2, 5],
      isPreparation: true,
      isComplete: ({ view }) => Boolean(view.you.notes.loot),
    },
    {
      text: "Loot scores only at your stash",
      control: "option",
      target: [2, 1],
      isPreparation: true,
      isComplete: (state) => isAt([2, 1])(state) && Boolean(state.view.you.notes.loot),
    },
    { text: "Hide your loot", control: "action", isComplete: hasEvent("stashed") },
  ],
  outro: "In a real game the Hunters run, and SmartyPants seizes what you carry. Stash your goal in time.",
};

export const LESSONS = [HELPER_LESSON, HUNTER_LESSON, FINDER_LESSON, SMARTY_LESSON, THIEF_LESSON] as const;

function getScenarioName({ role }: Lesson): string {
  return `Peaches lesson: ${role}`;
}

export function createLessonScenario(lesson: Lesson): ClientMessage<"scenario"> & { file: string } {
  const { rounds } = LIMITS.scenario;
  const rules = {
    roundLimit: rounds,
    duskRounds: null,
    lameness: false,
    purse: false,
    ...lesson.world.rules,
  };
  // With `rounds`, no bot takes over a seat whose script has ended.
  const scenario = { format: 2, preset: "adventure", rounds, ...lesson.world, rules };
  return { name: getScenarioName(lesson), file: JSON.stringify(scenario) };
}

/** The lesson that the viewer of `snapshot` is playing. */
export function findLesson({ scenario, viewSnapshot }: RoomSnapshot): Lesson | undefined {
  if (viewSnapshot.seat !== LESSON_SEAT) return undefined;
  return LESSONS.find((lesson) => getScenarioName(lesson) === scenario?.name);
}
