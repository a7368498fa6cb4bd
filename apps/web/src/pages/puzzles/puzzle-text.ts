import {
  BUILT_IN_REGISTRY,
  describeIntent,
  type GameEvent,
  type Intent,
  peachesToWin,
  pitsAround,
  pluralize,
  type View,
} from "@peaches/rules";
import { formatOffset } from "../../format";
import type { PuzzleState } from "./puzzle-session";

/** Events that are visible on the board or occur every turn. */
const HIDDEN_EVENT_TYPES: readonly GameEvent["type"][] = [
  "moved",
  "discovered",
  "sensed",
  "caught",
  "boardEnded",
  "charted",
  "reported",
  "ended",
];

export function getIntentLabel(
  intent: Intent,
  { view, choices }: Pick<PuzzleState, "view" | "choices">,
): string {
  const getName = (id: string): string => view.players.find((player) => player.id === id)?.name ?? id;
  switch (intent.type) {
    case "answer": {
      const hasSizes = choices.some((other) => other.type === "answer" && other.basket !== intent.basket);
      return `Answer ${getName(intent.caller)}${hasSizes ? ` with ${intent.basket}` : ""}`;
    }
    case "interact":
      return `Meet ${getName(intent.target)}`;
    case "stance":
      if (intent.payBears === undefined) return intent.buyAdvice ? "Buy advice" : "Buy no advice";
      return intent.payBears ? "Pay bears" : "Pay no bears";
    case "take":
      return "Pick";
    case "drop":
      return "Put down";
    default:
      return describeIntent(intent).replace(/^./, (first) => first.toUpperCase());
  }
}

/** Progress towards the goal, as `current` of `target`. */
export function getGoalProgress({ you, home, settings }: View): {
  label: string;
  current: number;
  target: number;
} {
  const goal = you?.notes.goal;
  if (goal !== undefined) return { label: "Your score", current: you?.score ?? 0, target: goal };
  return { label: "Peaches at Home", current: home.stockpile, target: peachesToWin(settings) };
}

export function describeLastEvents({ events, view }: PuzzleState): string {
  // A Helper's deposit is credited to the picker, so its event would wrongly suggest that the picker is at
  // Home.
  const isHidden = (event: PuzzleState["events"][number]): boolean =>
    HIDDEN_EVENT_TYPES.includes(event.type) ||
    (event.type === "hurt" && event.cause === "lameness") ||
    (event.type === "deposited" && (event.playerSeat ?? event.player) !== view.seat);
  return events.flatMap((event) => (isHidden(event) ? [] : event.text)).join(" ");
}

export function describeFailure({ view, turns, events }: PuzzleState): string {
  const { you, players, settings } = view;
  const hasGoneOut = events.some(
    (event) => event.type === "wentOut" && (event.playerSeat ?? event.player) === view.seat,
  );
  if (you?.status === "out" || hasGoneOut) return "You are out.";
  const outPlayer = players.find(({ status }) => status === "out");
  if (outPlayer) return `${outPlayer.name} is out.`;
  return turns >= settings.roundLimit
    ? `Time ran out after ${pluralize(turns, "turn")}.`
    : "Too few peaches can reach Home now.";
}

/** A text description of the board, for screen readers. */
export function describePuzzleBoard(view: View): string {
  const at = view.you?.at ?? view.home.at;
  const getName = (kind: string): string | undefined =>
    BUILT_IN_REGISTRY.locations.find(({ id }) => id === kind)?.name;
  const places = view
    .places()
    .map(({ at: place, tile }) => `${getName(tile.kind)} with ${tile.peaches}: ${formatOffset(at, place)}`);
  const others = view.players
    .filter(({ seat }) => seat !== view.seat)
    .map((other) => `${other.name}: ${formatOffset(at, other.at)}`);
  const pits = pitsAround(view, at);
  return [
    ...(pits === undefined ? [] : [`${pluralize(pits, "pit")} next to you`]),
    ...others,
    ...places,
  ].join(". ");
}
