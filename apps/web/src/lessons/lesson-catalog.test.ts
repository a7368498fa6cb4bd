import { getAdvice, getHint } from "@peaches/bots/hints";
import { isLoggedEvent, LIMITS } from "@peaches/protocol";
import {
  createRunner,
  type Direction,
  directionTo,
  type GameEvent,
  type Intent,
  PeachesGame,
  type Position,
} from "@peaches/rules";
import { findRoute } from "@peaches/bots";
import { parseScenario, type PeachesScenario, ScriptDriver } from "@peaches/scenario";
import { describe, expect, test } from "vitest";
import { getSeatedView } from "../testing/game-fixtures";
import { describeStep, getStepIndex, getStepInput, getStepTarget, type Lesson } from "./lesson";
import { createLessonScenario, LESSON_SEAT, LESSONS } from "./lesson-catalog";

const MAX_TURNS = 120;
const WAIT: Intent = { type: "wait" };
const createMove = (direction: Direction | undefined): Intent =>
  direction ? { type: "move", direction } : WAIT;
const RANDOM_INTENTS: readonly Intent[] = [
  ...(["up", "down", "left", "right", "right"] as const).map(createMove),
  { type: "take" },
  { type: "drop" },
  { type: "eat" },
  { type: "flag", direction: "right" },
  { type: "answer", caller: "ann" },
];

function startLesson(lesson: Lesson) {
  const scenario = parseScenario(createLessonScenario(lesson).file) as PeachesScenario;
  const game = PeachesGame.create({ ...scenario.world, seed: scenario.seed });
  const scripts = new ScriptDriver({ scripts: [...scenario.scripts], rounds: scenario.rounds });
  const runner = createRunner(game, { scripts, bots: { takeTurn: () => undefined } });
  const log: GameEvent[] = [];
  runner.onMove(({ events }) => {
    for (const { event, witnesses } of events)
      if (isLoggedEvent(event) && (witnesses === "everyone" || witnesses.includes(LESSON_SEAT)))
        log.push(event);
  });

  function playTurn(intent: Intent): void {
    runner.act(LESSON_SEAT, intent);
    if (!game.ending) void runner.playRound();
  }

  /** Does only what each step's text says. Returns the distinct steps shown, and whether the last was completed. */
  function followSteps() {
    const texts = new Map<number, string>();
    for (let turn = 0; turn < MAX_TURNS; turn++) {
      const view = getSeatedView(game, LESSON_SEAT);
      const index = getStepIndex(lesson, { view, log });
      const step = lesson.steps[index];
      if (!step || game.ending?.outcome === "won") return { texts: [...texts.values()], isComplete: true };
      const hint = getAdvice(view, getHint(view));
      const input = getStepInput(step, view, hint);
      if (!texts.has(index)) texts.set(index, describeStep(step, input, false));
      const stepTowards = (at: Position): Intent =>
        createMove(directionTo(view.you.at, findRoute(view, at)?.[0] ?? at));
      const option = input.type === "option" ? hint.options?.[input.index] : undefined;
      if (option) playTurn(stepTowards(option.waypoint ?? option.at));
      else if (input.type === "arrows") playTurn(stepTowards(getStepTarget(step, view)));
      else if (input.type === "call") playTurn({ type: "answer", caller: "ann" });
      else if (view.droppy) {
        const { board, column } = view.droppy;
        const prizeColumns = board.map((row) => row.findIndex((item) => item?.type === "prize"));
        const offset = (prizeColumns.findLast((each) => each >= 0) ?? column) - column;
        playTurn(createMove(offset === 0 ? undefined : offset > 0 ? "right" : "left"));
      } else playTurn(hint.action?.intent ?? WAIT);
    }
    return { texts: [...texts.values()], isComplete: false };
  }
  return { game, playTurn, followSteps };
}

describe.each(LESSONS)("the $role lesson", (lesson) => {
  test("shows every step to a player who follows them, and ends", () => {
    const { texts, isComplete } = startLesson(lesson).followSteps();
    expect(texts).toHaveLength(lesson.steps.length);
    expect(isComplete).toBe(true);
  });

  test("fits in one message", () => {
    expect(createLessonScenario(lesson).file.length).toBeLessThan(LIMITS.scenario.sentBytes);
  });

  test("can be completed after any of 10 sequences of random input", () => {
    for (let seed = 11; seed <= 20; seed++) {
      const { playTurn, followSteps } = startLesson(lesson);
      for (let turn = 0, random = seed * 7919; turn < seed * 5; turn++) {
        random = (random * 48271) % 2147483647;
        playTurn(RANDOM_INTENTS[random % RANDOM_INTENTS.length] ?? WAIT);
      }
      const { texts, isComplete } = followSteps();
      expect.soft(isComplete, `seed ${seed} stopped after: ${texts.join(" ")}`).toBe(true);
    }
  });
});

test("in the Helper's lesson, Ann eats the basket after her rescue and nothing before it", () => {
  const { game, playTurn, followSteps } = startLesson(LESSONS[0]);
  for (let round = 0; round < 20; round++) playTurn(WAIT);
  expect(getSeatedView(game, "ann").you).toMatchObject({ health: 8, peaches: 24 });
  followSteps();
  expect(getSeatedView(game, "ann").you).toMatchObject({ health: 58, peaches: 0 });
});
