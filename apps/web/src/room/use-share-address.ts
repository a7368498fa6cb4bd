import { ROOT_URL } from "../urls";
import { useJson } from "../ui/use-json";
import { isLoopbackHost, isPrivateHost } from "./public-address";

export interface ShareAddress {
  readonly rootUrl: string | URL;
  /** From where `rootUrl` can be reached. Undefined until the server has listed its addresses. */
  readonly scope?: "computer" | "network" | "internet";
}

/** The root of links for other devices. On a loopback address, that is the server's LAN address, if it has one. */
export function useShareAddress(): ShareAddress {
  const lanUrls = useJson<string[]>("/api/lan").body;
  const { hostname } = ROOT_URL;
  if (!isLoopbackHost(hostname))
    return { rootUrl: ROOT_URL, scope: isPrivateHost(hostname) ? "network" : "internet" };
  if (lanUrls?.[0]) return { rootUrl: lanUrls[0], scope: "network" };
  return { rootUrl: ROOT_URL, scope: lanUrls && "computer" };
}
