import ipaddr from "ipaddr.js";

/** A subscriber gets a whole IPv6 /64, which is the first four groups. */
const IPV6_PREFIX_GROUPS = 4;

/** The key under which `address` is rate-limited. All invalid addresses share one key. */
export function getNetworkKey(address: string | undefined): string {
  // Some proxies add the client's port.
  const host = address?.replace(/^(?:([\d.]+)|\[(.+)]):\d+$/, "$1$2");
  if (host === undefined || !ipaddr.isValid(host)) return "unknown";
  const parsed = ipaddr.process(host);
  return parsed instanceof ipaddr.IPv6
    ? parsed.parts.slice(0, IPV6_PREFIX_GROUPS).join(":")
    : parsed.toString();
}
