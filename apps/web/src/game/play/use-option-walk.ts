import type { AdviceOption, Hint } from "@peaches/bots/hints";
import { type Position, samePosition } from "@peaches/rules";
import { useEffect, useRef } from "react";
import type { InputController } from "../input/input-controller";

interface OptionWalk {
  readonly option: AdviceOption;
  /** Whether the option showed a risk of falling when it was chosen. */
  readonly acceptsPitRisk: boolean;
  readonly origin: Position;
}

/** The kinds whose cell changes along the way. A walk to any other is never redirected. */
const MOVING_KINDS: readonly AdviceOption["kind"][] = ["player", "suggestion"];

function getWalkTarget({ at, waypoint = at }: AdviceOption): Position {
  return waypoint;
}

/**
 * Returns a function that starts a walk to an option. The walk follows a moving option, and goes from one
 * waypoint of a trail to the next until there is a pit to flag. It stops when the option is gone.
 */
export function useOptionWalk(
  controller: InputController,
  at: Position,
  { options, action }: Hint,
): (option: AdviceOption) => void {
  const activeWalk = useRef<OptionWalk>(undefined);
  function startWalk(walk: OptionWalk): void {
    activeWalk.current = walk;
    controller.walkTo(getWalkTarget(walk.option), {
      acceptsPitRisk: walk.acceptsPitRisk,
      isDeliberate: false,
    });
  }

  useEffect(() => {
    const walk = activeWalk.current;
    if (!walk) return;
    const target = getWalkTarget(walk.option);
    const option = options?.find(({ id }) => id === walk.option.id);
    const { destination } = controller.state.get();
    const hasArrived = samePosition(at, target);
    const isTrail = option?.kind === "trail";
    const canFlag = action?.intent?.type === "flag" && !samePosition(at, walk.origin);
    if (!samePosition(destination ?? at, target) || controller.hasQueuedTurns || (hasArrived && !isTrail)) {
      activeWalk.current = undefined;
    } else if (!option || (isTrail && canFlag)) {
      activeWalk.current = undefined;
      controller.stop();
    } else if (!samePosition(target, getWalkTarget(option))) {
      if (MOVING_KINDS.includes(option.kind) || hasArrived) startWalk({ ...walk, option });
    }
  });

  return (option) => {
    const walk = { option, acceptsPitRisk: option.fallRisk > 0, origin: at };
    activeWalk.current = walk;
    controller.walkTo(getWalkTarget(option), { acceptsPitRisk: walk.acceptsPitRisk });
  };
}
