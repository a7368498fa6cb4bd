import { type ChildProcess, spawn, type SpawnOptions } from "node:child_process";
import { randomInt } from "node:crypto";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:net";
import { delimiter, join } from "node:path";
import { waitUntil } from "../wait-until";

export const LOOPBACK = "127.0.0.1";
/** Below the ephemeral range, whose ports could be taken while a service is down. */
const PORT_RANGE = [20_000, 32_000] as const;
const allocatedPorts = new Set<number>();

export async function allocatePort(): Promise<number> {
  for (;;) {
    const port = randomInt(...PORT_RANGE);
    if (allocatedPorts.has(port)) continue;
    allocatedPorts.add(port);
    const isFree = await new Promise((resolve) => {
      const probe = createServer().once("error", () => resolve(false));
      probe.listen(port, LOOPBACK, () => probe.close(() => resolve(true)));
    });
    if (isFree) return port;
  }
}

/** Searches the PATH, and then `directories`. */
export function findProgram(name: string, ...directories: string[]): string {
  const paths = [...(process.env.PATH ?? "").split(delimiter), ...directories].map((directory) =>
    join(directory, name),
  );
  const found = paths.find((path) => existsSync(path));
  if (!found)
    throw new Error(
      `${name} is not installed. On Debian: apt-get install postgresql redis-server nginx caddy pgbouncer`,
    );
  return found;
}

interface DaemonOptions extends SpawnOptions {
  /** Matches its output once it is listening. */
  readonly ready: RegExp;
  /** The signal that stops it without waiting for its clients. */
  readonly stopSignal: NodeJS.Signals;
}

/** A server program, run as a child of the tests. It can be stopped and started again. */
export class Daemon {
  private child: ChildProcess | undefined;

  constructor(
    private readonly program: string,
    private readonly flags: readonly string[],
    private readonly options: DaemonOptions,
  ) {}

  /** Does nothing if it is running. */
  async start(): Promise<void> {
    if (this.child) return;
    const { ready, stopSignal, ...options } = this.options;
    const child = spawn(this.program, this.flags, { ...options, stdio: ["ignore", "pipe", "pipe"] });
    this.child = child;
    let output = "";
    for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (output += text));
    const stopOrphan = () => child.kill(stopSignal);
    process.once("exit", stopOrphan);
    child.once("close", () => {
      this.child = undefined;
      process.off("exit", stopOrphan);
    });
    await waitUntil(() => ready.test(output) || !this.child, 45_000);
    if (!ready.test(output)) throw new Error(`${this.program} did not start: ${output}`);
  }

  signal(signal: NodeJS.Signals): void {
    this.child?.kill(signal);
  }

  async stop(): Promise<void> {
    if (!this.child) return;
    const closed = once(this.child, "close");
    this.signal("SIGCONT");
    this.signal(this.options.stopSignal);
    await closed;
  }
}
