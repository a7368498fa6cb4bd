import type { ModSource, OpenRequest, SandboxRequest } from "../messages/requests";
import type { CompiledMods, ThreadReply, ThreadResponse } from "../messages/thread-api";
import type { SandboxFailure } from "../runner/match-runner";
import { loadPrograms } from "./programs";
import { CLOSED_MESSAGE, ModTimeoutError, type ThreadClient } from "./thread-client";
import type { ThreadPool } from "./thread-pool";

/** An idle thread does not collect a discarded engine, so a thread with a larger one is terminated instead. */
const MAX_REUSED_MEMORY_BYTES = 24 * 2 ** 20;

/** `stoppedAfterMs` is the wall time of a request whose thread the watchdog terminated. */
type Response = ThreadResponse & { readonly stoppedAfterMs?: number };

/** One QuickJS engine with `mods`, on a thread of `pool` that runs nothing else until `close`. Requests must not overlap. */
export class EngineClient {
  private thread: ThreadClient | undefined;
  /** False during a request, and after one that may have damaged the thread. */
  private isThreadReusable = false;
  private isClosed = false;

  constructor(
    private readonly pool: ThreadPool,
    private readonly mods: readonly ModSource[],
    private readonly compiledMods?: CompiledMods,
  ) {}

  /** `recovery` brings a new engine to the state that this one has before `request`. */
  async ask<Reply extends ThreadReply>(
    request: SandboxRequest,
    recovery?: OpenRequest,
  ): Promise<ThreadResponse<Reply>> {
    const response = await this.send(request);
    const { error, stoppedAfterMs } = response;
    if (!error || !stoppedAfterMs) return response as ThreadResponse<Reply>;
    return { error: { ...(await this.traceTimeout(request, recovery, stoppedAfterMs)), ...error } };
  }

  close(): void {
    const { thread } = this;
    this.isClosed = true;
    this.thread = undefined;
    if (!thread || !this.isThreadReusable) return thread?.close();
    // It rejects only if the thread has exited, and the pool skips such a thread.
    thread.call("closeRoom").catch(() => undefined);
    this.pool.releaseThread(thread);
  }

  /** A terminated thread leaves no stack, so the request is repeated once, only to find the mod and the line. */
  private async traceTimeout(
    request: SandboxRequest,
    recovery: OpenRequest | undefined,
    traceTimeoutMs: number,
  ): Promise<Omit<SandboxFailure, "cause">> {
    const isRecovered = !recovery || !(await this.send(recovery)).error;
    const error = isRecovered ? (await this.send(request, traceTimeoutMs)).error : undefined;
    return {
      mod: error?.mod ?? (this.mods.length === 1 ? 0 : undefined),
      file: error?.file,
      line: error?.line,
    };
  }

  private async send(request: SandboxRequest, traceTimeoutMs?: number): Promise<Response> {
    const programs = await loadPrograms();
    if (this.isClosed) return { error: { cause: CLOSED_MESSAGE } };
    const isFirstRequest = !this.thread;
    const thread = (this.thread ??= this.pool.acquireThread(programs));
    this.isThreadReusable = false;
    const sentAt = performance.now();
    try {
      if (isFirstRequest) await thread.call("openRoom", this.mods, this.compiledMods);
      const { response, memoryBytes } = await thread.call("handleRequest", request, traceTimeoutMs);
      this.isThreadReusable = traceTimeoutMs === undefined && memoryBytes <= MAX_REUSED_MEMORY_BYTES;
      return response;
    } catch (thrown) {
      const error = { cause: (thrown as Error).message };
      if (!(thrown instanceof ModTimeoutError)) return { error };
      // `traceTimeout` needs a new thread.
      this.thread = undefined;
      return { error, stoppedAfterMs: Math.ceil(performance.now() - sentAt) };
    }
  }
}
