import { Worker } from "node:worker_threads";
import { type CancelTimeout, RpcClient, type RpcMessage, type RpcRequest } from "@peaches/rpc";
import { CpuExpiry, describeTimeout } from "../messages/cpu-expiry";
import type { EngineSnapshot, GuestProgram, WorkerData } from "../messages/requests";
import type { ThreadApi } from "../messages/thread-api";
import type { WasmModule } from "../messages/web-assembly";
import { startThreadWatchdog } from "./watchdog";

/** For the compiler and validation. QuickJS's memory is separate. */
const WORKER_HEAP_MB = 128;
/** A reply's objects are short-lived. V8's default lets this part of each thread's heap grow to tens of megabytes. */
const YOUNG_GENERATION_MB = 2;

export const CLOSED_MESSAGE = "The sandbox was closed.";

/** The watchdog terminated the thread while a mod's code was running. */
export class ModTimeoutError extends Error {}

/** The thread exceeded `WORKER_HEAP_MB`. */
export class ThreadHeapError extends Error {}

/** The RPC client of one worker thread, whose `code` runs `guest` in QuickJS. */
export class ThreadClient extends RpcClient<ThreadApi, EngineSnapshot, string> {
  private readonly worker: Worker;
  private readonly expiry = new CpuExpiry();

  constructor(
    code: string,
    quickJs: WasmModule,
    private readonly guest: GuestProgram,
  ) {
    super();
    const workerData: WorkerData = { quickJs, guest, expiryBuffer: this.expiry.buffer };
    const resourceLimits = {
      maxOldGenerationSizeMb: WORKER_HEAP_MB,
      maxYoungGenerationSizeMb: YOUNG_GENERATION_MB,
    };
    this.worker = new Worker(code, { eval: true, workerData, env: {}, execArgv: [], resourceLimits })
      .on("message", (message: RpcMessage<EngineSnapshot, string>) => this.receive(message))
      .on("error", ({ code, message }: NodeJS.ErrnoException) =>
        this.close(createThreadError(message, code === "ERR_WORKER_OUT_OF_MEMORY" ? ThreadHeapError : Error)),
      )
      .on("exit", (exitCode) => this.close(createThreadError(`its thread exited with code ${exitCode}`)));
  }

  setKeepsProcessAlive(keepsAlive: boolean): void {
    if (keepsAlive) this.worker.ref();
    else this.worker.unref();
  }

  protected send(request: RpcRequest): void {
    this.worker.postMessage(request);
  }

  protected terminate(): void {
    void this.worker.terminate();
  }

  /** The thread writes each job's limit to `expiry`, so the timeout does not depend on the method. */
  protected startTimeout(_method: string, onTimeout: (error: Error) => void): CancelTimeout {
    return startThreadWatchdog(this.worker, this.expiry, (limitMs) =>
      onTimeout(
        limitMs === 0
          ? createThreadError("it stopped answering")
          : new ModTimeoutError(describeTimeout(limitMs)),
      ),
    );
  }

  protected override handleNotification(snapshot: EngineSnapshot): void {
    this.guest.snapshot ??= snapshot;
    // It would be copied to each later thread.
    this.guest.code = "";
  }

  protected createClosedError(): Error {
    return new Error(CLOSED_MESSAGE);
  }

  protected override decodeError(reason: string): Error {
    return createThreadError(reason);
  }
}

function createThreadError(reason: string, ErrorClass: new (message: string) => Error = Error): Error {
  return new ErrorClass(`The sandbox failed: ${reason}`);
}
