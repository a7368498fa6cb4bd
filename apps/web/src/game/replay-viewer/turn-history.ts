import type { RoomSnapshot, Thought } from "@peaches/protocol";
import type { SeatId } from "@peaches/rules";
import { useMemo, useRef, useState } from "react";
import type { Feed } from "../../feed";
import { useExpiringList } from "../../ui/use-expiring-list";
import { useSignal, useStore } from "../../ui/use-store";

export const MAX_HISTORY_TURNS = 5;

export interface PastTurn extends Thought {
  readonly round: number;
}

/** Each bot's last `MAX_HISTORY_TURNS` turns, newest first. */
type TurnHistory = Readonly<Record<SeatId, readonly PastTurn[]>>;

/**
 * Adds the snapshot's turns to `history`, and removes those that are too old or, after a seek back, in the
 * future.
 */
export function updateTurnHistory(
  { round: closedRound, viewSnapshot }: RoomSnapshot,
  history: TurnHistory,
): TurnHistory {
  const { seats, moved } = viewSnapshot.turnOrder;
  const entries = Object.entries(viewSnapshot.thoughts).map(([seat, thought]) => {
    const round = seats.slice(0, moved).includes(seat) ? closedRound + 1 : closedRound;
    const earlier = history[seat]?.filter(
      (turn) => turn.round < round && turn.round > round - MAX_HISTORY_TURNS,
    );
    return [seat, [{ ...thought, round }, ...(earlier ?? [])]] as const;
  });
  return Object.fromEntries(entries);
}

const CAPTION_MS = 3000;

interface BotThoughts {
  readonly history: TurnHistory;
  /** The goals that changed within the last `CAPTION_MS`. */
  readonly captions: ReadonlyMap<SeatId, string>;
}

export function useBotThoughts(feed: Feed): BotThoughts {
  const [history, setHistory] = useState(() => updateTurnHistory(feed.snapshot.get(), {}));
  const [captions, addCaption] = useExpiringList<{ seat: SeatId; goal: string; resetCount: number }>(
    CAPTION_MS,
  );
  const goals = useRef(new Map<SeatId, string>());

  useSignal(feed.snapshot, (snapshot) => {
    setHistory((earlier) => updateTurnHistory(snapshot, earlier));
    for (const [seat, { goal }] of Object.entries(snapshot.viewSnapshot.thoughts)) {
      if (goal && goals.current.get(seat) !== goal)
        addCaption({ seat, goal, resetCount: feed.resetCount.get() });
      goals.current.set(seat, goal);
    }
  });

  const resetCount = useStore(feed.resetCount);
  const captionBySeat = useMemo(
    () =>
      new Map(
        captions.filter((caption) => caption.resetCount === resetCount).map(({ seat, goal }) => [seat, goal]),
      ),
    [captions, resetCount],
  );
  return { history, captions: captionBySeat };
}
