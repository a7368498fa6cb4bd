/** The methods that a worker serves. Their arguments and results must survive a structured clone. */
export type RpcApi<Api> = { [Method in keyof Api]: (...args: never[]) => unknown };
export type RpcMethod<Api> = keyof Api & string;
export type RpcResult<Api extends RpcApi<Api>, Method extends keyof Api> = Awaited<ReturnType<Api[Method]>>;

/** From the client to the worker. A worker runs untrusted code, so it cannot send requests. */
export interface RpcRequest {
  readonly id: number;
  readonly method: string;
  readonly args: readonly unknown[];
}

/** From the worker to the client. Each request gets one `result` or `error`. A `notification` can arrive at any time. */
export type RpcMessage<Notification, ErrorData> =
  | { readonly type: "result"; readonly id: number; readonly result: unknown }
  | { readonly type: "error"; readonly id: number; readonly error: ErrorData }
  | { readonly type: "notification"; readonly notification: Notification };
