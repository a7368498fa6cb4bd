/** SIGHUP is sent when the terminal closes, and SIGBREAK is Ctrl+Break on Windows. */
const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"] as const;

/** Later signals are ignored, since one Ctrl+C may arrive twice: from the terminal, and again from npm. */
export function waitForStopSignal(): Promise<undefined> {
  return new Promise((resolve) => {
    for (const signal of STOP_SIGNALS) process.on(signal, () => resolve(undefined));
  });
}

/** Like `Promise.all(items.map(mapItem))`, with at most `concurrency` calls pending at a time. */
export async function mapConcurrently<Item, Result>(
  items: readonly Item[],
  concurrency: number,
  mapItem: (item: Item) => Promise<Result>,
): Promise<Result[]> {
  const queue = items.entries();
  const results: Result[] = [];
  async function drainQueue(): Promise<void> {
    for (const [index, item] of queue) results[index] = await mapItem(item);
  }
  await Promise.all(Array.from({ length: concurrency }, drainQueue));
  return results;
}
