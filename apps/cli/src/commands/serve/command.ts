import { existsSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { setFlagsFromString } from "node:v8";
import type { RunningServer } from "@peaches/server";
import { Command } from "commander";
import { waitForStopSignal } from "../../async";
import { createWarnOnce, loadMods } from "../../user-code/load-mods";
import { UserError } from "../../user-error";
import { createServeOptions, DEFAULT_DATA_DIRECTORY, type ServeFlags } from "./flags";
import { startModWatchdog } from "./mod-watchdog";

/** The build puts the client beside the bundle. Run from source there is none, and Vite serves the pages. */
const WEB_ROOT = fileURLToPath(new URL("web", import.meta.url));

export function createServeCommand(): Command {
  const command = new Command("serve").description("serve the game: pages, HTTP and WebSocket on one port");
  for (const option of createServeOptions()) command.addOption(option);
  return command.action(serve);
}

async function serve(flags: ServeFlags): Promise<void> {
  // By default V8 marks the whole heap at every 10% of growth, which delays some rounds each time.
  setFlagsFromString("--heap-growing-percent=100");
  const stopWatchdog = flags.mod && (await startModWatchdog(flags.mod));
  const server = await listen(flags).catch((error: unknown) => {
    stopWatchdog?.();
    throw error;
  });
  stopOnSignal(server);
  console.log(`Peaches is ready at ${server.url}`);
  for (const url of server.lanUrls) console.log(`Friends on your network can use ${url}`);
}

function stopOnSignal(server: RunningServer): void {
  waitForStopSignal()
    .then(() => server.stop())
    .then(
      () => process.exit(0),
      (error: Error) => {
        console.error(error.message);
        process.exit(1);
      },
    );
}

async function listen(flags: ServeFlags): Promise<RunningServer> {
  const { port, host, data, keepDays, trustProxy, metrics, logLevel, mod, ...rest } = flags;
  const { database, redis, publicAddress, ...capacity } = rest;
  // Imported lazily, so that the other commands start quickly.
  const { ClusterError, DirectoryInUseError, createLogger, startServer, StorageError } =
    await import("@peaches/server");
  const log = createLogger(logLevel);
  const registry = await loadMods(
    { mod },
    createWarnOnce((fault) => log.error({ fault }, "A class failed")),
    createWarnOnce((fault) => log.warn({ fault }, "A class's bot lost a turn")),
  );
  try {
    const webRoot = existsSync(WEB_ROOT) ? WEB_ROOT : undefined;
    const hosting = { trustProxy, metrics, log, capacity, database, redis, publicAddress };
    return await startServer({ port, host, webRoot, dataDirectory: data, keepDays, registry, ...hosting });
  } catch (failure) {
    // If the same server is started twice, the port conflict is the more useful error.
    const error = (failure instanceof DirectoryInUseError && (await findListenError(port, host))) || failure;
    if (error instanceof DirectoryInUseError && data === DEFAULT_DATA_DIRECTORY)
      return listenInSubdirectory(flags);
    if (error instanceof ClusterError || error instanceof StorageError) throw new UserError(error.message);
    const messages: Record<string, string> = {
      EADDRINUSE: `Port ${port} is taken. Stop whatever is using it, or choose another with --port.`,
      EACCES: `This user may not listen on port ${port}. Choose one above 1023 with --port.`,
      EADDRNOTAVAIL: `${host} is not an address of this computer. Check --host.`,
      ENOTFOUND: `The host name ${JSON.stringify(host)} was not found. Check --host.`,
      EAI_AGAIN: `The host name ${JSON.stringify(host)} could not be looked up. Check --host.`,
    };
    const message = messages[(error as NodeJS.ErrnoException).code ?? ""];
    throw message ? new UserError(message) : error;
  }
}

/**
 * Without --data, a second server (to test a mod, for example) gets a subdirectory of the default directory.
 */
function listenInSubdirectory(flags: ServeFlags): Promise<RunningServer> {
  const data = join(
    DEFAULT_DATA_DIRECTORY,
    flags.port === 0 ? `process-${process.pid}` : `port-${flags.port}`,
  );
  console.error(`Another server is using the usual data directory, so this one uses ${data}.`);
  return listen({ ...flags, data });
}

function findListenError(port: number, host: string): Promise<Error | undefined> {
  return new Promise((resolve) => {
    const probe = createServer().once("error", resolve);
    probe.listen(port, host, () => probe.close(resolve));
  });
}
