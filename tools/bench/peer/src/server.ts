import { once } from "node:events";
import type { Server as HttpServer } from "node:http";
import type { AddressInfo } from "node:net";
import { Server } from "boardgame.io/server";
import { serveWithProbe } from "../../src/servers/probe";
import { WALK } from "./walk";

await serveWithProbe(async () => {
  // boardgame.io's `run` would listen on every interface.
  const { app } = Server({ games: [WALK], origins: false });
  const { server: http } = app as typeof app & { server: HttpServer };
  await once(http.listen(0, "127.0.0.1"), "listening");
  return `http://127.0.0.1:${(http.address() as AddressInfo).port}`;
});
