import type { ViewState } from "@peaches/protocol";
import type { ClientPool } from "./client-pool";

/** Returns the view state of one client. */
type ViewGetter = () => ViewState | undefined;

interface PendingMove {
  readonly to: readonly [row: number, col: number];
  readonly sentAt: number;
}

/** Measures how long each move takes to reach the other clients whose view contains its player. */
export class BroadcastLatencyMeter {
  /** Pending moves for each client, keyed by the id of the player that moved. */
  private readonly pendingMoves = new Map<ViewGetter, Map<string, PendingMove>>();

  constructor(private readonly pool: ClientPool) {}

  recordMove(getMoverView: ViewGetter, to: PendingMove["to"]): void {
    const player = getMoverView()?.you.id ?? "";
    const move = { to, sentAt: performance.now() };
    for (const [getView, moves] of this.pendingMoves) {
      if (getView !== getMoverView && getView()?.players.has(player)) moves.set(player, move);
      else moves.delete(player);
    }
  }

  recordPatch(getView: ViewGetter): void {
    const moves = this.pendingMoves.get(getView) ?? new Map<string, PendingMove>();
    this.pendingMoves.set(getView, moves);
    for (const [id, { to, sentAt }] of moves) {
      const player = getView()?.players.get(id);
      const hasArrived = player?.row === to[0] && player.col === to[1];
      if (hasArrived) this.pool.broadcastLatencies.push(performance.now() - sentAt);
      if (hasArrived || !player) moves.delete(id);
    }
  }
}
