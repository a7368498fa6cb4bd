import type { Results, ScoreShare, SeatResult } from "./server-messages";

/** One driver's share of one seat. */
export interface SeatShare {
  readonly seat: SeatResult;
  readonly share: ScoreShare;
}

/** The share of every driver of every seat. A seat without `shares` had one driver. */
export function listShares({ seats, rounds }: Results): SeatShare[] {
  return seats.flatMap((seat) => {
    const { name, person, score } = seat;
    const shares = seat.shares ?? [{ name, person, score, rounds, driver: person ? "human" : "bot" }];
    return shares.map((share) => ({ seat, share }));
  });
}

/** Whether `share` alone reaches a rival's goal or, in a Droppy race, is positive and no other share exceeds it. */
export function hasWonByScore({ seat, share }: SeatShare, results: Results): boolean {
  if (results.mode !== "droppy") return seat.goal !== undefined && share.score >= seat.goal;
  return share.score > 0 && listShares(results).every((other) => other.share.score <= share.score);
}
