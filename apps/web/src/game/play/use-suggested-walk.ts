import type { Hint, HintAction, WalkAction } from "@peaches/bots/hints";
import { type Position, samePosition } from "@peaches/rules";
import { useEffect, useRef } from "react";
import type { InputController } from "../input/input-controller";

/** Whether `action` continues the accepted `walk`, possibly with a new destination. */
export function continuesWalk(walk: WalkAction, action: HintAction | undefined): action is WalkAction {
  return action?.walkTo !== undefined && (action.label === walk.label || (walk.isGamble && !action.isGamble));
}

/**
 * Returns a function that starts a suggested walk. The walk tracks a moving destination, and stops when the
 * hint changes.
 */
export function useSuggestedWalk(
  controller: InputController,
  at: Position,
  { action }: Hint,
): (walk: WalkAction) => void {
  const acceptedWalk = useRef<WalkAction>(undefined);
  useEffect(() => {
    const walk = acceptedWalk.current;
    acceptedWalk.current = undefined;
    const isInProgress = walk && samePosition(controller.state.get().destination ?? at, walk.walkTo);
    if (!isInProgress) return;
    if (!continuesWalk(walk, action)) return controller.stop();
    acceptedWalk.current = action;
    if (!samePosition(walk.walkTo, action.walkTo)) controller.walkTo(action.walkTo);
  });
  return (walk) => {
    acceptedWalk.current = walk;
    controller.walkTo(walk.walkTo);
  };
}
