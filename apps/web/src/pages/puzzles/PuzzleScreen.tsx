import { getPuzzleStars, MAX_PUZZLE_STARS } from "@peaches/scenario/puzzles";
import { type Direction, type Intent, pluralize } from "@peaches/rules";
import type { PeachesScenario } from "@peaches/scenario";
import { type ReactElement, type ReactNode, useState } from "react";
import { useLocation } from "wouter";
import { KeyButton } from "../../game/input/Key";
import { useMovementKeys } from "../../game/input/use-keyboard";
import { MuteButton } from "../../sound/MuteButton";
import { playEventSounds, playUiSound } from "../../sound/play-sounds";
import { Meter } from "../../ui/Meter";
import { StarRating } from "../../ui/StarRating";
import { useSignal, useStore } from "../../ui/use-store";
import { useTitle } from "../../ui/use-title";
import { GameLayout } from "../../game/world/GameLayout";
import { PuzzlePlayerList } from "./PlayerList";
import { getPrimaryIntent, MoveButtons } from "./MoveButtons";
import type { PuzzleProgress } from "./progress";
import { PuzzleBoard } from "./PuzzleBoard";
import { PuzzleSession, type PuzzleState } from "./puzzle-session";
import { useHint } from "./use-hint";
import { describeFailure, describeLastEvents, getGoalProgress } from "./puzzle-text";
import "./PuzzleScreen.css";

interface PuzzleScreenProps {
  readonly scenario: PeachesScenario;
  readonly backButton: ReactNode;
  /** The URL path of the next puzzle. */
  readonly nextPath?: string;
  /** If absent, progress is not stored. */
  readonly progress?: PuzzleProgress;
}

export function PuzzleScreen({ scenario, backButton, nextPath, progress }: PuzzleScreenProps): ReactElement {
  const { title = "A puzzle", description, par = 0 } = scenario;
  const [session] = useState(() => new PuzzleSession(scenario, progress?.initialMoves, progress));
  const state = useStore(session.state);
  const [refusal, setRefusal] = useState<{ state: PuzzleState; text: string }>();
  const hint = useHint(scenario, state);
  const { view, status, turns, isAtStart, canUndo } = state;
  const { label, current, target } = getGoalProgress(view);
  useTitle(title);

  function playIntent(intent: Intent | undefined): void {
    if (!intent || status !== "playing") return;
    const isOnStandby = intent.type === "move" && view.you?.status === "standby" && !view.settings.purse;
    const text = isOnStandby ? "A Helper sets out only to answer a call." : session.play(intent);
    if (text) playUiSound("refused");
    setRefusal(text ? { state, text } : undefined);
  }
  const move = (direction: Direction): void => playIntent({ type: "move", direction });

  useMovementKeys({ press: move, release: () => undefined });
  useSignal(session.eventSignal, (events) =>
    playEventSounds(events, { player: view.you?.id, seat: view.seat, role: view.role }),
  );
  useSignal(session.state, (newState: PuzzleState) => progress?.save(newState));

  return (
    <GameLayout>
      <div className="puzzle">
        <header className="stack">
          <div className="row">
            <h1>{title}</h1>
            <MuteButton />
            {backButton}
          </div>
          <p>{description}</p>
          <div className="row">
            <Meter
              label={label}
              value={current}
              max={target}
              tone="peach"
              text={`${label}: ${current} of ${target}`}
            />
            <b className="puzzle-turns" data-over={turns > par}>
              Turns: {turns} · Par {par}
            </b>
          </div>
        </header>
        <PuzzleBoard
          state={state}
          eventSignal={session.eventSignal}
          showsProofs={hint.isRevealed}
          hintCell={hint.cell}
          onTap={(direction) => (direction ? move(direction) : playIntent(getPrimaryIntent(state)))}
        />
        <div className="puzzle-panel stack">
          <PuzzlePlayerList state={state} />
          <p className="puzzle-status" role="status">
            {isAtStart && canUndo && "Undo brings back your last try. "}
            {refusal?.state === state ? refusal.text : describeLastEvents(state)}
            {status === "playing" && hint.text && <b>{hint.text}</b>}
          </p>
          {status === "playing" ? (
            <MoveButtons state={state} onPlay={playIntent} />
          ) : (
            <PuzzleOutcome state={state} par={par} nextPath={nextPath} />
          )}
          <div className="puzzle-tools">
            <KeyButton icon="undo" command="undo" disabled={!canUndo} onClick={() => session.undo()}>
              Undo
            </KeyButton>
            <KeyButton icon="refresh" command="retry" disabled={isAtStart} onClick={() => session.retry()}>
              Retry
            </KeyButton>
            <KeyButton icon="bulb" command="hint" disabled={status !== "playing"} onClick={hint.request}>
              {hint.isRevealed ? "Show me" : "Hint"}
            </KeyButton>
          </div>
        </div>
      </div>
    </GameLayout>
  );
}

function PuzzleOutcome({
  state,
  par,
  nextPath,
}: {
  readonly state: PuzzleState;
  readonly par: number;
  readonly nextPath?: string;
}): ReactElement {
  const [, navigate] = useLocation();
  const { status, turns } = state;
  const stars = getPuzzleStars(turns, par);
  return (
    <div className="puzzle-outcome" data-status={status} role="alert">
      <h2>{status === "failed" ? describeFailure(state) : `Solved in ${pluralize(turns, "turn")}!`}</h2>
      {status === "solved" && <StarRating earned={stars} />}
      {status === "solved" && stars < MAX_PUZZLE_STARS && <p>It can be done in {par}.</p>}
      {status === "solved" && nextPath && (
        <KeyButton tone="peach" icon="play" command="next" onClick={() => navigate(nextPath)}>
          Next puzzle
        </KeyButton>
      )}
    </div>
  );
}
