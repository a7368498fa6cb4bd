import { listRuleIds, type VerdictStatus } from "@peaches/checker";
import { formatLocation } from "@peaches/compiler/runtime";
import { LRUCache } from "lru-cache";
import type { ClassCheckRequest, ClassCheckResult } from "../messages/checks";
import type { SandboxResult } from "../messages/thread-api";
import type { SandboxFailure } from "../runner/match-runner";
import { loadPrograms } from "./programs";
import { CLOSED_MESSAGE, ModTimeoutError, type ThreadClient, ThreadHeapError } from "./thread-client";
import { ThreadPool } from "./thread-pool";

const MAX_THREADS = 4;
const MAX_CACHED_RESULTS = 5000;
/** How long an unused thread is kept. */
const IDLE_TIMEOUT_MS = 2000;

/** Checks classes on at most `size` worker threads, each class in a new QuickJS instance. */
export class CheckerPool {
  readonly size: number;
  private readonly resultsByHash = new LRUCache<string, ClassCheckResult>({ max: MAX_CACHED_RESULTS });
  private readonly activeThreads = new Set<ThreadClient>();
  private readonly threadPool = new ThreadPool({
    workerName: "toolWorker",
    guestName: "checkGuest",
    maxIdleCount: MAX_THREADS,
    idleTimeoutMs: IDLE_TIMEOUT_MS,
  });
  /** Each resumes a check that waits for one of the `size` slots. */
  private readonly waiters: (() => void)[] = [];
  private activeCount = 0;
  private isClosed = false;

  constructor(coreCount: number) {
    this.size = Math.min(coreCount, MAX_THREADS);
  }

  /** What the class does wrong is part of the result. Rejects only if the sandbox itself fails or is closed. */
  async checkClass(request: ClassCheckRequest): Promise<ClassCheckResult> {
    if (this.activeCount < this.size) this.activeCount++;
    else await new Promise<void>((resolve) => this.waiters.push(resolve));
    let thread: ThreadClient | undefined;
    try {
      thread = await this.acquireThread();
      return await this.runChecks(thread, request);
    } finally {
      if (thread) this.releaseThread(thread);
      const resumeNext = this.waiters.shift();
      if (resumeNext) resumeNext();
      else this.activeCount--;
    }
  }

  close(): void {
    this.isClosed = true;
    this.threadPool.closeIdleThreads();
    for (const thread of this.activeThreads) thread.close();
  }

  private async acquireThread(): Promise<ThreadClient> {
    const programs = await loadPrograms();
    if (this.isClosed) throw new Error(CLOSED_MESSAGE);
    const thread = this.threadPool.acquireThread(programs);
    this.activeThreads.add(thread);
    return thread;
  }

  private releaseThread(thread: ThreadClient): void {
    this.activeThreads.delete(thread);
    this.threadPool.releaseThread(thread);
  }

  /** As in `peaches check`, a rule that exceeds a limit fails, and blocks the later ones. */
  private async runChecks(thread: ThreadClient, request: ClassCheckRequest): Promise<ClassCheckResult> {
    const loaded = await thread.call("loadClass", request).catch(toClassFailure);
    if (loaded.error) return { statuses: {}, problem: formatFailure(loaded.error, request) };
    const cached = this.resultsByHash.get(loaded.reply);
    if (cached) return cached;
    const statuses: Record<string, VerdictStatus> = {};
    let problem: string | undefined;
    for (const ruleId of listRuleIds(request.classId)) {
      statuses[ruleId] = "blocked";
      if (problem) continue;
      const { reply, error } = await thread.call("checkRule", ruleId).catch(toClassFailure);
      statuses[ruleId] = reply ?? "failed";
      if (error) problem = `The check stopped in rule ${ruleId}. ${formatFailure(error, request)}`;
    }
    if (problem) return { statuses, problem };
    this.resultsByHash.set(loaded.reply, { statuses });
    return { statuses };
  }
}

/** Rethrows an error that is not the class's fault. */
function toClassFailure(error: unknown): SandboxResult<never> {
  if (error instanceof ModTimeoutError || error instanceof ThreadHeapError)
    return { error: { cause: error.message } };
  throw error;
}

function formatFailure({ file, line, cause }: SandboxFailure, { entry }: ClassCheckRequest): string {
  return `${formatLocation(file ?? entry, line)}: ${cause}`;
}
