// Runs in the child process of a SandboxProcess.
import { type RpcApi, type RpcMessage, type RpcRequest, RpcServer } from "@peaches/rpc";
import { UserError } from "../user-error";

export type ChildNotification<Output> =
  | { readonly type: "output"; readonly output: Output }
  | { readonly type: "violation"; readonly message: string };

/** Serialization drops an error's class, so a UserError is sent as its message. */
export type ChildError = { readonly userMessage: string } | { readonly thrown: unknown };

export type ChildMessage<Output> = RpcMessage<ChildNotification<Output>, ChildError>;

/** The file descriptor inherited from the parent. It follows the three standard streams and IPC. */
export const SHARED_FD = 4;

/** Bound now, because `dropPermissions` replaces `process.send`. */
const sendToParent = process.send?.bind(process);
let lastSend = Promise.resolve();

/** Serves the parent's calls until it disconnects. */
export function serveParent<Api extends RpcApi<Api>>(createApi: () => Api): void {
  const server = new RpcServer<Api, ChildError>(createApi(), send, (thrown) =>
    thrown instanceof UserError ? { userMessage: thrown.message } : { thrown },
  );
  // SIGINT from Ctrl+C reaches this process too. Exiting would look like a crash, so it waits for the parent
  // to disconnect.
  process.on("SIGINT", () => {});
  process.on("disconnect", () => process.exit());
  process.on("message", (request: RpcRequest) => server.handleRequest(request));
}

/** The parent passes `output` to the `onOutput` of its SandboxProcess. */
export function sendOutput(output: unknown): void {
  send({ type: "notification", notification: { type: "output", output } });
}

/** The parent kills this process, and ignores every later message from it. */
export function reportViolation(message: string): void {
  send({ type: "notification", notification: { type: "violation", message } });
}

/** Once this resolves, every message sent so far will reach the parent even if this process is killed. */
export function flushMessages(): Promise<void> {
  return lastSend;
}

function send(message: ChildMessage<unknown>): void {
  lastSend = new Promise((resolve) => sendToParent?.(message, () => resolve()));
}
