import { type ChildProcess, execFile, spawn, type SpawnOptions } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { expect } from "@playwright/test";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

export interface Service {
  readonly url: string;
  stop(): Promise<void>;
}

/** Returns the command's standard output. If the command fails, the error's message includes that output. */
export async function runCommand(cwd: string, command: string, ...args: string[]): Promise<string> {
  const finished = promisify(execFile)(command, args, { cwd, maxBuffer: Infinity });
  return (await finished.catch((error) => Promise.reject(new Error(error.message + error.stdout)))).stdout;
}

/** Starts `command`, and waits until its output matches each of `readyPatterns`. The last one captures the URL. */
export async function startService(
  command: string[],
  options: SpawnOptions,
  ...readyPatterns: RegExp[]
): Promise<Service> {
  const child = spawn(command[0], command.slice(1), options);
  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream?.on("data", (text) => (output += text));
  try {
    for (const pattern of readyPatterns)
      await expect.poll(() => output, { timeout: 60_000 }).toMatch(pattern);
  } catch (error) {
    await stopProcess(child, options);
    throw error;
  }
  return { url: String(readyPatterns.at(-1)?.exec(output)?.[1]), stop: () => stopProcess(child, options) };
}

/** A `detached` child leads a process group, all of which is stopped. */
async function stopProcess(child: ChildProcess, { detached }: SpawnOptions) {
  if (child.pid === undefined || child.exitCode !== null || child.signalCode !== null) return;
  process.kill(detached ? -child.pid : child.pid);
  await once(child, detached ? "close" : "exit");
}

export async function findFreePort(): Promise<number> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as { port: number };
  probe.close();
  return port;
}
