import type { GameState, SeatId } from "@peaches/rules";

/** Chart data at the close of one round. */
export interface ChartSample {
  readonly round: number;
  readonly stockpile: number;
  /** Running totals, for the seats that have deposited anything. */
  readonly deposits: Readonly<Record<SeatId, number>>;
  /** For the seats that have a player in the world. */
  readonly health: Readonly<Record<SeatId, number>>;
  /** For the seats that are playing Droppy. */
  readonly points: Readonly<Record<SeatId, number>>;
}

export function createChartSample(state: GameState, seats: readonly SeatId[]): ChartSample {
  const { stockpile = 0, deposits = {} } = state.world?.home ?? {};
  const health: Record<SeatId, number> = {};
  const points: Record<SeatId, number> = {};
  for (const id of seats) {
    const { you, droppy } = state.getSeatState(id);
    if (you && you.status !== "standby") health[id] = you.health;
    if (droppy) points[id] = droppy.points;
  }
  return { round: state.round, stockpile, deposits, health, points };
}
