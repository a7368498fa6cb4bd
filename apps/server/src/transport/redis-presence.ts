// Importing it from `colyseus` would load `.env` files and /etc/environment into `process.env`, and print that.
import { RedisPresence } from "@colyseus/redis-presence";
import type { Redis } from "ioredis";
import type { Logger } from "pino";
import { type RedisConnection, superviseRedis } from "../cluster/redis-supervisor";

/** Colyseus's presence, over Redis. */
export interface RedisBackend extends RedisConnection {
  readonly presence: RedisPresence;
}

class SupervisedPresence extends RedisPresence {
  /** Made from a URL, neither connection is a `Cluster`. */
  get connections(): Redis[] {
    return [this.pub, this.sub] as Redis[];
  }
}

export async function connectRedis(url: string, log: Logger): Promise<RedisBackend> {
  const presence = new SupervisedPresence(url);
  const connection = await superviseRedis(url, presence.connections, () => presence.channels(), log);
  return Object.assign(connection, { presence });
}
