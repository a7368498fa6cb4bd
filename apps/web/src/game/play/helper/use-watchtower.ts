import type { SeatedView } from "@peaches/bots/hints";
import type { Position } from "@peaches/rules";
import { useMemo } from "react";
import { clamp } from "../../../renderer/geometry";
import type { Scene } from "../../../renderer/scene";
import { useRoom } from "../../../room/room-context";
import { useSmallScreen } from "../../../ui/use-media-query";
import { isInWatchtower } from "../../world/use-base-scene";
import { listOpenCalls, type OpenCall } from "./calls";

/** A large screen always shows this many cells around Home, since each zoom out repaints the terrain. */
const MIN_FRAMED_RADIUS = 4;

export interface WatchtowerState {
  readonly calls: readonly OpenCall[];
  /** The team's view of the whole orchard, with a beacon for each caller and the route to the first. */
  readonly scene: Scene;
}

function listFramedCells({ sightOrigins, view }: Scene, isSmall: boolean): readonly Position[] | undefined {
  if (sightOrigins === "everywhere") return undefined;
  const [row, col] = view.home.at;
  const offsets = isSmall ? [] : [-MIN_FRAMED_RADIUS, MIN_FRAMED_RADIUS];
  const corners = offsets.map((offset): Position => [
    clamp(row + offset, 0, view.rows - 1),
    clamp(col + offset, 0, view.cols - 1),
  ]);
  return [...sightOrigins, ...corners];
}

/**
 * The calls and scene for a Helper on standby in the watchtower, or undefined in any other state.
 * The routes to the callers are searched once for each `view`.
 */
export function useWatchtower(view: SeatedView, scene: Scene): WatchtowerState | undefined {
  const { seats } = useRoom().snapshot;
  const isSmall = useSmallScreen();
  const calls = useMemo(
    () =>
      isInWatchtower(view)
        ? listOpenCalls(view, ({ seat }) => seats.some(({ id }) => id === seat))
        : undefined,
    [view, seats],
  );
  return useMemo(
    () =>
      calls && {
        calls,
        scene: {
          ...scene,
          framedCells: listFramedCells(scene, isSmall),
          routes: [{ player: view.you.id, cells: calls[0]?.route ?? [] }],
          beacons: calls.map(({ caller }) => ({ at: caller.at, label: caller.name, tone: "help" })),
        },
      },
    [calls, scene, view.you.id, isSmall],
  );
}
