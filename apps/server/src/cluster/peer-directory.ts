import type { RoomDirectory } from "../matchmaking/room-directory";

/** Request-response transport between the processes of a cluster. */
export interface PeerRpc {
  serve(channel: string, handler: (method: string, args: unknown[]) => unknown): Promise<void>;
  call<Result>(channel: string, method: string, args: unknown[], timeoutMs: number): Promise<Result>;
}

/** A peer that exceeds this timeout is retried or omitted from the result. */
const RPC_TIMEOUT_MS = 1000;

function getChannelName(processId: string): string {
  return `peaches:directory:${processId}`;
}

/** Serves this process's `directory` to its peers. The method names are part of the wire format. */
export function serveDirectory(rpc: PeerRpc, ownId: string, directory: RoomDirectory): Promise<void> {
  return rpc.serve(getChannelName(ownId), (method, args) =>
    Reflect.apply(directory[method as keyof RoomDirectory], directory, args),
  );
}

/** RPC proxy for the directory of process `processId`. A call that fails or times out resolves to null. */
export function createPeerDirectory(rpc: PeerRpc, processId: string): RoomDirectory {
  function callPeer<Result>(method: keyof RoomDirectory, ...args: unknown[]): Promise<Result | null> {
    return rpc.call<Result>(getChannelName(processId), method, args, RPC_TIMEOUT_MS).catch(() => null);
  }
  return {
    knows: (code, token) => callPeer("knows", code, token),
    reserve: (code, options) => callPeer("reserve", code, options),
    leave: (code, token) => callPeer("leave", code, token),
    syncProject: (code, options) => callPeer("syncProject", code, options),
    list: () => callPeer("list"),
  };
}
