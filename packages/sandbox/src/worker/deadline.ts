import { createContext, Script } from "node:vm";
import { type CpuExpiry, OVERHEAD_LIMIT_MS, toCpuMs } from "../messages/cpu-expiry";

/** No built-in call that the rules make uses this much CPU time. */
const LONG_CALL_MS = 50;

export function readThreadCpuMs(): number {
  return toCpuMs(process.threadCpuUsage());
}

/** Limits one job at a time by this thread's CPU time, so that time spent waiting for a processor is not counted. */
export class Deadline {
  /** Set only while a request that the watchdog stopped is repeated. See `ThreadApi`. */
  traceTimeoutMs: number | undefined;
  private expiryMs = Infinity;
  private lastCheckMs = 0;
  private limitMs = 0;

  constructor(
    private readonly sharedExpiry: CpuExpiry,
    private readonly readCpuMs: () => number,
  ) {}

  /** QuickJS calls this every few thousand instructions, but never during a built-in call. */
  checkExpired(): boolean {
    this.lastCheckMs = this.readCpuMs();
    return this.lastCheckMs > this.expiryMs;
  }

  /** Whether the stack shows the cause of a timeout, and not an arbitrary point in a starved thread. */
  get isStalled(): boolean {
    return this.readCpuMs() - this.lastCheckMs >= LONG_CALL_MS;
  }

  /** Gives the running job its whole limit again. */
  restart(): void {
    this.lastCheckMs = this.readCpuMs();
    this.expiryMs = this.lastCheckMs + this.limitMs;
    this.sharedExpiry.write(this.expiryMs + (this.traceTimeoutMs ?? 0), this.limitMs);
  }

  run<Result>(limitMs: number, job: () => Result): Result {
    const { traceTimeoutMs } = this;
    this.limitMs = limitMs;
    this.restart();
    try {
      if (traceTimeoutMs === undefined) return job();
      // The timeout of `vm` stops even WebAssembly, and leaves the thread alive to read the stack.
      return new Script("job()").runInContext(createContext({ job }), { timeout: traceTimeoutMs }) as Result;
    } finally {
      this.sharedExpiry.write(this.readCpuMs() + OVERHEAD_LIMIT_MS, 0);
    }
  }
}

export function isVmTimeout(error: unknown): boolean {
  return (error as { code?: unknown } | undefined)?.code === "ERR_SCRIPT_EXECUTION_TIMEOUT";
}
