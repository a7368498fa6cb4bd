import { type ChildProcess, execFile, spawn } from "node:child_process";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

const BUILD_SCRIPT = fileURLToPath(new URL("../../../../scripts/build-test-command.js", import.meta.url));
const READY = /ready at (http:\S+)/;

export interface ProcessOptions {
  /** Defaults to any free port. A restart keeps the port. */
  readonly port?: number;
  /** Defaults to a temporary directory that `dispose` deletes. */
  readonly dataDirectory?: string;
  /** More flags for `peaches serve`. */
  readonly flags?: readonly string[];
  readonly env?: Readonly<Record<string, string>>;
  /** A built `peaches` to run, with its client. The default is `buildTestCommand`'s, which serves no pages. */
  readonly command?: string;
}

let testCommand: Promise<string> | undefined;

/** Returns the path of `peaches`, bundled from source so that tests need no full build. */
export function buildTestCommand(): Promise<string> {
  return (testCommand ??= promisify(execFile)(process.execPath, [BUILD_SCRIPT]).then(({ stdout }) =>
    stdout.trim(),
  ));
}

/** The real `peaches serve` in a process of its own, on loopback. Call `dispose` when done. */
export class ServerProcess {
  /** All that it has written to standard output and error, over every run. */
  log = "";
  url = "";
  readonly dataDirectory: string;
  private child: ChildProcess | undefined;
  private exitCode: Promise<number | null> = Promise.resolve(null);

  private constructor(
    /** The bundled `peaches`, for running its other commands with Node. */
    readonly command: string,
    readonly tempDirectory: string,
    private readonly options: ProcessOptions,
  ) {
    this.dataDirectory = options.dataDirectory ?? join(tempDirectory, "data");
  }

  /** Waits until it is ready. If it exits first, the error holds its log. */
  static async start(options: ProcessOptions = {}): Promise<ServerProcess> {
    const command = options.command ?? (await buildTestCommand());
    const server = new ServerProcess(command, await mkdtemp(join(tmpdir(), "peaches-server-")), options);
    try {
      await server.restart();
      return server;
    } catch (error) {
      await server.dispose();
      throw error;
    }
  }

  get port(): number {
    return this.url ? Number(new URL(this.url).port) : (this.options.port ?? 0);
  }

  get pid(): number | undefined {
    return this.child?.pid;
  }

  /** Starts it again on the same port and data, first stopping it gracefully if it is running. */
  async restart(): Promise<void> {
    await this.stop();
    const { flags = [], env } = this.options;
    const addressFlags = ["--host", "127.0.0.1", "--port", String(this.port), "--data", this.dataDirectory];
    const child = spawn(process.execPath, [this.command, "serve", ...addressFlags, ...flags], {
      env: { ...process.env, ...env },
      stdio: ["ignore", "pipe", "pipe"],
    });
    this.child = child;
    this.exitCode = new Promise((resolve) => child.once("close", resolve));
    const killOrphan = (): boolean => child.kill("SIGKILL");
    process.once("exit", killOrphan);
    const logStart = this.log.length;
    this.url = await new Promise<string>((resolve, reject) => {
      for (const stream of [child.stdout, child.stderr]) {
        stream.setEncoding("utf8").on("data", (text: string) => {
          this.log += text;
          const [, url] = READY.exec(this.log.slice(logStart)) ?? [];
          if (url) resolve(url);
        });
      }
      child.once("error", reject).once("close", (code) => {
        this.child = undefined;
        process.off("exit", killOrphan);
        reject(new Error(`The server exited with ${code}: ${this.log.slice(logStart)}`));
      });
    });
  }

  /** Sends SIGTERM, and returns the exit code. */
  stop(): Promise<number | null> {
    return this.signal("SIGTERM");
  }

  /** `kill -9`. */
  async kill(): Promise<void> {
    await this.signal("SIGKILL");
  }

  /** Sends SIGSTOP: the process keeps its connections and does nothing, as on a stalled machine. */
  freeze(): void {
    this.child?.kill("SIGSTOP");
  }

  thaw(): void {
    this.child?.kill("SIGCONT");
  }

  async dispose(): Promise<void> {
    await this.kill();
    await rm(this.tempDirectory, { recursive: true, force: true });
  }

  /** Sends `signal`, and returns the exit code. */
  async signal(signal: NodeJS.Signals): Promise<number | null> {
    if (!this.child) return null;
    this.child.kill(signal);
    return this.exitCode;
  }
}
