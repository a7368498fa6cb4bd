import type { NarratedEvent } from "@peaches/protocol";
import type { DroppyView, SeatId } from "@peaches/rules";

/** The negative total of `seat`'s boards since its player was last active, as a positive number, or 0. */
export function getDroppyDebt(
  log: readonly NarratedEvent[],
  seat: SeatId | undefined,
  board: DroppyView,
): number {
  const waitStartIndex = log.findLastIndex(
    (event) =>
      (event.type === "retired" || event.type === "wentOut") && (event.playerSeat ?? event.player) === seat,
  );
  const points = log
    .slice(waitStartIndex + 1)
    .reduce(
      (sum, event) => sum + (event.type === "boardEnded" && event.seat === seat ? event.points : 0),
      board.points,
    );
  return Math.max(0, -points);
}
