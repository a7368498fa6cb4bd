import { ClusterError, type Service, SERVICES } from "../cluster-error";

/** With none of these set, the server is a single process on SQLite. */
export interface ClusterSettings {
  /** The PostgreSQL URL. */
  readonly database?: string;
  readonly redis?: string;
  /** The address at which clients reach this process: a host, with an optional port and path. */
  readonly publicAddress?: string;
}

const SCHEME = /^(https?|wss?):\/\//i;
/** Strict, because the address is inserted unescaped into the content security policy. */
const PUBLIC_ADDRESS = /^[a-z\d.-]+(:\d+)?(\/[\w.~-]+)*$/i;

/** Returns the normalised settings, or throws a `ClusterError`. */
export function parseClusterSettings({ database, redis, publicAddress }: ClusterSettings): ClusterSettings {
  if (redis !== undefined && database === undefined)
    throw new ClusterError("--redis needs --database too, since processes cannot share SQLite.");
  if (redis !== undefined && publicAddress === undefined)
    throw new ClusterError("--redis needs --public-address too, which is where players reach this process.");
  if (redis === undefined && publicAddress !== undefined)
    throw new ClusterError("--public-address is only for a cluster. Add --redis, or leave it out.");
  return {
    database: database === undefined ? undefined : parseServiceUrl("PostgreSQL", database),
    redis: redis === undefined ? undefined : parseServiceUrl("Redis", redis),
    publicAddress: publicAddress === undefined ? undefined : parsePublicAddress(publicAddress),
  };
}

/** The error never includes `text`, which may contain a password. */
function parseServiceUrl(service: Service, text: string): string {
  const { flag, schemes, example } = SERVICES[service];
  const url = URL.parse(text.trim());
  // An @ after the host means that an unescaped password was split, and the parsed host is part of it.
  const isWellFormed = url?.href.includes("://") && !(url.pathname + url.hash + url.search).includes("@");
  if (url && isWellFormed && canDecode(url.href) && schemes.includes(url.protocol)) return url.href;
  throw new ClusterError(
    `${flag} must be a URL such as ${example}, with any @, /, ?, # or % in the password percent-encoded.`,
  );
}

function canDecode(text: string): boolean {
  try {
    decodeURIComponent(text);
    return true;
  } catch {
    return false;
  }
}

function parsePublicAddress(text: string): string {
  const address = text.trim().replace(SCHEME, "").replace(/\/+$/, "");
  if (PUBLIC_ADDRESS.test(address) && URL.canParse(`ws://${address}`)) return address;
  throw new ClusterError(
    "--public-address must be a host name or an IPv4 address, with any port and path, such as games.example.org/p1.",
  );
}
