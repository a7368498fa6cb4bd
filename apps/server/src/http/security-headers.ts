import type { RequestHandler } from "express";
import helmet from "helmet";

/**
 * Sets the content security policy (CSP) and the other security headers.
 *
 * No header may require https, because LAN players use plain http; a proxy can add that. In a cluster,
 * `connect-src` must allow the public address of every process.
 */
export function createSecurityHeaders(getPublicAddresses?: () => readonly string[]): RequestHandler {
  return helmet({
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'self'"],
        ...(getPublicAddresses && { connectSrc: ["'self'", () => getSocketSources(getPublicAddresses())] }),
        imgSrc: ["'self'", "data:", "blob:"],
        baseUri: ["'self'"],
        formAction: ["'self'"],
        frameAncestors: ["'self'"],
        objectSrc: ["'none'"],
      },
    },
    strictTransportSecurity: false,
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
  });
}

/** Allows any port, so that an open page can reach a process that starts later on the same host. */
function getSocketSources(addresses: readonly string[]): string {
  const hosts = new Set(addresses.map((address) => new URL(`ws://${address}`).hostname));
  return [...hosts].map((host) => `ws://${host}:* wss://${host}:*`).join(" ");
}
