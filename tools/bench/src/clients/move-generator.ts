import type { ClientPool, PendingMove } from "./client-pool";

const STEPS = { up: [-1, 0], down: [1, 0], left: [0, -1], right: [0, 1] } as const;
const DIRECTIONS = Object.keys(STEPS) as Direction[];
/** Straight runs keep revealing cells, which costs the server more than a random walk. */
const TURNING_CHANCE = 0.2;

type Direction = keyof typeof STEPS;

export interface Move {
  readonly type: "move";
  readonly direction: Direction;
  readonly seq: number;
}

export interface GridPosition {
  readonly row: number;
  readonly col: number;
  readonly rows: number;
  readonly cols: number;
}

export function getAdjacentCell(
  { row, col, rows, cols }: GridPosition,
  direction: Direction,
): [number, number] | undefined {
  const [toRow, toCol] = [row + STEPS[direction][0], col + STEPS[direction][1]];
  return toRow >= 0 && toRow < rows && toCol >= 0 && toCol < cols ? [toRow, toCol] : undefined;
}

/** Generates one client's moves and measures their latency, identically for every kind of server. */
export class MoveGenerator {
  private direction: Direction = "up";
  private seq = 0;
  private readonly movesBySeq = new Map<number, PendingMove>();

  constructor(private readonly pool: ClientPool) {}

  nextMove(position: GridPosition): Move {
    const open = DIRECTIONS.filter((direction) => getAdjacentCell(position, direction));
    if (!open.includes(this.direction) || Math.random() < TURNING_CHANCE)
      this.direction = open[Math.floor(Math.random() * open.length)] ?? this.direction;
    this.pool.intentsSent++;
    const move = { sentAtMs: performance.now() };
    this.movesBySeq.set(++this.seq, move);
    this.pool.pendingMoves.add(move);
    return { type: "move", direction: this.direction, seq: this.seq };
  }

  recordAcknowledgement(lastSeq: number | undefined = 0): void {
    const move = this.takeMove(lastSeq);
    if (move) this.pool.latencies.push(performance.now() - move.sentAtMs);
  }

  recordRefusal(seq: number | undefined = 0): void {
    this.takeMove(seq);
  }

  private takeMove(seq: number): PendingMove | undefined {
    const move = this.movesBySeq.get(seq);
    this.movesBySeq.delete(seq);
    if (move) this.pool.pendingMoves.delete(move);
    return move;
  }
}
