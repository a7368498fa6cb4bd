// Reads an `InspectedObject` at a position of its replay.
import { countUpTo } from "@peaches/replay";
import { type PlayerId, type Position, samePosition } from "@peaches/rules";
import type { FieldHistory, InspectedObject, Inspection, RecordedCall } from "./inspection";

export interface FieldState {
  readonly name: string;
  readonly isProvided: boolean;
  readonly text: string;
  readonly isChanged: boolean;
  /** The text at the baseline position. Undefined if the field did not exist then. */
  readonly previousText: string | undefined;
}

/** The fields of `object` at `position`, its own first, each compared with its value at `baseline`. */
export function getFieldStates(object: InspectedObject, position: number, baseline: number): FieldState[] {
  const getText = ({ positions, texts }: FieldHistory, at: number): string | undefined =>
    texts[countUpTo(positions, at) - 1];
  return object.fields
    .flatMap((field) => {
      const text = getText(field, position);
      if (text === undefined) return [];
      const previousText = getText(field, Math.max(baseline, object.firstPosition));
      return {
        name: field.name,
        isProvided: field.isProvided,
        text,
        previousText,
        isChanged: text !== previousText,
      };
    })
    .sort((a, b) => Number(a.isProvided) - Number(b.isProvided));
}

/** The calls of the last `stepCount` steps up to `position` that have any, by position, the latest step first. */
export function getRecentCalls(
  { calls }: InspectedObject,
  position: number,
  stepCount: number,
): [position: number, calls: RecordedCall[]][] {
  const steps = new Map<number, RecordedCall[]>();
  for (let index = calls.findLastIndex((call) => call.position <= position); index >= 0; index--) {
    const call = calls[index] as RecordedCall;
    if (!steps.has(call.position) && steps.size === stepCount) break;
    steps.set(call.position, [call, ...(steps.get(call.position) ?? [])]);
  }
  return [...steps];
}

/** The positions at which `object` was called or changed, in ascending order. */
export function listActivePositions({ fields, calls }: InspectedObject): number[] {
  const positions = [...fields.flatMap((field) => field.positions), ...calls.map((call) => call.position)];
  return [...new Set(positions)].sort((a, b) => a - b);
}

/** The player with the id `subject`, or the location that is in the cell `subject` at `position`. */
export function findObject(
  { objects }: Inspection,
  subject: PlayerId | Position,
  position: number,
): InspectedObject | undefined {
  return typeof subject === "string"
    ? objects.find(({ playerId }) => playerId === subject)
    : objects.findLast(
        ({ at, firstPosition }) => at && samePosition(at, subject) && firstPosition <= position,
      );
}
