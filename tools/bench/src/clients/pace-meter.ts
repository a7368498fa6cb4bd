import type { RoomState } from "@peaches/protocol";
import type { Room } from "colyseus.js";

/** Over fewer rounds, one late patch would be measured as a slow game. */
const MIN_ROUND_COUNT = 12;

/** Measures the rate at which rounds reach one client, excluding the time between games. */
export class PaceMeter {
  private roundCount = 0;
  private elapsedMs = 0;
  private last: { readonly game: number; readonly round: number; readonly at: number } | undefined;

  constructor(
    room: Room<RoomState>,
    private readonly roundMs: number,
  ) {
    room.onStateChange((state) => this.recordState(state));
  }

  get hasStarted(): boolean {
    return this.last !== undefined || this.elapsedMs > 0;
  }

  /** 1 at full pace. Undefined until `MIN_ROUND_COUNT` rounds are due. */
  get paceRatio(): number | undefined {
    const overdueMs = this.last ? Math.max(0, performance.now() - this.last.at - this.roundMs) : 0;
    const roundsDue = (this.elapsedMs + overdueMs) / this.roundMs;
    return roundsDue < MIN_ROUND_COUNT ? undefined : this.roundCount / roundsDue;
  }

  reset(): void {
    this.roundCount = this.elapsedMs = 0;
  }

  private recordState({ phase, game, round }: RoomState): void {
    const { last } = this;
    if (phase !== "playing") return void (this.last = undefined);
    if (last?.game === game && last.round === round) return;
    this.last = { game, round, at: performance.now() };
    if (last?.game !== game) return;
    this.roundCount += round - last.round;
    this.elapsedMs += this.last.at - last.at;
  }
}

/** Slowest first. */
export function getSortedPaceRatios(paces: readonly PaceMeter[]): number[] {
  return paces.flatMap(({ paceRatio }) => paceRatio ?? []).sort((a, b) => a - b);
}
