import { type AddressInfo, isIPv6 } from "node:net";
import { networkInterfaces } from "node:os";

const WILDCARD_ADDRESSES = ["0.0.0.0", "::"];

function formatUrl(host: string, port: number): string {
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;
}

/** The server's URL for a browser on the same machine. */
export function getLocalUrl({ address, port }: AddressInfo): string {
  return formatUrl(WILDCARD_ADDRESSES.includes(address) ? "127.0.0.1" : address, port);
}

/** The server's URLs on the local network. Empty unless it listens on a wildcard address. */
export function getLanUrls({ address, port }: AddressInfo): string[] {
  if (!WILDCARD_ADDRESSES.includes(address)) return [];
  return Object.values(networkInterfaces())
    .flatMap((entries) => entries ?? [])
    .filter((entry) => entry.family === "IPv4" && !entry.internal)
    .map((entry) => formatUrl(entry.address, port));
}
