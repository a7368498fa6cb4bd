import type { AdviceOption, Hint, SeatedView } from "@peaches/bots/hints";
import { type Direction, type GameEvent, type Position, samePosition } from "@peaches/rules";

export interface LessonState {
  readonly view: SeatedView;
  /** The events that the player has observed, except `moved`. */
  readonly log: readonly GameEvent[];
}

export interface LessonStep {
  /** The first half of the sentence. `describeStep` appends the input to use. */
  readonly text: string;
  /** The control that the step teaches. */
  readonly control: "arrows" | "option" | "action" | "call" | "board";
  /** The cell to walk to. Absent if the control works anywhere. */
  readonly target?: Position | ((view: SeatedView) => Position | undefined);
  /** The kind of option to choose, if that is not the one at `target`. */
  readonly optionKind?: AdviceOption["kind"];
  /** Marks a step that only prepares the next one, and so is complete once that is. */
  readonly isPreparation?: boolean;
  isComplete(state: LessonState): boolean;
}

export interface Lesson {
  readonly role: string;
  /** The keys of a scenario file that differ between lessons. */
  readonly world: { readonly rules: object; readonly [key: string]: unknown };
  readonly steps: readonly LessonStep[];
  /** What the real game adds. */
  readonly outro: string;
}

export type StepInput =
  | { readonly type: "arrows"; readonly directions: readonly Direction[] }
  | { readonly type: "option"; readonly index: number; readonly label: string }
  | { readonly type: "action"; readonly label: string }
  | { readonly type: "call" | "board" };

/**
 * The index of the first incomplete step, or `steps.length`. It depends only on `state`, so it survives a
 * reload, and decreases if the player undoes a preparation.
 */
export function getStepIndex({ steps }: Lesson, state: LessonState): number {
  function isComplete(index: number): boolean {
    const step = steps[index];
    return (
      step !== undefined && (step.isComplete(state) || (step.isPreparation === true && isComplete(index + 1)))
    );
  }
  const index = steps.findIndex((_, index) => !isComplete(index));
  return index < 0 ? steps.length : index;
}

function listDirections([fromRow, fromCol]: Position, [toRow, toCol]: Position): Direction[] {
  const directions: Direction[] = [];
  if (toCol !== fromCol) directions.push(toCol > fromCol ? "right" : "left");
  if (toRow !== fromRow) directions.push(toRow > fromRow ? "down" : "up");
  return directions;
}

export function getStepTarget({ target }: LessonStep, view: SeatedView): Position {
  return (typeof target === "function" ? target(view) : target) ?? view.you.at;
}

/** The input that advances `step` from the player's cell. It is the arrows if `hint` lacks the step's control. */
export function getStepInput(step: LessonStep, view: SeatedView, { options = [], action }: Hint): StepInput {
  const { control, optionKind } = step;
  const target = getStepTarget(step, view);
  if (control === "call" || control === "board") return { type: control };
  const index = options.findIndex(({ kind, at }) =>
    optionKind ? kind === optionKind : samePosition(at, target),
  );
  const option = options[index];
  if (control === "option" && option) return { type: "option", index, label: option.label };
  const directions = listDirections(view.you.at, target);
  if (directions.length > 0) return { type: "arrows", directions };
  return { type: "action", label: action?.label ?? "Wait" };
}

function describeInput(input: StepInput, hasTouch: boolean): string {
  switch (input.type) {
    case "arrows":
      return `walk ${input.directions.join(" and ")} with the ${hasTouch ? "arrows" : "arrow keys"}`;
    case "option":
      return hasTouch
        ? `tap ${input.index + 1}, “${input.label}”`
        : `press ${input.index + 1} for “${input.label}”`;
    case "action":
      return hasTouch ? `tap “${input.label}”` : "press Space";
    case "call":
      return hasTouch ? "tap her card" : "press 1, or click her card";
    case "board":
      return hasTouch ? "tap its column" : "move with the left and right arrow keys";
  }
}

export function describeStep({ text }: LessonStep, input: StepInput, hasTouch: boolean): string {
  return `${text}: ${describeInput(input, hasTouch)}.`;
}
