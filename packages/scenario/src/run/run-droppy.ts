import {
  BUILT_IN_REGISTRY,
  CATCHER,
  type ClassRegistry,
  createSeededBoard,
  type Droppy,
  formatCatchMessage,
} from "@peaches/rules";
import { type DroppyResult, RunLog, type ScenarioRun } from "./result";
import type { DroppyCommand, DroppyScenario } from "../scenario";

export function runDroppyScenario(
  scenario: DroppyScenario,
  registry: ClassRegistry = BUILT_IN_REGISTRY,
): ScenarioRun<DroppyResult> {
  const { description, seed, start, script, rounds } = scenario;
  const droppy = scenario.hasCustomBoard
    ? new registry.droppy(start)
    : createSeededBoard(seed, start, registry.droppy);
  const runLog = new RunLog();
  const shouldContinue = (commandCount: number): boolean =>
    rounds === undefined ? commandCount < script.length : droppy.turn < rounds;
  for (let commandCount = 0; shouldContinue(commandCount) && !droppy.isOver; commandCount++) {
    playDroppyCommand(droppy, script[commandCount] ?? "wait", runLog);
  }
  const { column, points, turnsLeft, turn: round } = droppy;
  const board = droppy.board.map((row) => [...row]);
  const { refusals, log, transcript } = runLog;
  return {
    result: { game: "droppy", description, seed, round, board, column, points, turnsLeft, refusals, log },
    transcript,
  };
}

function playDroppyCommand(droppy: Droppy, command: DroppyCommand, runLog: RunLog): void {
  const round = droppy.turn + 1;
  const refusal = command === "left" || command === "right" ? droppy.step(command) : undefined;
  if (refusal) runLog.addRefusal(round, CATCHER.id, "Player", refusal);
  const caught = command === "shift" ? droppy.shiftAndCatch() : droppy.finishTurn();
  if (caught) runLog.addEvent(round, formatCatchMessage(caught));
}
