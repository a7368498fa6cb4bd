import { expect, it, vi } from "vitest";
import { RpcClient, type RpcMessage, type RpcRequest, RpcServer } from "./index";

const API = {
  add: (a: number, b: number) => a + b,
  addAsync: async (a: number, b: number) => a + b,
  fail(): void {
    throw new Error("sync");
  },
  failAsync: () => Promise.reject(new Error("async")),
  returnFunction: () => () => 1,
  hang: () => new Promise(() => {}),
};

/** Clones each message, as a real transport does. */
class TestClient extends RpcClient<typeof API, string, string> {
  readonly notifications: string[] = [];
  readonly timeouts = new Set<(error: Error) => void>();
  readonly server = new RpcServer(API, (message) => this.receive(structuredClone(message)), String);
  override terminate = vi.fn<() => void | Promise<void>>();

  override receive(message: RpcMessage<string, string>) {
    super.receive(message);
  }

  protected send(request: RpcRequest) {
    this.server.handleRequest(structuredClone(request));
  }

  protected startTimeout(_method: string, onTimeout: (error: Error) => void) {
    this.timeouts.add(onTimeout);
    return () => this.timeouts.delete(onTimeout);
  }

  protected createClosedError() {
    return new Error("closed");
  }

  protected override decodeError(error: string) {
    return new Error(`remote ${error}`);
  }

  protected override handleNotification(notification: string) {
    this.notifications.push(notification);
  }
}

it("matches results to overlapping calls, and cancels their timeouts", async () => {
  const client = new TestClient();
  expect(await Promise.all([client.call("addAsync", 1, 2), client.call("add", 3, 4)])).toEqual([3, 7]);
  expect(client.timeouts.size).toBe(0);
});

it.each([
  ["fail", "remote Error: sync"],
  ["failAsync", "remote Error: async"],
  ["returnFunction", "remote DataCloneError"],
] as const)("%s rejects with the decoded error, and leaves the client open", async (method, expected) => {
  const client = new TestClient();
  await expect(client.call(method)).rejects.toThrow(expected);
  expect(await client.call("add", 1, 1)).toBe(2);
});

it("a timeout terminates the worker once, and rejects pending and later calls with its error", async () => {
  const client = new TestClient();
  const pendingCall = client.call("hang");
  for (const onTimeout of client.timeouts) onTimeout(new Error("timeout"));
  client.close();
  await expect(pendingCall).rejects.toThrow("timeout");
  await expect(client.call("add", 1, 1)).rejects.toThrow("timeout");
  expect([client.isOpen, client.terminate.mock.calls.length, client.timeouts.size]).toEqual([false, 1, 0]);
});

it("until the worker has terminated, notifications are delivered and results are ignored", async () => {
  const client = new TestClient();
  const termination = Promise.withResolvers<undefined>();
  client.terminate.mockReturnValue(termination.promise);
  const onSettled = vi.fn();
  const pendingCall = client.call("hang").finally(onSettled);
  client.close();
  client.receive({ type: "notification", notification: "last" });
  client.receive({ type: "result", id: 0, result: "late" });
  await new Promise((resolve) => setTimeout(resolve));
  expect([client.notifications, onSettled.mock.calls]).toEqual([["last"], []]);
  termination.resolve(undefined);
  await expect(pendingCall).rejects.toThrow("closed");
});

it("dispatch lets a synchronous error propagate, and rejectCurrent answers that request once", () => {
  const send = vi.fn();
  const server = new RpcServer(API, send, String);
  expect(() => server.dispatch({ id: 7, method: "fail", args: [] })).toThrow("sync");
  expect([server.rejectCurrent("first"), server.rejectCurrent("second")]).toEqual([true, false]);
  expect(send.mock.calls).toEqual([[{ type: "error", id: 7, error: "first" }]]);
});
