import { type ChildProcess, fork } from "node:child_process";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import { type CancelTimeout, type RpcApi, RpcClient, type RpcMethod, type RpcRequest } from "@peaches/rpc";
import { escapeControls } from "@peaches/rules";
import { UserError } from "../user-error";
import { CpuTimer, POLL_INTERVAL_MS } from "./cpu-timer";
import { BOT_LIMITS, CPU_TIME_FD } from "./limits";
import { RESTRICTED_EXEC_ARGV } from "./permissions";
import type { ChildError, ChildMessage, ChildNotification } from "./serve-parent";

/** Sent by the watchdog or the OS, and raised by V8 when an allocation fails. */
const OUT_OF_MEMORY_SIGNALS: readonly (string | null)[] = ["SIGKILL", "SIGABRT", "SIGTRAP"];
export const OUT_OF_MEMORY_MESSAGE = `It used more than ${BOT_LIMITS.megabytes} MB of memory.`;

/** The child process exited before it replied. The message is for the author of the code in it. */
export class ProcessStoppedError extends Error {
  formatMessage(file: string): string {
    return escapeControls(`${file}: ${this.message}`);
  }
}

/** The child process was killed because its code attempted a denied access. */
export class PermissionViolationError extends ProcessStoppedError {}

/** A call that exceeds `cpuSeconds` of CPU time, or reaches the wall-clock timeout, kills the process. */
export interface ProcessTimeout {
  readonly cpuSeconds: number;
  /** The verb in the timeout message. The default is the method's name. */
  readonly task?: string;
  /** For a call that consists of many tasks: the timeout restarts whenever this value changes. */
  getProgress?(): number;
  /** While this returns false, only the wall-clock timeout applies. */
  isCpuLimited?(): boolean;
}

interface SandboxOptions<Api, Output> {
  /** The file in `workers/` that the child process runs. scripts/bundle.js lists them too. */
  readonly worker: "bot-worker" | "check-worker" | "game-worker";
  /** A file descriptor that the child inherits as `SHARED_FD`. */
  readonly sharedFd?: number;
  /**
   * For untrusted code: no permissions and no environment variables. The child must call `dropPermissions`.
   */
  readonly isRestricted?: boolean;
  /** A method with no entry has no timeout. */
  readonly timeouts: { readonly [Method in keyof Api]?: ProcessTimeout };
  onOutput?(output: Output): void;
}

/**
 * The RPC client of a child process, which isolates crashes of users' code. Unless `isRestricted` is set, the child has
 * all the permissions of its OS user. A call rejects with the error that its method threw, or with a
 * ProcessStoppedError.
 */
export class SandboxProcess<Api extends RpcApi<Api>, Output = never> extends RpcClient<
  Api,
  ChildNotification<Output>,
  ChildError
> {
  private readonly child: ChildProcess;
  private readonly exited = Promise.withResolvers<undefined>();
  /** The latest total that the child's watchdog has reported. */
  private cpuMs = 0;
  private hasViolation = false;

  constructor(private readonly options: SandboxOptions<Api, Output>) {
    super();
    const { worker, sharedFd, isRestricted } = options;
    // The child inherits no standard stream, so its writes cannot mix with the results.
    this.child = fork(new URL("worker.cjs", import.meta.url), [worker], {
      stdio: ["ignore", "ignore", "ignore", "ipc", sharedFd ?? "ignore", "pipe"],
      serialization: "advanced",
      ...(isRestricted && { execArgv: RESTRICTED_EXEC_ARGV, env: {} }),
    });
    // A failed spawn has no streams, and is reported by the "error" event.
    const cpuSamples = this.child.stdio?.at(CPU_TIME_FD) as Readable | undefined;
    if (cpuSamples)
      createInterface({ input: cpuSamples })
        .on("line", (line) => (this.cpuMs = Number(line) || this.cpuMs))
        .on("error", () => {});
    this.child.on("message", (message: ChildMessage<Output>) => this.hasViolation || this.receive(message));
    this.child.on("error", ({ message }) => this.handleExit(`Its process failed: ${message}`));
    // Unlike "exit", this event follows the child's last message.
    this.child.on("close", (_code, signal) =>
      this.handleExit(
        OUT_OF_MEMORY_SIGNALS.includes(signal) ? OUT_OF_MEMORY_MESSAGE : "It ended its own process.",
      ),
    );
  }

  protected send(request: RpcRequest): void {
    // A send fails only if the process has died, and then the "close" event reports the cause.
    this.child.send(request, () => {});
  }

  /** Resolves once the child can no longer send a message or write to `sharedFd`. */
  protected terminate(): Promise<void> {
    this.child.kill("SIGKILL");
    return this.exited.promise;
  }

  protected startTimeout(
    method: RpcMethod<Api>,
    onTimeout: (error: Error) => void,
  ): CancelTimeout | undefined {
    const timeout = this.options.timeouts[method];
    if (!timeout) return undefined;
    const { cpuSeconds, task = method, getProgress, isCpuLimited } = timeout;
    let timer = new CpuTimer(this.cpuMs);
    let lastProgress: number | undefined;
    const interval = setInterval(() => {
      const progress = getProgress?.();
      if (progress !== lastProgress) timer = new CpuTimer(this.cpuMs);
      lastProgress = progress;
      timer.poll(this.cpuMs);
      // `isCpuLimited` may be slow, so it is called only once a limit is exceeded.
      if (!timer.getTimeoutMessage(cpuSeconds, task)) return;
      const message = timer.getTimeoutMessage(isCpuLimited?.() === false ? Infinity : cpuSeconds, task);
      if (message) onTimeout(new ProcessStoppedError(message));
    }, POLL_INTERVAL_MS);
    return () => clearInterval(interval);
  }

  protected createClosedError(): Error {
    return new ProcessStoppedError("It was stopped.");
  }

  protected override decodeError(error: ChildError): unknown {
    return "userMessage" in error ? new UserError(error.userMessage) : error.thrown;
  }

  protected override handleNotification(notification: ChildNotification<Output>): void {
    if (notification.type === "output") return this.options.onOutput?.(notification.output);
    this.hasViolation = true;
    this.close(new PermissionViolationError(escapeControls(notification.message)));
  }

  private handleExit(message: string): void {
    this.exited.resolve(undefined);
    this.close(new ProcessStoppedError(message));
  }
}
