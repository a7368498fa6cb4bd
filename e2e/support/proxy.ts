import { once } from "node:events";
import { type IncomingMessage, ServerResponse } from "node:http";
import { createServer } from "node:https";
import type { AddressInfo } from "node:net";
import { createProxyServer } from "http-proxy-3";
import { generate } from "selfsigned";

export interface TlsProxy {
  /** With the prefix, and a slash at the end. */
  readonly url: string;
  /** The requested URLs that lack the prefix. */
  readonly unprefixedUrls: readonly string[];
  stop(): void;
}

/** A reverse proxy on loopback that terminates TLS and strips `prefix`, with a new self-signed certificate. */
export async function startTlsProxy(target: string, prefix: string): Promise<TlsProxy> {
  const { cert, private: key } = await generate([{ name: "commonName", value: "localhost" }], {
    keyType: "ec",
  });
  const proxy = createProxyServer({ target, xfwd: true });
  // A page that is closed or reloaded resets its socket, and a server that restarts refuses new ones.
  proxy.on("error", (_error, _request, client) => {
    if (client instanceof ServerResponse && !client.headersSent) client.writeHead(502).end();
    else client.destroy();
  });
  const unprefixedUrls: string[] = [];

  function stripPrefix(request: IncomingMessage): boolean {
    const { url = "" } = request;
    if (url.startsWith(`${prefix}/`)) request.url = url.slice(prefix.length);
    else unprefixedUrls.push(url);
    return request.url !== url;
  }

  const server = createServer({ cert, key }, (request, response) => {
    if (stripPrefix(request)) proxy.web(request, response);
    else response.writeHead(404).end();
  });
  server.on("upgrade", (request, socket, head) => {
    if (stripPrefix(request)) proxy.ws(request, socket, head);
    else socket.destroy();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `https://127.0.0.1:${(server.address() as AddressInfo).port}${prefix}/`,
    unprefixedUrls,
    stop: () => server.close().closeAllConnections(),
  };
}
