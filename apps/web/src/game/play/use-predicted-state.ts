import { getAdvice, getHint, type Hint, type OptionSelection, type SeatedView } from "@peaches/bots/hints";
import { Clue, hasClue, type Position, samePosition } from "@peaches/rules";
import { useMemo } from "react";

/** The state of a player who chooses destinations, without Assist. */
export interface ChoiceState {
  readonly selection?: OptionSelection;
}

interface PredictedState {
  /** The server's view, with `you.at` at the predicted position. */
  readonly view: SeatedView;
  readonly hint: Hint;
}

/**
 * The hint for the predicted position in `view`. A Finder on a cell whose clues have not arrived gets the
 * hint for `confirmedAt`.
 */
function getPredictedHint(view: SeatedView, confirmedAt: Position, choice: ChoiceState | undefined): Hint {
  const { role, you } = view;
  const isAheadOfClues = role === "finder" && !hasClue(view, you.at, Clue.Entered) && !view.tileAt(you.at);
  const deriveHint = (source: SeatedView, hint = getHint(source)): Hint =>
    choice ? getAdvice(source, hint, choice.selection) : hint;
  const getConfirmedHint = (): Hint => deriveHint({ ...view, you: { ...you, at: confirmedAt } });
  if (isAheadOfClues) return getConfirmedHint();
  const hint = getHint(view);
  // Home has not yet acted on a predicted arrival, so the hint must not suggest leaving and re-entering.
  const isArriving = samePosition(you.at, view.home.at) && !samePosition(confirmedAt, you.at);
  return isArriving && hint.action?.walkTo ? getConfirmedHint() : deriveHint(view, hint);
}

/**
 * Derives the view and the hint once for each `confirmedView` and predicted cell, because a hint searches for
 * paths. `baseRole` is the role that a mod's role extends, whose actions and hints it gets. With
 * `choice`, the hint has options and never walks.
 */
export function usePredictedState(
  confirmedView: SeatedView,
  baseRole: string | undefined,
  predictedAt: Position,
  choice?: ChoiceState,
): PredictedState {
  // On a Droppy board `predictedAt` is the catcher's column, which does not affect the view.
  const [row, col] = confirmedView.droppy ? confirmedView.you.at : predictedAt;
  return useMemo(() => {
    const { you, role } = confirmedView;
    const view: SeatedView = { ...confirmedView, you: { ...you, at: [row, col] }, role: baseRole ?? role };
    return { view, hint: getPredictedHint(view, you.at, choice) };
  }, [confirmedView, baseRole, row, col, choice]);
}
