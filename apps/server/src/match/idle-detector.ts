import { HELPER_IDLE_TIMEOUT_MS } from "@peaches/protocol";
import { Helper, type PlayerId, type ReadonlyGame, type SeatId } from "@peaches/rules";

interface IdleState {
  readonly helper: PlayerId;
  idleMs: number;
  /**
   * A person who has moved during this mission gets a longer timeout, since they may be waiting on purpose.
   */
  hasMoved: boolean;
}

/** Detects a person's Helper that stays idle on a mission, in a game with the dispatch rule. */
export class IdleDetector {
  private readonly idleStates = new Map<SeatId, IdleState>();

  constructor(private readonly game: ReadonlyGame) {}

  recordActivity(seat: SeatId, { isMove }: { isMove: boolean }): void {
    const idleState = this.getIdleState(seat);
    if (!idleState) return;
    idleState.idleMs = 0;
    idleState.hasMoved ||= isMove;
  }

  /** Call for each seat that a person drives when a round closes. Returns whether a bot should take over. */
  recordRound(seat: SeatId, roundMs: number): boolean {
    const idleState = this.getIdleState(seat);
    if (!idleState) return false;
    idleState.idleMs += roundMs;
    return idleState.idleMs > HELPER_IDLE_TIMEOUT_MS[idleState.hasMoved ? "moved" : "sent"];
  }

  /** Each mission has a new Helper, and so a new idle state. */
  private getIdleState(seat: SeatId): IdleState | undefined {
    const { state } = this.game;
    const { role, you } = state.getSeatState(seat);
    const isOnMission = role === Helper.role.id && you?.status === "active";
    if (!isOnMission || state.world?.facts.settings.dispatchRounds === null) return undefined;
    if (this.idleStates.get(seat)?.helper !== you.id)
      this.idleStates.set(seat, { helper: you.id, idleMs: 0, hasMoved: false });
    return this.idleStates.get(seat);
  }
}
