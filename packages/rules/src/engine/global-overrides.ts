// Temporary overrides of `Math.random` and `console.log`, for while a user's class runs.
import { Random, type RandomState, type Seed } from "../random";
import type { ClassRegistry } from "./class-registry";

const { Math: mathObject, console: consoleObject } = globalThis as unknown as {
  Math: { random: () => number };
  console: { log: (...values: unknown[]) => void };
};

/** A generator that is created, and saved, only after its first draw. */
export class LazyRandom {
  private random: Random | undefined;

  constructor(
    private readonly seed: Seed,
    saved?: RandomState,
  ) {
    this.random = saved && new Random(saved);
  }

  fraction(): number {
    return (this.random ??= Random.fromSeed(this.seed)).fraction();
  }

  save(): RandomState | undefined {
    return this.random?.save();
  }
}

/** If `registry.hasMods`, `Math.random()` draws from `random` while `action` runs. */
export function runWithSeededRandom<Result>(
  registry: Pick<ClassRegistry, "hasMods">,
  random: LazyRandom,
  action: () => Result,
): Result {
  if (!registry.hasMods) return action();
  const original = mathObject.random;
  mathObject.random = () => random.fraction();
  try {
    return action();
  } finally {
    mathObject.random = original;
  }
}

/** Calls `onLog` with the arguments of each `console.log` while `action` runs. The original is called too. */
export function runWithLogListener(onLog: (values: readonly unknown[]) => void, action: () => void): void {
  const original = consoleObject.log;
  consoleObject.log = (...values) => {
    onLog(values);
    original.apply(consoleObject, values);
  };
  try {
    action();
  } finally {
    consoleObject.log = original;
  }
}
