import { findPlayerView, type SeatedView } from "@peaches/bots/hints";
import { Helper } from "@peaches/rules";
import { useState } from "react";
import { useRoom } from "../../room/room-context";
import { useSeatLookup } from "../world/use-seat-lookup";
import type { PlayerPerspective } from "./banners";

export function usePlayerPerspective(view: SeatedView): PlayerPerspective {
  const { snapshot, me } = useRoom();
  const { seats } = snapshot;
  const getSeatId = useSeatLookup(view);
  const [load, setLoad] = useState(0);
  const { status, notes } = view.you;
  if (status === "active" && load !== (notes.load ?? 0)) setLoad(notes.load ?? 0);
  return {
    view,
    load,
    isCovered: me?.isCovered === true,
    isOwnPlayer: (id) => getSeatId(id) === view.seat,
    getName: (id) =>
      (findPlayerView(view, id) ?? seats.find((seat) => seat.id === getSeatId(id)))?.name ?? Helper.role.name,
  };
}
