import type { RpcApi, RpcMessage, RpcRequest } from "./messages";

/** The worker's side of an RpcClient. A synchronous method is answered synchronously, before any microtask runs. */
export class RpcServer<Api extends RpcApi<Api>, ErrorData = unknown> {
  /** The request whose method is on the stack, or has thrown and is not answered yet. */
  private currentId: number | undefined;

  constructor(
    private readonly api: Api,
    private readonly send: (message: RpcMessage<never, ErrorData>) => void,
    private readonly encodeError: (thrown: unknown) => ErrorData,
  ) {}

  handleRequest(request: RpcRequest): void {
    try {
      this.dispatch(request);
    } catch (thrown) {
      this.rejectCurrent(this.encodeError(thrown));
    }
  }

  /** Like `handleRequest`, but a synchronous error propagates. Whoever handles it must call `rejectCurrent`. */
  dispatch({ id, method, args }: RpcRequest): void {
    this.currentId = id;
    const returned: unknown = Reflect.apply(this.api[method as keyof Api], this.api, args);
    if (returned instanceof Promise) {
      returned
        .then((result: unknown) => this.send({ type: "result", id, result }))
        .catch((thrown: unknown) => this.send({ type: "error", id, error: this.encodeError(thrown) }));
    } else this.send({ type: "result", id, result: returned });
    this.currentId = undefined;
  }

  /** Answers the request whose method threw. Returns false if there is none, as for an error in a timer. */
  rejectCurrent(error: ErrorData): boolean {
    const id = this.currentId;
    this.currentId = undefined;
    if (id !== undefined) this.send({ type: "error", id, error });
    return id !== undefined;
  }
}
