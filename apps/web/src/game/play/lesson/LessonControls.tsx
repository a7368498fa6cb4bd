import type { Hint, SeatedView } from "@peaches/bots/hints";
import type { ReactElement } from "react";
import { useLocation, useSearchParams } from "wouter";
import { describeStep, getStepInput } from "../../../lessons/lesson";
import { requestLeave } from "../../../room/leave-requests";
import { useRoom } from "../../../room/room-context";
import { parseWorldQuery } from "../../../room/shared-world";
import { useCreateRoom } from "../../../room/use-create-room";
import { MuteButton } from "../../../sound/MuteButton";
import { startDifficulty } from "../../../storage/preferences";
import { Button } from "../../../ui/Button";
import { CreateRoomError } from "../../../ui/CreateRoomError";
import { Dialog } from "../../../ui/Dialog";
import { useTouchScreen } from "../../../ui/use-media-query";
import { Card } from "../layout/Card";
import type { LessonProgress } from "./use-lesson";
import "./LessonControls.css";

interface LessonCardProps {
  readonly progress: LessonProgress;
  readonly view: SeatedView;
  readonly hint: Hint;
}

export function LessonCard({ progress, view, hint }: LessonCardProps): ReactElement {
  const { lesson, step, stepIndex } = progress;
  const hasTouch = useTouchScreen();
  return (
    <div role="status" aria-label="Lesson">
      <Card kind="tutorial">
        {step && (
          <p key={stepIndex} className="hud-notice lesson-step card">
            <small>
              Step {stepIndex + 1} of {lesson.steps.length}
            </small>{" "}
            {describeStep(step, getStepInput(step, view, hint), hasTouch)}
          </p>
        )}
      </Card>
    </div>
  );
}

/** Replaces the room's toolbar. After the last step it shows a dialog that leads to a real game. */
export function LessonBar({ progress }: Pick<LessonCardProps, "progress">): ReactElement {
  const { lesson, step } = progress;
  const { connection, snapshot } = useRoom();
  const [query] = useSearchParams();
  const [, navigate] = useLocation();
  const { createRoom, isCreating, error } = useCreateRoom({ replacedRoom: connection.code });
  const world = parseWorldQuery(query) ?? { difficulty: startDifficulty.get() };
  const startGame = (): void => void createRoom({ role: lesson.role }, { world });

  function leaveLesson(): void {
    connection.close();
    void requestLeave(connection.code);
    navigate(`/${location.search}`, { replace: true });
  }

  const title = snapshot.results?.outcome === "lost" ? "The lesson has ended" : "You are ready!";
  return (
    <div className="room-bar" aria-busy={isCreating}>
      <MuteButton />
      <Button aria-label="Skip the lesson" onClick={startGame}>
        Skip
      </Button>
      {(!step || error) && (
        <Dialog title={step ? "No game yet" : title} onClose={leaveLesson}>
          {!step && <p>{lesson.outro}</p>}
          {error && <CreateRoomError error={error} />}
          <div className="row">
            <Button tone="peach" icon="play" ref={focusAfterOpening} onClick={startGame}>
              Play a real game
            </Button>
            <Button icon="refresh" onClick={() => void createRoom({ lesson: lesson.role })}>
              Repeat the lesson
            </Button>
          </div>
        </Dialog>
      )}
    </div>
  );
}

/** `showModal` focuses the element with this attribute, which React's `autoFocus` does not set. */
function focusAfterOpening(button: HTMLButtonElement | null): void {
  button?.setAttribute("autofocus", "");
}
