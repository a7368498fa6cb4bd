import type { RpcResult } from "@peaches/rpc";
import type { Program } from "../../user-files/program";
import type { ClassApi, WorkerApi } from "./messages";
import { takeWorker } from "./spare-worker";
import type { WorkerClient, WorkerListener } from "./worker-client";

/** The page's handle on a user's classes in a worker. Use `getCodeError` on the rejection of a call. */
export class SandboxedClasses {
  private client: WorkerClient | undefined;

  constructor(private readonly listener: WorkerListener) {}

  /** False before `load`, and after a timeout, which terminates the worker. */
  get isOpen(): boolean {
    return this.client?.isOpen ?? false;
  }

  /**
   * Loads `files` in a new worker. Returns those that export a game class. With `onSkip`, a file that fails to load is
   * left out, unless it is the program's entry or has timed out.
   */
  async load(
    program: Program,
    files: readonly string[],
    onSkip?: (error: unknown) => void,
  ): Promise<string[]> {
    this.close();
    const { client, starting } = takeWorker();
    client.listener = this.listener;
    this.client = client;
    await starting;
    const loadedFiles: string[] = [];
    for (const entry of files) {
      try {
        if (await this.call("loadClasses", { entry, texts: program.texts })) loadedFiles.push(entry);
      } catch (error) {
        if (!onSkip || entry === program.entry || !this.isOpen) throw error;
        onSkip(error);
      }
    }
    return loadedFiles;
  }

  call<Method extends keyof ClassApi>(
    method: Method,
    ...args: Parameters<WorkerApi[Method]>
  ): Promise<RpcResult<WorkerApi, Method>> {
    if (!this.client) throw new Error(`SandboxedClasses.load must be called before ${method}.`);
    return this.client.call(method, ...args);
  }

  close(): void {
    this.client?.close();
  }
}
