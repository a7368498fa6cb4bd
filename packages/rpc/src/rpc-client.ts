import type { RpcApi, RpcMessage, RpcMethod, RpcRequest, RpcResult } from "./messages";

/** It may be called more than once. */
export type CancelTimeout = () => void;

interface PendingCall {
  resolve(result: unknown): void;
  reject(error: unknown): void;
  readonly cancelTimeout: CancelTimeout | undefined;
}

/**
 * Calls the methods of an RpcServer in a process, thread or web worker. A subclass supplies the transport and the
 * timeouts, since each platform measures CPU time differently. A timeout closes the client and terminates the worker.
 * Results are not validated here.
 */
export abstract class RpcClient<Api extends RpcApi<Api>, Notification = never, ErrorData = unknown> {
  private readonly pendingCalls = new Map<number, PendingCall>();
  private nextId = 0;
  /** Set by `close`. Resolves to its `reason` once the worker has terminated. */
  private closing: Promise<Error> | undefined;

  get isOpen(): boolean {
    return this.closing === undefined;
  }

  /** Rejects with the decoded error of `method`, or with the reason for which the client was closed. */
  async call<Method extends RpcMethod<Api>>(
    method: Method,
    ...args: Parameters<Api[Method]>
  ): Promise<RpcResult<Api, Method>> {
    if (this.closing) throw await this.closing;
    const id = this.nextId++;
    const cancelTimeout = this.startTimeout(method, (error) => this.close(error));
    try {
      return (await new Promise<unknown>((resolve, reject) => {
        this.pendingCalls.set(id, { resolve, reject, cancelTimeout });
        this.send({ id, method, args });
      })) as RpcResult<Api, Method>;
    } finally {
      cancelTimeout?.();
      this.pendingCalls.delete(id);
    }
  }

  /** Terminates the worker, and then rejects every pending and later call. Only the first `reason` is kept. */
  close(reason: Error = this.createClosedError()): void {
    for (const { cancelTimeout } of this.pendingCalls.values()) cancelTimeout?.();
    this.closing ??= Promise.resolve(this.terminate()).then(() => {
      for (const { reject } of this.pendingCalls.values()) reject(reason);
      return reason;
    });
  }

  /** The subclass calls this with each message from the worker. */
  protected receive(message: RpcMessage<Notification, ErrorData>): void {
    if (message.type === "notification") return this.handleNotification(message.notification);
    const call = this.isOpen ? this.pendingCalls.get(message.id) : undefined;
    if (message.type === "result") call?.resolve(message.result);
    else call?.reject(this.decodeError(message.error));
  }

  protected abstract send(request: RpcRequest): void;

  /** If it returns a promise, pending calls are rejected only after that resolves. */
  protected abstract terminate(): void | Promise<void>;

  /** Called at the start of each call. Returns undefined if `method` has no timeout. */
  protected abstract startTimeout(
    method: RpcMethod<Api>,
    onTimeout: (error: Error) => void,
  ): CancelTimeout | undefined;

  /** The default `reason` of `close`. */
  protected abstract createClosedError(): Error;

  /** The inverse of the server's `encodeError`. */
  protected decodeError(error: ErrorData): unknown {
    return error;
  }

  protected handleNotification(_notification: Notification): void {}
}
