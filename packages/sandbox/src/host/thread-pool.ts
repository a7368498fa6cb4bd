import type { SandboxPrograms } from "./programs";
import { ThreadClient } from "./thread-client";

interface ThreadPoolOptions {
  readonly workerName: "toolWorker" | "gameWorker";
  readonly guestName: "guest" | "checkGuest";
  readonly maxIdleCount: number;
  readonly idleTimeoutMs: number;
}

/** Keeps worker threads for reuse, since starting one costs more than most jobs. Each job creates its own engine. */
export class ThreadPool {
  /** The most recently released thread is last. */
  private readonly idleThreads: ThreadClient[] = [];
  private idleTimer: NodeJS.Timeout | undefined;

  constructor(private readonly options: ThreadPoolOptions) {}

  acquireThread(programs: SandboxPrograms): ThreadClient {
    const { workerName, guestName } = this.options;
    const thread = this.idleThreads.pop();
    if (!thread) return new ThreadClient(programs[workerName], programs.quickJs, programs[guestName]);
    if (!thread.isOpen) return this.acquireThread(programs);
    thread.setKeepsProcessAlive(true);
    return thread;
  }

  /** `thread` must have no pending call. */
  releaseThread(thread: ThreadClient): void {
    const { maxIdleCount, idleTimeoutMs } = this.options;
    if (!thread.isOpen || this.idleThreads.length >= maxIdleCount) return thread.close();
    thread.setKeepsProcessAlive(false);
    this.idleThreads.push(thread);
    clearTimeout(this.idleTimer);
    this.idleTimer = setTimeout(() => this.closeIdleThreads(), idleTimeoutMs).unref();
  }

  closeIdleThreads(): void {
    clearTimeout(this.idleTimer);
    for (const thread of this.idleThreads.splice(0)) thread.close();
  }
}
