import { createServer, type Server } from "node:http";
import type { Socket } from "node:net";
import proxyAddress from "proxy-addr";
import type { Monitor } from "../monitor";
import { JOIN_TIMEOUT_MS } from "./fixed-limits";
import { getNetworkKey } from "./network-key";

const TIMEOUT_CHECK_INTERVAL_MS = 1000;

/**
 * An HTTP server with at most `maxConnections` connections, half of them per address, and timeouts for slow
 * requests.
 */
export function createLimitedServer(
  maxConnections: number,
  isProxy: (address: string, hop: number) => boolean,
  monitor: Pick<Monitor, "recordLimitReached">,
): Server {
  const server = createServer({
    headersTimeout: JOIN_TIMEOUT_MS,
    requestTimeout: JOIN_TIMEOUT_MS,
    connectionsCheckingInterval: TIMEOUT_CHECK_INTERVAL_MS,
  });
  server.maxConnections = maxConnections;
  server.on("drop", () => monitor.recordLimitReached("maxConnections"));

  const countsByNetwork = new Map<string, number>();
  function adjustCount(network: string, delta: number): number {
    const total = (countsByNetwork.get(network) ?? 0) + delta;
    if (total > 0) countsByNetwork.set(network, total);
    else countsByNetwork.delete(network);
    return total;
  }
  function admitSocket(socket: Socket, address: string | undefined): void {
    const network = getNetworkKey(address);
    socket.once("close", () => adjustCount(network, -1));
    if (adjustCount(network, 1) <= Math.ceil(maxConnections / 2)) return;
    monitor.recordLimitReached("maxConnections");
    socket.destroy();
  }
  const isFromProxy = ({ remoteAddress = "" }: Socket): boolean => isProxy(remoteAddress, 0);
  server.on("connection", (socket: Socket) => {
    if (!isFromProxy(socket)) admitSocket(socket, socket.remoteAddress);
  });
  // A proxy shares its HTTP connections among clients, but each WebSocket is one client's.
  server.on("upgrade", (request) => {
    if (isFromProxy(request.socket)) admitSocket(request.socket, proxyAddress(request, isProxy));
  });
  return server;
}
