import type { MaybePromise } from "@peaches/sandbox";

type Task = () => MaybePromise<void>;

interface Entry {
  readonly task: Task;
  /** A client's message can be held. A round cannot. */
  readonly kind: "message" | "round";
}

/** Runs a room's client messages and rounds one at a time, in order of arrival. */
export class Mailbox {
  private readonly entries: Entry[] = [];
  private runningCount = 0;
  private holdCount = 0;

  constructor(private readonly reportError: (error: unknown) => void) {}

  /** The number of tasks that have not started. */
  get length(): number {
    return this.entries.length;
  }

  get isIdle(): boolean {
    return this.runningCount === 0;
  }

  post(kind: Entry["kind"], task: Task): void {
    this.entries.push({ kind, task });
    this.runNext();
  }

  /** Starts `task` immediately, even during another task. Posted tasks wait until both have finished. */
  async runNow(task: Task): Promise<void> {
    this.runningCount++;
    try {
      await task();
    } catch (error) {
      this.reportError(error);
    }
    this.runningCount--;
    this.runNext();
  }

  /**
   * Holds client messages until `release` settles, while rounds continue. If `task` is given, it then runs
   * with the result, before the held messages.
   */
  async holdMessages<Result>(
    release: Promise<Result>,
    task?: (result: Result) => MaybePromise<void>,
  ): Promise<void> {
    this.holdCount++;
    try {
      const result = await release;
      if (task) this.entries.unshift({ kind: "message", task: () => task(result) });
    } catch (error) {
      this.reportError(error);
    }
    this.holdCount--;
    this.runNext();
  }

  private runNext(): void {
    if (!this.isIdle) return;
    const index = this.entries.findIndex(({ kind }) => kind === "round" || this.holdCount === 0);
    const [entry] = index < 0 ? [] : this.entries.splice(index, 1);
    if (entry) void this.runNow(entry.task);
  }
}
