import { type Capacity, DEFAULT_CAPACITY } from "@peaches/server/capacity";
import { KEEP_DAYS } from "@peaches/server/retention";
import { parseTrustProxy, type TrustProxy } from "@peaches/server/trust";
import { InvalidArgumentError, Option } from "commander";
import envPaths from "env-paths";
import { createChoiceParser, createIntegerParser, parseBoolean, parseNonBlank } from "../../flags";
import { createModOption, type ModFlags } from "../../user-code/load-mods";

const MAX_PORT = 65535;
const MAX_LIMIT = 1_000_000_000;
/** New projects are refused 100 MB below the limit. */
const MIN_DATABASE_MB = 200;
/** A lower limit would refuse a player who holds down a key. */
const MIN_MESSAGES_PER_SECOND = 30;
const LOG_LEVELS = ["silent", "error", "warn", "info", "debug"] as const;
/** Per user, so that replay links work whatever the server's working directory. */
export const DEFAULT_DATA_DIRECTORY = envPaths("peaches", { suffix: "" }).data;

export interface ServeFlags extends Capacity, ModFlags {
  readonly port: number;
  readonly host: string;
  readonly data: string;
  readonly database?: string;
  readonly redis?: string;
  readonly publicAddress?: string;
  readonly keepDays?: number;
  readonly trustProxy?: TrustProxy;
  readonly metrics?: boolean;
  readonly logLevel: (typeof LOG_LEVELS)[number];
}

export function createServeOptions(): Option[] {
  return [
    createOption("--port <number>", "the port; 0 takes any free one")
      .default(2567)
      .argParser(createIntegerParser(0, MAX_PORT)),
    createOption("--host <address>", "the address to listen on; 0.0.0.0 shares it with your network")
      .default("127.0.0.1")
      .argParser(parseNonBlank),
    createOption("--data <directory>", "where the server keeps its database")
      .default(DEFAULT_DATA_DIRECTORY)
      .argParser(parseNonBlank),
    // The server validates these three, since commander would quote an invalid value, including its password.
    createOption("--database <url>", "keep everything in this PostgreSQL database, and not in --data"),
    createOption("--redis <url>", "join the cluster of processes that share this Redis and --database"),
    createOption(
      "--public-address <address>",
      "in a cluster, where players reach this process: host[:port][/path]",
    ),
    bindEnvironmentVariable(createModOption()),
    createOption(
      "--keep-days <number>",
      `how long replays are kept; later starts remember it (at first: ${KEEP_DAYS.default})`,
    ).argParser(createIntegerParser(KEEP_DAYS.min, KEEP_DAYS.max)),
    createOption(
      "--trust-proxy [proxies]",
      "believe X-Forwarded-For from these addresses or subnets, or this many hops",
    )
      .preset("loopback")
      .argParser(parseProxies),
    createOption("--log-level <level>", LOG_LEVELS.join(", "))
      .default("info")
      .argParser(createChoiceParser(LOG_LEVELS)),
    createOption("--metrics [on|off]", "serve Prometheus metrics at /metrics")
      .preset("on")
      .argParser(parseBoolean),
    createOption(
      "--max-load <percent>",
      "how busy the process may be and still take newcomers; 100 refuses nobody",
    )
      .default(DEFAULT_CAPACITY.maxLoad)
      .argParser(createIntegerParser(1, 100)),
    createLimitOption("--max-rooms", "rooms open at once"),
    createLimitOption("--max-mod-rooms", "rooms with classes of their own; 0 turns those off", 0),
    createLimitOption("--max-connections", "connections at once; one address may hold half"),
    createLimitOption(
      "--max-database-mb",
      "size of the database beyond which projects cannot grow",
      MIN_DATABASE_MB,
    ),
    createLimitOption("--rooms-per-address", "rooms that an address may have open, and create in 10 minutes"),
    createLimitOption("--joins-per-address", "requests to create or join from an address in a minute"),
    createLimitOption("--wrong-codes-per-address", "wrong room codes from an address in 10 minutes"),
    createLimitOption("--messages-per-second", "messages from a person", MIN_MESSAGES_PER_SECOND),
  ];
}

function createOption(flags: string, description: string): Option {
  return bindEnvironmentVariable(new Option(flags, description));
}

/**
 * Binds a flag to its environment variable, such as `--keep-days` to `KEEP_DAYS`. An empty variable counts as
 * unset.
 */
function bindEnvironmentVariable(flag: Option): Option {
  const variable = flag.name().toUpperCase().replaceAll("-", "_");
  return process.env[variable]?.trim() === "" ? flag : flag.env(variable);
}

function createLimitOption(name: string, description: string, min = 1): Option {
  const flag = createOption(`${name} <number>`, description).argParser(createIntegerParser(min, MAX_LIMIT));
  return flag.default(DEFAULT_CAPACITY[flag.attributeName() as keyof Capacity]);
}

function parseProxies(text: string): TrustProxy {
  try {
    return parseTrustProxy(text);
  } catch {
    throw new InvalidArgumentError('It must be a number of hops, or a list such as "loopback,10.0.0.0/8".');
  }
}
