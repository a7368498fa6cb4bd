// Classifies host names by whether they are reachable from the internet.

const LOOPBACK = /^((.+\.)?localhost|127(\.\d+){3}|\[::1]|0\.0\.0\.0)$/;
/** 10/8, 172.16/12, 192.168/16, link-local 169.254/16, and 100.64/10, which carriers and VPNs use. */
const PRIVATE_IPV4 =
  /^(10\.\d+|172\.(1[6-9]|2\d|3[01])|192\.168|169\.254|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7]))(\.\d+){2}$/;
const PRIVATE_IPV6 = /^\[f([cd][\da-f]|e[89ab])[\da-f]:/;
const PRIVATE_NAME = /^[^.:]+$|\.(local|lan|internal|home\.arpa)$/;

export function isLoopbackHost(hostname: string): boolean {
  return LOOPBACK.test(hostname);
}

export function isPrivateHost(hostname: string): boolean {
  return [LOOPBACK, PRIVATE_IPV4, PRIVATE_IPV6, PRIVATE_NAME].some((pattern) => pattern.test(hostname));
}

/**
 * Parses the game's root URL from `text`, which may lack a scheme or be a room link. For blank `text`, both
 * fields are absent.
 */
export function parsePublicAddress(text: string): { readonly rootUrl?: string; readonly error?: string } {
  if (text.trim() === "") return {};
  // A tunnel prints its URL inside a frame or a sentence, which may be copied with it.
  const url = parseUrl(/https?:\/\/[^\s|]+/i.exec(text)?.[0] ?? `https://${text.trim()}`);
  if (!url || url.username || url.pathname.startsWith("//") || /[%\s]/.test(url.hostname))
    return { error: "This is not a web address. It should look like https://games.example.org." };
  if (isPrivateHost(url.hostname)) return { error: `${url.hostname} cannot be reached from the internet.` };
  return { rootUrl: url.origin + url.pathname.replace(/(\/r\/[a-z]{5})?\/?$/i, "/") };
}

/** Safari 16.4 has no `URL.parse`. */
function parseUrl(text: string): URL | undefined {
  try {
    return new URL(text);
  } catch {
    return undefined;
  }
}
