// A bare Colyseus server, against which the game's cost is measured.
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { Server } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { ROOM_NAME } from "@peaches/protocol";
import { FloorRoom } from "./floor-room";
import { serveWithProbe } from "./probe";

await serveWithProbe(async () => {
  const http = createServer();
  const server = new Server({ transport: new WebSocketTransport({ server: http }), greet: false });
  server.define(ROOM_NAME, FloorRoom);
  await server.listen(0, "127.0.0.1");
  return `http://127.0.0.1:${(http.address() as AddressInfo).port}`;
});
