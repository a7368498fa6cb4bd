import type { ReactElement, ReactNode } from "react";
import type { LogLine, OutputSnapshot } from "./runs/output-log";
import { pluralize } from "@peaches/rules";
import type { ReplayPlayer } from "../game/replay-viewer/replay-player";
import { useStore } from "../ui/use-store";
import type { RunState } from "./runs/run";

const MAX_VISIBLE_LINES = 60;

/** Newest line first, so that it is visible without scrolling. */
function LogList({ lines }: { readonly lines: readonly LogLine[] }): ReactElement | undefined {
  if (lines.length === 0) return undefined;
  return (
    <ol className="bot-log" aria-label="Your log, newest first">
      {lines
        .slice(-MAX_VISIBLE_LINES)
        .reverse()
        .map(({ id, round, text }) => (
          <li key={id}>
            <small>{round}</small> {text}
          </li>
        ))}
    </ol>
  );
}

interface OutputPanelProps {
  readonly output: OutputSnapshot;
  /** Undefined if `output` comes from a room or a check. */
  readonly state: RunState | undefined;
  readonly firstRound: number;
  /** The list of problems. */
  readonly children: ReactNode;
  /** Type errors do not prevent a run, so they are listed after its log. */
  readonly typeErrors: ReactNode;
}

/** The run's summary, errors and log. */
export function OutputPanel({
  output,
  state,
  firstRound,
  children,
  typeErrors,
}: OutputPanelProps): ReactElement {
  const hasEnded = state !== undefined && state.phase !== "playing";
  return (
    <section className="workshop-output card" aria-label="Output" tabIndex={0} data-own-keys>
      <p role="status">
        <b>{describeRun(state, output)}</b>{" "}
        {hasEnded && output.lostTurnCount > 0 && `It lost ${pluralize(output.lostTurnCount, "turn")}.`}
      </p>
      {children}
      {state?.phase === "replay" ? (
        <SyncedLog lines={output.lines} replayPlayer={state.replayPlayer} firstRound={firstRound} />
      ) : (
        <LogList lines={output.lines} />
      )}
      {typeErrors}
    </section>
  );
}

function describeRun(state: RunState | undefined, { problems, lines }: OutputSnapshot): string {
  if (state) return state.phase === "playing" ? "Playing…" : state.summary;
  return problems.length + lines.length > 0
    ? "From your code:"
    : "Problems, and whatever you write with console.log, show here.";
}

interface SyncedLogProps {
  readonly lines: readonly LogLine[];
  readonly replayPlayer: ReplayPlayer;
  readonly firstRound: number;
}

/** Shows the log up to the replay's current round. */
function SyncedLog({ lines, replayPlayer, firstRound }: SyncedLogProps): ReactElement {
  const currentRound = replayPlayer.playback.getRoundAt(useStore(replayPlayer.position)) + firstRound;
  return <LogList lines={lines.filter(({ round = 0 }) => round <= currentRound)} />;
}
