import { subscribe } from "node:diagnostics_channel";
import type { Socket } from "node:net";
import { monitorEventLoopDelay } from "node:perf_hooks";
import { getHeapCodeStatistics } from "node:v8";

/** `getHeapCodeStatistics` walks the whole heap, which would stall the rooms being timed. */
const EMPTY_CODE_STATISTICS = { code_and_metadata_size: 0, bytecode_and_metadata_size: 0 };

/** A server's cumulative counters. */
export interface ProbeSample {
  readonly ms: number;
  readonly cpuMs: number;
  readonly bytesSent: number;
  readonly residentBytes: number;
  /** Excludes compiled code after `collectAndRead`. */
  readonly heapBytes: number;
  /** Memory outside the heap, which includes each running game's gzipped replay. */
  readonly bufferBytes: number;
}

export type ProbeRequest = "read" | "collectAndRead" | "longestStall" | "stop";

const TICK_MS = 1;
const delays = monitorEventLoopDelay({ resolution: TICK_MS });

/**
 * Returns the longest event-loop delay since the last call, in milliseconds. The monitor costs CPU, so the
 * first call starts it.
 */
function takeLongestStall(): number {
  const ms = Math.max(0, delays.max / 1e6 - TICK_MS);
  delays.reset();
  delays.enable();
  return ms;
}

/** Collects twice, because a buffer freed by one collection is counted until the next. */
function collectGarbage(): void {
  gc?.();
  gc?.();
}

/** Starts a server with `start`, and answers each `ProbeRequest` from the parent process. */
export async function serveWithProbe(start: () => Promise<string>): Promise<void> {
  const sockets = new Set<Socket>();
  let sentOnClosedSockets = 0;
  subscribe("net.server.socket", (message) => {
    const { socket } = message as { socket: Socket };
    sockets.add(socket);
    socket.once("close", () => {
      sockets.delete(socket);
      sentOnClosedSockets += socket.bytesWritten;
    });
  });

  process.on("disconnect", () => process.exit());
  process.on("message", (request: ProbeRequest) => {
    if (request === "stop") process.exit();
    if (request === "longestStall") return void process.send?.(takeLongestStall());
    if (request === "collectAndRead") collectGarbage();
    const { user, system } = process.cpuUsage();
    const { rss, heapUsed, arrayBuffers } = process.memoryUsage();
    const code = request === "collectAndRead" ? getHeapCodeStatistics() : EMPTY_CODE_STATISTICS;
    process.send?.({
      ms: performance.now(),
      cpuMs: (user + system) / 1000,
      bytesSent: [...sockets].reduce((sum, { bytesWritten }) => sum + bytesWritten, sentOnClosedSockets),
      residentBytes: rss,
      heapBytes: heapUsed - code.code_and_metadata_size - code.bytecode_and_metadata_size,
      bufferBytes: arrayBuffers,
    } satisfies ProbeSample);
  });
  process.send?.(await start());
}
