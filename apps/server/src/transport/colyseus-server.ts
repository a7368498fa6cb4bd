import type { IncomingMessage, Server as HttpServer } from "node:http";
import { LocalDriver, matchMaker, requestFromIPC, Server, subscribeIPC } from "@colyseus/core";
import { JoinError, ROOM_NAME } from "@peaches/protocol";
import type { PeerRpc } from "../cluster/peer-directory";
import type { RoomHost } from "../matchmaking/room-directory";
import { JoinRefusedError } from "../join-refused-error";
import { GameRoom, type RoomServices } from "./game-room";
import { once } from "node:events";
import { format } from "node:util";
import { WebSocketTransport } from "@colyseus/ws-transport";
import type { Logger } from "pino";
import { MAX_FRAME_BYTES } from "../limits/fixed-limits";
import { createLimitedSocketClass } from "./limited-socket";
import type { RedisBackend } from "./redis-presence";

function findLocalRoom(code: string): GameRoom | undefined {
  return matchMaker.getLocalRoomById(code) as GameRoom | undefined;
}

export const ROOM_HOST: RoomHost = {
  get isStopping() {
    return matchMaker.state === matchMaker.MatchMakerState.SHUTTING_DOWN;
  },
  async open(options) {
    await matchMaker.handleCreateRoom(ROOM_NAME, options);
  },
  isOpen: (code) => findLocalRoom(code)?.isOpen === true,
  async reserve(code, options) {
    const room = findLocalRoom(code);
    if (!room) throw new JoinRefusedError(JoinError.busy, "The room is closing. Try again in a moment.");
    const { processId, publicAddress } = matchMaker;
    const { roomId, clients, maxClients } = room;
    const listing = {
      name: ROOM_NAME,
      roomId,
      processId,
      publicAddress,
      clients: clients.length,
      maxClients,
    };
    return matchMaker.reserveSeatFor(listing, options, { sessionId: room.createSessionId() });
  },
};

export const PRESENCE_RPC: PeerRpc = {
  serve: (channel, handler) => subscribeIPC(matchMaker.presence, channel, handler),
  call: (...request) => requestFromIPC(matchMaker.presence, ...request),
};

/** The CORS headers that colyseus.js needs to connect from another origin. */
export function getCorsHeaders(request: IncomingMessage): Record<string, string> {
  const { controller } = matchMaker;
  return {
    ...controller.DEFAULT_CORS_HEADERS,
    ...controller.getCorsHeaders(new Headers({ origin: request.headers.origin ?? "*" })),
  };
}

interface ColyseusServerOptions {
  readonly messagesPerSecond: number;
  readonly redis?: RedisBackend;
  readonly publicAddress?: string;
}

/** Creates the Colyseus server on the WebSockets of `http`. The caller handles plain HTTP requests. */
export function createColyseusServer(
  http: HttpServer,
  services: RoomServices,
  { messagesPerSecond, redis, publicAddress }: ColyseusServerOptions,
): Server {
  const colyseus = new Server({
    transport: new WebSocketTransport({
      server: http,
      maxPayload: MAX_FRAME_BYTES,
      WebSocket: createLimitedSocketClass(messagesPerSecond, services.monitor),
    }),
    presence: redis?.presence,
    // Leases decide which process runs a room. A shared driver would keep a dead process's rooms from being reopened.
    driver: new LocalDriver(),
    publicAddress,
    greet: false,
    gracefullyShutdown: false,
    logger: createDebugLogger(services.log),
  });
  colyseus.define(
    ROOM_NAME,
    class extends GameRoom {
      protected readonly services = services;
    },
  );
  return colyseus;
}

/** Replaces Colyseus's `listen`, which would add its own HTTP routes. Rejects if the address cannot be bound. */
export async function startListening(http: HttpServer, port: number, host: string): Promise<void> {
  await matchMaker.accept();
  await once(http.listen(port, host), "listening");
}

/**
 * Logs everything at `debug`: Colyseus reports each client mistake as an error with a stack trace. Server
 * errors are logged where they occur.
 */
function createDebugLogger(
  log: Logger,
): Record<"trace" | "debug" | "info" | "warn" | "error", (...parts: unknown[]) => void> {
  const debug = (...parts: unknown[]): void => log.debug(format(...parts));
  return { trace: debug, debug, info: debug, warn: debug, error: debug };
}
