import { getFallRisk, type SeatedView } from "@peaches/bots/hints";
import { formatPeachCount, type GameEvent, getKnownHarm, type Position } from "@peaches/rules";

/** A reason to stop an automatic walk so that the player can react. */
interface WalkInterruption {
  /** Set only if no other part of the screen reports the event. */
  readonly message?: string;
  /** The only cell in which `message` is true, if there is one. */
  readonly validAt?: Position;
  readonly stopsHeldKey?: boolean;
}

const HARD_STOP_CAUSES = ["pit", "bear"];

/** Merges the interruptions caused by `events`. The last `message` wins. */
export function findWalkInterruption(
  events: readonly GameEvent[],
  view: SeatedView,
): WalkInterruption | undefined {
  const interruptions = events.flatMap((event) => getEventInterruption(event, view, events) ?? []);
  return interruptions.length > 0
    ? interruptions.reduce((merged, interruption) => ({
        ...merged,
        ...(interruption.message && { validAt: undefined }),
        ...interruption,
      }))
    : undefined;
}

/** The warning for a walk or a held key that stopped before `at`. */
export function describeDanger(view: SeatedView, at: Position): string {
  if (getKnownHarm(view.tileAt(at)) > 0) return "That place hurts. Go again to risk it.";
  const risk = getFallRisk(view, at);
  const danger = risk === 0 ? "A bear may be ahead." : risk === 1 ? "A pit is ahead!" : "A pit may be ahead.";
  return `${danger} Go again to risk it.`;
}

function getEventInterruption(
  event: GameEvent,
  view: SeatedView,
  batch: readonly GameEvent[],
): WalkInterruption | undefined {
  const { id } = view.you;
  if (event.type === "stole") return event.victim === id ? {} : undefined;
  if (event.type === "confiscated") return event.thief === id ? {} : undefined;
  if (event.type === "offered") return event.buyer === id ? {} : undefined;
  if (!("player" in event) || event.player !== id) return undefined;
  if (event.type === "turnedAway") return { message: event.reason, stopsHeldKey: true };
  if (event.type === "carriedHome" || (event.type === "hurt" && HARD_STOP_CAUSES.includes(event.cause)))
    return { stopsHeldKey: true };
  if (event.type === "sensed" && event.clue === "snoring")
    return { message: "Snoring: a bear is one step away.", validAt: event.at };
  if (event.type !== "dropped" || !event.spilled) return undefined;
  const hasJustFallen = batch.some(
    (candidate) => candidate.type === "hurt" && candidate.cause === "pit" && candidate.player === id,
  );
  const wasCarriedHome = batch.some(
    (candidate) => candidate.type === "carriedHome" && candidate.player === id,
  );
  const isInPit = !wasCarriedHome && (hasJustFallen || view.tileAt(event.at)?.kind === "pit");
  const spilled = `${formatPeachCount(event.count)} spilled`;
  return {
    message: isInPit
      ? `${spilled} in the pit. What you leave there is gone.`
      : `${spilled}. The place is marked.`,
  };
}
