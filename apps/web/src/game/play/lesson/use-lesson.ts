import type { SeatedView } from "@peaches/bots/hints";
import { Store } from "@peaches/client/store";
import type { LogEntry } from "../../../feed";
import { getStepIndex, type Lesson, type LessonStep } from "../../../lessons/lesson";
import { findLesson } from "../../../lessons/lesson-catalog";
import { useRoom } from "../../../room/room-context";
import { useStore } from "../../../ui/use-store";

const EMPTY_LOG = new Store<readonly LogEntry[]>([]);

export interface LessonProgress {
  readonly lesson: Lesson;
  readonly stepIndex: number;
  /** Undefined after the last step, or if the game has ended. */
  readonly step: LessonStep | undefined;
}

/** Undefined outside a lesson. `view` must be the server's, so that a predicted step completes nothing. */
export function useLesson(view: SeatedView): LessonProgress | undefined {
  const { connection, snapshot } = useRoom();
  const lesson = findLesson(snapshot);
  // A real game must not render for each event.
  const log = useStore(lesson ? connection.feed.log : EMPTY_LOG);
  if (!lesson) return undefined;
  const stepIndex = getStepIndex(lesson, { view, log });
  return { lesson, stepIndex, step: snapshot.phase === "playing" ? lesson.steps[stepIndex] : undefined };
}
