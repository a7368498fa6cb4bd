import type { ViewSnapshot } from "@peaches/protocol";
import {
  type Direction,
  getEntryRefusal,
  isInside,
  type Position,
  type Size,
  step,
  type Turn,
} from "@peaches/rules";

/** A turn that has been sent but not yet acknowledged by the server. */
export interface PendingTurn {
  readonly seq: number;
  readonly turn: Turn;
}

/** A seat's predicted position and its bounds: the world, or the single row of a Droppy board. */
export interface Prediction extends Size {
  readonly at: Position;
  /** Whether the next turn falls in a lame player's rest round, in which a move has no effect. */
  readonly isResting: boolean;
}

export function canStep(prediction: Omit<Prediction, "isResting">, direction: Direction): boolean {
  return isInside(prediction, step(prediction.at, direction));
}

/** Predicts the seat's position after the `pending` turns, from what the client knows. */
export function predictPosition(
  { view, droppy, lastSeq, hasTurn }: ViewSnapshot,
  pending: readonly PendingTurn[],
): Prediction {
  const size = droppy ? { rows: 1, cols: droppy.cols } : { rows: view?.rows ?? 0, cols: view?.cols ?? 0 };
  const notes = (!droppy && view?.you?.notes) || {};
  let at: Position = droppy ? [0, droppy.column] : (view?.you?.at ?? [0, 0]);
  let { restsIn, dash = 0 } = notes;
  let round = (view?.round ?? 0) + (hasTurn ? 1 : 2);
  const isOpen = (from: Position, direction: Direction): boolean =>
    canStep({ ...size, at: from }, direction) &&
    (droppy !== undefined || getEntryRefusal(view?.tileAt(step(from, direction))) === undefined);
  for (const { turn } of pending.filter(({ seq }) => seq > lastSeq)) {
    const doesMove = turn.type === "move" && restsIn !== round && isOpen(at, turn.direction);
    const keepsTurn = doesMove && dash > 0 && restsIn !== round + 1;
    if (doesMove) at = step(at, turn.direction);
    if (doesMove && notes.lame) restsIn = round + 1;
    if (keepsTurn) dash--;
    else round++;
  }
  return { ...size, at, isResting: restsIn === round };
}
