import { type Position, samePosition, type SeatId, stepsBetween } from "@peaches/rules";

/** A seat's player's position before and after one turn. */
export interface Footstep {
  readonly seat: SeatId;
  readonly from: Position;
  readonly to: Position;
}

/** Contiguous paths by seat. A teleport or a respawn starts a new path. */
export type SeatTrails = ReadonlyMap<SeatId, readonly (readonly Position[])[]>;

export function buildTrails(footsteps: readonly Footstep[]): SeatTrails {
  const trails = new Map<SeatId, Position[][]>();
  for (const { seat, from, to } of footsteps) {
    if (stepsBetween(from, to) !== 1) continue;
    const walks = trails.get(seat) ?? [];
    const last = walks.at(-1);
    if (last && samePosition(last.at(-1) as Position, from)) last.push(to);
    else trails.set(seat, [...walks, [from, to]]);
  }
  return trails;
}
