import proxyAddress from "proxy-addr";

/** Whether `address`, `hop` hops from this server, is a proxy whose `X-Forwarded-For` is trusted. */
export type TrustProxy = (address: string, hop: number) => boolean;

export const TRUST_NO_PROXY: TrustProxy = () => false;

/** Parses a hop count, or a list of addresses and subnets. Throws a `TypeError` if `text` is neither. */
export function parseTrustProxy(text: string): TrustProxy {
  if (/^\s*\d+\s*$/.test(text)) return (_address, hop) => hop < Number(text);
  return proxyAddress.compile(text.split(",").map((entry) => entry.trim().toLowerCase()));
}
