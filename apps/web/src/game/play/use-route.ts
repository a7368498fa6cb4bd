import { findRoute } from "@peaches/bots";
import type { SeatedView } from "@peaches/bots/hints";
import { type Position, samePosition } from "@peaches/rules";
import { useEffect, useEffectEvent, useMemo, useState } from "react";
import { useRoom } from "../../room/room-context";

const NO_CELLS: readonly Position[] = [];

/**
 * The remaining cells of the route to `goal`. The search runs in a timer, so it never delays drawing a step.
 */
export function useRoute(view: SeatedView, goal: Position | undefined): readonly Position[] {
  const confirmedView = useRoom().snapshot.viewSnapshot.view;
  const [route, setRoute] = useState<readonly Position[]>([]);
  const { at } = view.you;
  const remainingCells = useMemo(
    () => route.slice(route.findIndex((cell) => samePosition(cell, at)) + 1),
    [route, at],
  );

  const updateRoute = useEffectEvent(() => {
    const newRoute = (goal && findRoute(view, goal)) ?? [];
    if (newRoute.join() !== remainingCells.join()) setRoute(newRoute);
  });
  const endpointsKey = [view.you.at, goal].join();
  useEffect(() => {
    const timer = setTimeout(() => updateRoute());
    return () => clearTimeout(timer);
  }, [confirmedView, endpointsKey]);

  return goal ? remainingCells : NO_CELLS;
}
