import { constants, getPriority, setPriority } from "node:os";

/** A thread of normal priority then gets three quarters of a core that the two share. */
const NICENESS_INCREMENT = 5;

/** Lets rooms preempt this thread. Only Linux has a priority for each thread; elsewhere it would be the process's. */
export function lowerThreadPriority(): void {
  if (process.platform !== "linux") return;
  try {
    setPriority(Math.min(getPriority() + NICENESS_INCREMENT, constants.priority.PRIORITY_LOW));
  } catch {
    // A seccomp filter may deny the call. The thread then keeps its priority.
  }
}
