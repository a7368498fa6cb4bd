import { type CancelTimeout, RpcClient, type RpcMessage, type RpcRequest } from "@peaches/rpc";
import type { CpuProbe } from "./cpu-probe";
import { startCpuTimeout, startWallTimeout } from "./cpu-timeout";
import type { CallSite, CodeError, WorkerApi, WorkerNotification } from "./messages";
import { SandboxFrame } from "./sandbox-frame";

/** Wall time, since it is mostly spent on the network. */
const START_TIMEOUT_MS = 30_000;
/** `classMethod` is for each method of `ClassApi`. */
const CPU_TIMEOUT_MS = { load: 3000, decide: 1000, classMethod: 2000 } as const;
/** Longer than most rules take to check, since the probe takes a core from them. */
const CLASS_PROBE_DELAY_MS = 400;

const START_TIMEOUT_ERROR: CodeError = {
  message: "The sandbox did not start. Check your connection, and try again.",
};
const LOAD_TIMEOUT_ERROR: CodeError = {
  message: `The file was still running after ${CPU_TIMEOUT_MS.load / 1000} s. Is there an endless loop outside decide?`,
};
export const DECIDE_TIMEOUT_ERROR: CodeError = {
  message: `It did not answer in ${CPU_TIMEOUT_MS.decide / 1000} s. Is there an endless loop? It starts again with an empty memory.`,
};

export interface WorkerListener {
  round: number | undefined;
  log(text: string): void;
  /** Reports an error that does not stop the code. */
  recordError(error: CodeError): void;
}

/** The rejection of a WorkerClient's call. */
class WorkerCallError extends Error {
  constructor(readonly codeError: CodeError) {
    super(codeError.message);
  }
}

export function getCodeError(error: unknown): CodeError {
  return error instanceof WorkerCallError ? error.codeError : { message: (error as Error).message };
}

/**
 * The RPC client of one worker in a sandboxed iframe. Every call settles within its timeout, whatever the code does.
 * Call `start` first.
 */
export class WorkerClient extends RpcClient<WorkerApi, WorkerNotification, CodeError> {
  private readonly frame = new SandboxFrame();
  private readonly port = this.frame.startWorker();
  private callSite: CallSite | undefined;

  constructor(
    public listener: WorkerListener | undefined,
    private readonly probe: CpuProbe,
  ) {
    super();
    this.port.onmessage = ({ data }: MessageEvent<RpcMessage<WorkerNotification, CodeError>>) =>
      this.receive(data);
  }

  protected send(request: RpcRequest): void {
    this.port.postMessage(request);
  }

  protected terminate(): void {
    this.port.close();
    this.frame.close();
    this.probe.close();
  }

  protected startTimeout(method: keyof WorkerApi, onTimeout: (error: Error) => void): CancelTimeout {
    const expire = (): void => onTimeout(new WorkerCallError(this.getTimeoutError(method)));
    if (method === "start") return startWallTimeout(START_TIMEOUT_MS, expire);
    return method === "load" || method === "decide"
      ? startCpuTimeout(CPU_TIMEOUT_MS[method], this.probe, expire)
      : startCpuTimeout(CPU_TIMEOUT_MS.classMethod, this.probe, expire, CLASS_PROBE_DELAY_MS);
  }

  protected createClosedError(): Error {
    return new WorkerCallError({ message: "It was stopped." });
  }

  protected override decodeError(error: CodeError): Error {
    return new WorkerCallError(error);
  }

  protected override handleNotification(notification: WorkerNotification): void {
    switch (notification.type) {
      case "log":
        return this.listener?.log(String(notification.text));
      case "error":
        return this.listener?.recordError(notification.error);
      case "round":
        if (this.listener) this.listener.round = notification.round;
        return;
      case "callSite":
        return void (this.callSite = notification.callSite);
    }
  }

  private getTimeoutError(method: keyof WorkerApi): CodeError {
    if (method === "start") return START_TIMEOUT_ERROR;
    if (method === "load") return LOAD_TIMEOUT_ERROR;
    if (method === "decide") return DECIDE_TIMEOUT_ERROR;
    const { file, member = "The code" } = this.callSite ?? {};
    return {
      file,
      message: `${member} was still running after ${CPU_TIMEOUT_MS.classMethod / 1000} s, and was stopped. Is there an endless loop?`,
    };
  }
}
