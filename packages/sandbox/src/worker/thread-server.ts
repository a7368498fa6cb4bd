// What both kinds of worker thread share. A thread serves a series of rooms or of checks, each in a new engine.
import { parentPort, workerData } from "node:worker_threads";
import { type RpcApi, type RpcRequest, RpcServer } from "@peaches/rpc";
import { CpuExpiry } from "../messages/cpu-expiry";
import type { ModSource, SandboxRequest, WorkerData } from "../messages/requests";
import type { CompiledMods, RoomThreadApi, ThreadResponse } from "../messages/thread-api";
import { Deadline, readThreadCpuMs } from "./deadline";
import { QuickJsEngine } from "./quickjs-engine";

/** It receives only the requests for its kind of thread. */
export interface RequestHandler {
  handleRequest(request: SandboxRequest): ThreadResponse;
}

// This is QuickJS's only clock.
Date.now = () => 0;

const { quickJs, guest, expiryBuffer } = workerData as WorkerData;
export const deadline = new Deadline(new CpuExpiry(expiryBuffer), readThreadCpuMs);

/** Sends a new snapshot to the host, for later threads. */
export async function startEngine(): Promise<QuickJsEngine> {
  const hadSnapshot = guest.snapshot !== undefined;
  const engine = await QuickJsEngine.start(quickJs, guest, deadline);
  if (!hadSnapshot) parentPort?.postMessage({ type: "notification", notification: guest.snapshot });
  return engine;
}

export function createRoomApi(
  createHandler: (
    engine: QuickJsEngine,
    mods: readonly ModSource[],
    compiledMods?: CompiledMods,
  ) => RequestHandler,
): RoomThreadApi {
  let room: { readonly engine: QuickJsEngine; readonly handler: RequestHandler } | undefined;
  return {
    async openRoom(mods, compiledMods) {
      const engine = await startEngine();
      room = { engine, handler: createHandler(engine, mods, compiledMods) };
    },
    closeRoom() {
      room = undefined;
    },
    handleRequest(request, traceTimeoutMs) {
      if (!room) throw new Error("openRoom must be called before handleRequest.");
      deadline.traceTimeoutMs = traceTimeoutMs;
      return { response: room.handler.handleRequest(request), memoryBytes: room.engine.memoryBytes };
    },
  };
}

export function serveApi<Api extends RpcApi<Api>>(api: Api): void {
  const server = new RpcServer(api, (message) => parentPort?.postMessage(message), String);
  parentPort?.on("message", (request: RpcRequest) => server.handleRequest(request));
}
