import { Store } from "@peaches/client/store";
import type { FileTexts } from "../../user-files/program";
import type { WorkshopLanguageService } from "./language-service";

type Method = Exclude<keyof WorkshopLanguageService, "setTexts">;

export interface LanguageRequest {
  readonly texts: FileTexts;
  readonly method: Method;
  readonly args: readonly unknown[];
}

/**
 * The page's client for the language service. The worker is a large download, so it starts when the editor
 * first gets the focus.
 */
export class LanguageClient {
  readonly isRunning = new Store(false);
  private worker: Worker | undefined;
  /** The worker responds in request order. */
  private readonly pendingResolvers: ((result: unknown) => void)[] = [];

  constructor(private readonly getTexts: () => FileTexts) {}

  start(): void {
    if (this.worker) return;
    this.worker = new Worker(new URL("./types-worker.ts", import.meta.url), { type: "module" });
    this.worker.onmessage = ({ data }) => this.pendingResolvers.shift()?.(data);
    // If the worker fails to load, it is started again at the editor's next focus.
    this.worker.onerror = () => this.stop();
    this.isRunning.set(true);
  }

  stop(): void {
    this.worker?.terminate();
    this.worker = undefined;
    for (const resolve of this.pendingResolvers.splice(0)) resolve(undefined);
    this.isRunning.set(false);
  }

  /** Calls `method` on the current file texts. Resolves to undefined while the worker is stopped. */
  async call<Name extends Method>(
    method: Name,
    ...args: Parameters<WorkshopLanguageService[Name]>
  ): Promise<ReturnType<WorkshopLanguageService[Name]> | undefined> {
    if (!this.worker) return undefined;
    this.worker.postMessage({ texts: this.getTexts(), method, args } satisfies LanguageRequest);
    return (await new Promise<unknown>((resolve) => this.pendingResolvers.push(resolve))) as ReturnType<
      WorkshopLanguageService[Name]
    >;
  }
}
