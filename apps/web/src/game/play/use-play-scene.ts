import type { Hint, SeatedView } from "@peaches/bots/hints";
import type { PingMessage } from "@peaches/protocol";
import { type Position, type Refusal, samePosition } from "@peaches/rules";
import { useMemo, useState } from "react";
import type { Scene, SceneBeacon } from "../../renderer/scene";
import { useRoom } from "../../room/room-context";
import { playUiSound } from "../../sound/play-sounds";
import { useExpiringList } from "../../ui/use-expiring-list";
import { useSignal } from "../../ui/use-store";
import { useBaseScene } from "../world/use-base-scene";
import { formatPing } from "./pings";
import { useRoute } from "./use-route";

const PING_MS = 5000;
const REFUSAL_MS = 2200;

/** A beacon at `at` while spilled peaches remain there. A pit cannot be re-entered, so it gets none. */
function getSpillBeacons(view: SeatedView, at: Position, { beacon, options = [] }: Hint): SceneBeacon[] {
  const tile = view.tileAt(at);
  const isMarked = [beacon, ...options].some((marker) => marker && samePosition(at, marker.at));
  return tile?.peaches && tile.kind !== "pit" && !isMarked ? [{ at, label: "Spilled", tone: "grove" }] : [];
}

/** A numbered beacon for each option, and the beacons of Home and of the hint where no option is. */
function getAdviceBeacons(view: SeatedView, { options = [], beacon }: Hint): SceneBeacon[] {
  const homeBeacon: SceneBeacon = { at: view.home.at, label: "Home", tone: "home" };
  return [
    ...[homeBeacon, beacon ?? []]
      .flat()
      .filter(({ at }) => !options.some((option) => samePosition(option.at, at))),
    ...options.map(({ at, label }, index): SceneBeacon => ({ at, label, tone: "option", number: index + 1 })),
  ];
}

/** The player's scene: focused on the player, with the route, beacons, team pings and latest refusal. */
export function usePlayScene(view: SeatedView, hint: Hint, destination: Position | undefined): Scene {
  const { connection, snapshot } = useRoom();
  const baseScene = useBaseScene(connection.feed, snapshot, snapshot.viewSnapshot.view ?? view);
  const [pings, addPing] = useExpiringList<PingMessage>(PING_MS);
  const [refusals, addRefusal] = useExpiringList<Refusal>(REFUSAL_MS);
  const [spillPosition, setSpillPosition] = useState<Position>();
  const { you } = view;
  const isInWorld = you.status === "active";

  useSignal(connection.messages.ping, (ping) => {
    addPing({ ...ping, name: formatPing(ping) });
    playUiSound("ping");
  });
  useSignal(connection.feed.events, (events) => {
    for (const event of events)
      if (event.type === "dropped" && event.spilled && event.player === you.id) setSpillPosition(event.at);
  });
  useSignal(connection.messages.refused, (refusal) => {
    // `tooLate` is a Droppy move that raced with a dispatch, and not a player error.
    if (refusal.code === "tooLate") return;
    addRefusal(refusal);
    playUiSound("refused");
  });

  const goal = isInWorld ? (destination ?? hint.action?.walkTo) : undefined;
  const cells = useRoute(view, goal);
  const refusal = refusals.at(-1);
  return useMemo(() => {
    const { id, at } = view.you;
    const spills = spillPosition ? getSpillBeacons(view, spillPosition, hint) : [];
    return {
      ...baseScene,
      predictedPosition: at,
      focus: id,
      routes: [{ player: id, cells }],
      beacons: isInWorld ? [...getAdviceBeacons(view, hint), ...spills] : [],
      pings,
      speechBubbles: refusal ? { [id]: refusal.message } : {},
    };
  }, [baseScene, view, hint, cells, isInWorld, spillPosition, pings, refusal]);
}
