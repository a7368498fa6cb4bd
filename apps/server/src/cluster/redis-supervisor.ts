import { once } from "node:events";
import type { Redis } from "ioredis";
import type { Logger } from "pino";
import { createServiceError } from "../cluster-error";

const CONNECT_TIMEOUT_MS = 5000;
const COMMAND_TIMEOUT_MS = 1000;
const RECONNECT_DELAY_MS = 250;

export interface RedisConnection {
  readonly isFailing: boolean;
  close(): void;
}

/**
 * Waits until `clients` are connected and `check` passes. After that, an outage is logged and does not stop
 * play.
 */
export async function superviseRedis(
  url: string,
  clients: readonly Redis[],
  check: () => Promise<unknown>,
  log: Logger,
): Promise<RedisConnection> {
  const close = (): void => clients.forEach((client) => client.disconnect());
  let isFailing = false;

  /** Logs only the message, because the error object may contain the command that carries the password. */
  function recordFailure({ message }: Error): void {
    if (!isFailing) log.error({ cause: message }, "Redis is failing. Play goes on");
    isFailing = true;
  }

  function recordRecovery(): void {
    if (!isFailing || clients.some(({ status }) => status !== "ready")) return;
    isFailing = false;
    log.info("Redis works again");
  }

  try {
    await Promise.all(clients.map(waitUntilReady));
    await check();
  } catch (error) {
    close();
    throw createServiceError("Redis", url, error);
  }
  for (const client of clients) {
    suppressCommandErrors(client, recordFailure, recordRecovery);
    client.on("error", recordFailure).on("ready", recordRecovery);
  }
  return {
    get isFailing() {
      return isFailing;
    },
    close,
  };
}

async function waitUntilReady(client: Redis): Promise<void> {
  // Colyseus's own listener would print each failure before ours reports the cause.
  client.removeAllListeners("error").on("error", () => undefined);
  const signal = AbortSignal.timeout(CONNECT_TIMEOUT_MS);
  await once(client, "ready", { signal }).catch((error: unknown) => {
    throw signal.aborted ? new Error("it does not answer") : error;
  });
}

/**
 * Makes a failed command resolve quickly to null. Colyseus awaits some commands while it opens, joins or
 * closes a room, and leaves the rejection of others unhandled, which would end the process. Nothing here
 * depends on the data that it stores.
 */
function suppressCommandErrors(
  client: Redis,
  onFailure: (error: Error) => void,
  onSuccess: () => void,
): void {
  Object.assign(client.options, {
    enableOfflineQueue: false,
    commandTimeout: COMMAND_TIMEOUT_MS,
    retryStrategy: () => RECONNECT_DELAY_MS,
  });
  const send = client.sendCommand.bind(client);
  client.sendCommand = async (...command): Promise<unknown> => {
    try {
      const reply = await send(...command);
      onSuccess();
      return reply;
    } catch (error) {
      onFailure(error as Error);
      return null;
    }
  };
}
