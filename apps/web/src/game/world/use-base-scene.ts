import type { RoomSnapshot } from "@peaches/protocol";
import type { Position, View } from "@peaches/rules";
import { useMemo } from "react";
import type { Feed } from "../../feed";
import { findRole } from "../../format";
import type { Scene } from "../../renderer/scene";
import { useStore } from "../../ui/use-store";

/**
 * The scene of `view`, to which each screen adds its own routes, beacons and focus. It is memoised, because
 * the renderer and the minimap scan the whole map for each new scene.
 */
export function useBaseScene(feed: Feed, snapshot: RoomSnapshot, view: View): Scene {
  const resetCount = useStore(feed.resetCount);
  const { catalogue } = snapshot;
  const hasFog = snapshot.viewSnapshot.scope !== "whole";
  const roundMs = snapshot.choices.roundMs / snapshot.speed;
  return useMemo(
    () => ({
      key: String(resetCount),
      view,
      sightOrigins: hasFog ? getSightOrigins(catalogue, view) : "everywhere",
      descriptions: [...catalogue.locations, ...catalogue.roles],
      roundMs,
      canPan: false,
      routes: [],
      beacons: [],
      pings: [],
      speechBubbles: {},
    }),
    [resetCount, view, hasFog, catalogue, roundMs],
  );
}

/** Whether the viewer is a Helper seat on standby that chooses its calls, and so sees what the team sees. */
export function isInWatchtower({ you, settings }: View): boolean {
  return you?.status === "standby" && settings.dispatchRounds !== null;
}

function getSightOrigins(catalogue: RoomSnapshot["catalogue"], view: View): Position[] {
  const { you, players, home } = view;
  if (you && !isInWatchtower(view)) return [you.at];
  const team = players.filter(
    ({ role, status }) => status === "active" && findRole({ catalogue }, role)?.side === "team",
  );
  return [home.at, ...team.map(({ at }) => at)];
}
