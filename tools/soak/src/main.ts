// `npm run soak [SEED]`: exits non-zero if a game is lost, a kill rolls back too far, or rooms leak memory.
import { randomUUID } from "node:crypto";
import { ROUND_MS } from "@peaches/protocol";
import { RoomChurn } from "@peaches/server/testing/room-churn";
import { KILL_COUNT, runFaultInjection } from "./fault-injection";

const MAX_ROLLBACK_MS = 2000;
const ROOM_COUNT = 500;
/** Above the heap's noise. One leaked room would not show, but 2 KB per room would. */
const MAX_HEAP_GROWTH_BYTES = 1_000_000;
/** Ends a soak that hangs. */
const DEADLINE_MS = 10 * 60_000;

/** The first `ROOM_COUNT` rooms warm up the compiler and the pools, so the baseline is taken after them. */
async function measureHeap(): Promise<{ before: number; after: number }> {
  const churn = await RoomChurn.start();
  await churn.run(ROOM_COUNT);
  const before = churn.heapBytes;
  await churn.run(ROOM_COUNT);
  const after = churn.heapBytes;
  await churn.server.stop();
  return { before, after };
}

setTimeout(() => {
  console.error("The soak did not finish in time.");
  process.exit(1);
}, DEADLINE_MS);

// colyseus.js warns of every connection that drops while joining, which would bury the report.
console.warn = () => undefined;

const [seed = randomUUID().slice(0, 8)] = process.argv.slice(2);
console.error(`Seed ${seed}`);
const heap = await measureHeap();
const {
  games,
  disconnects: cuts,
  losses,
  rollbacks,
  serverErrors,
} = await runFaultInjection(seed, (count) => console.error(`Kill ${count} of ${KILL_COUNT}`));
const [longest = { ms: 0, rounds: 0 }] = rollbacks.toSorted((a, b) => b.ms - a.ms);
const maxRounds = Math.max(0, ...rollbacks.map(({ rounds }) => rounds));
const formatMegabytes = (bytes: number): string => `${(bytes / 1e6).toFixed(2)} MB`;

const lines: [text: string, isMet: boolean][] = [
  [`games played: ${games}, through ${KILL_COUNT} kills and ${cuts} cut links`, games > 0],
  [`games lost: ${losses.length}`, losses.length === 0],
  [
    `longest rewind: ${Math.round(longest.ms)} ms and ${longest.rounds} rounds, over ${rollbacks.length} resumes`,
    rollbacks.length > 0 && longest.ms <= MAX_ROLLBACK_MS,
  ],
  [`most rounds taken back: ${maxRounds}`, maxRounds * ROUND_MS.min <= MAX_ROLLBACK_MS],
  [`errors in the server's log: ${serverErrors.length}`, serverErrors.length === 0],
  [
    `heap before and after ${ROOM_COUNT} rooms: ${formatMegabytes(heap.before)}, ${formatMegabytes(heap.after)}`,
    heap.after - heap.before <= MAX_HEAP_GROWTH_BYTES,
  ],
];
for (const detail of [...losses, ...serverErrors]) console.error(detail);
for (const [text, isMet] of lines) console.log(`${isMet ? "ok  " : "MISS"} ${text}`);
process.exit(lines.every(([, isMet]) => isMet) ? 0 : 1);
