/**
 * Resolves once every promise continuation that needs no I/O or timer has run, before the next event is
 * handled. By then a room has finished its current work, unless that is waiting for a sandbox or a hold.
 */
export async function drainMicrotasks(): Promise<void> {
  // A `nextTick` callback waits for the microtask queue to empty only if a microtask registered it.
  await Promise.resolve();
  await new Promise((resolve) => process.nextTick(resolve));
}
