import type { PlayerId, SeatId, View } from "@peaches/rules";
import { useCallback, useLayoutEffect, useState } from "react";

/**
 * Returns a lookup from player id to seat id. It retains players that left the view, because events can refer
 * to a retired Helper.
 */
export function useSeatLookup(view: View | undefined): (player: PlayerId) => SeatId {
  const [seatByPlayer] = useState(() => new Map<PlayerId, SeatId>());
  useLayoutEffect(() => {
    for (const { id, seat } of view?.players ?? []) seatByPlayer.set(id, seat);
  }, [seatByPlayer, view?.players]);
  return useCallback((player) => seatByPlayer.get(player) ?? player, [seatByPlayer]);
}
