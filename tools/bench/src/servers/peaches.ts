// Runs a build's own `peaches serve` in this process. The arguments are the command's path and its flags.
import { subscribe } from "node:diagnostics_channel";
import type { AddressInfo, Server } from "node:net";
import { pathToFileURL } from "node:url";
import { serveWithProbe } from "./probe";

await serveWithProbe(async () => {
  const listening = Promise.withResolvers<Server>();
  subscribe("tracing:net.server.listen:asyncEnd", (message) =>
    listening.resolve((message as { server: Server }).server),
  );
  process.argv.splice(1, 1);
  await import(pathToFileURL(process.argv[1] ?? "").href);
  return `http://127.0.0.1:${((await listening.promise).address() as AddressInfo).port}`;
});
