import type { DroppyView, SeatId } from "@peaches/rules";
import { useRef, useState } from "react";
import type { CaughtItem } from "./DroppyBoard";
import type { Feed } from "../../feed";
import { useSignal } from "../../ui/use-store";

/** The item that `seat` last caught on its current board. */
export function useLastCatch(
  feed: Feed,
  seat: SeatId | undefined,
  { boardNumber }: DroppyView,
): CaughtItem | undefined {
  const [lastCatch, setLastCatch] = useState<CaughtItem & { boardNumber: number }>();
  const nextId = useRef(0);
  useSignal(feed.events, (events) => {
    const event = events.findLast((candidate) => candidate.type === "caught" && candidate.seat === seat);
    if (event?.type === "caught") setLastCatch({ id: nextId.current++, item: event.item, boardNumber });
  });
  return lastCatch?.boardNumber === boardNumber ? lastCatch : undefined;
}
