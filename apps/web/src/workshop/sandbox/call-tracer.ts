import type { SourceLine } from "../inspector/inspection";
import type { CallSite } from "./messages";

/** A loop that calls the user's own methods must not flood the page with messages. */
const MAX_REPORTS_PER_CALL = 200;

type Method = (this: unknown, ...args: unknown[]) => unknown;

/** The provided methods by their wrappers, so that tracing one again replaces its wrapper. */
const originalMethods = new WeakMap<Method, Method>();

export interface TracedMethod {
  readonly name: string;
  /** Undefined for a provided class's method. */
  readonly definition: SourceLine | undefined;
}

export interface CallListener {
  /** Must return `run()`, which performs the call. */
  handleCall(receiver: unknown, method: TracedMethod, args: readonly unknown[], run: () => unknown): unknown;
}

type DefinitionFinder = (Class: unknown, method?: unknown) => SourceLine | undefined;

/**
 * Reports which user method is running, since a blocked worker cannot be queried. It also passes each call to
 * `listener`.
 */
export class CallTracer {
  listener: CallListener | undefined;
  private readonly methodsByWrapper = new WeakMap<object, TracedMethod>();
  private readonly callStack: CallSite[] = [];
  /** Prototypes that are already wrapped, or must not be. */
  private readonly visitedPrototypes = new Set<unknown>([Object.prototype]);
  private lastReported: CallSite | undefined;
  private reportsLeft = 0;
  /**
   * After the report limit is reached: the minimum stack depth since then, which is that of the call with the
   * loop.
   */
  private minDepth = Infinity;

  constructor(
    private readonly report: (callSite: CallSite) => void,
    excludedClasses: readonly unknown[],
    private readonly findDefinition: DefinitionFinder,
  ) {
    for (const Class of excludedClasses)
      for (const prototype of getPrototypeChain(Class)) this.visitedPrototypes.add(prototype);
  }

  enter(callSite: CallSite): void {
    if (callSite !== this.lastReported) this.report((this.lastReported = callSite));
  }

  /** Wraps the methods and getters of a class, of its parents and of its bot. */
  trace(file: string, Class: unknown): void {
    for (const prototype of [Class, Reflect.get(Object(Class), "bot")].flatMap(getPrototypeChain)) {
      if (this.visitedPrototypes.has(prototype)) continue;
      this.visitedPrototypes.add(prototype);
      for (const [name, member] of Object.entries(Object.getOwnPropertyDescriptors(prototype))) {
        const part = member.get ? "get" : "value";
        const method: unknown = member[part];
        // The library rejects an async method, and could not detect one behind a wrapper.
        if (name === "constructor" || typeof method !== "function" || method.constructor !== Function)
          continue;
        const definition = this.findDefinition(prototype.constructor, method) ?? { file };
        const callSite = { file, member: [prototype.constructor.name, name].filter(Boolean).join(".") };
        const reporting = this.wrap(method as Method, callSite);
        Object.defineProperty(prototype, name, {
          ...member,
          [part]: member.get ? reporting : this.observe(reporting, { name, definition }),
        });
      }
    }
  }

  /** Passes the calls of these methods of a provided class to `listener` too. */
  traceProvided({ prototype }: { readonly prototype: object }, names: readonly string[]): void {
    for (const name of names) {
      const method = Object.getOwnPropertyDescriptor(prototype, name)?.value as Method | undefined;
      if (!method) continue;
      const original = originalMethods.get(method) ?? method;
      const wrapper = this.observe(original, { name, definition: undefined });
      originalMethods.set(wrapper, original);
      Reflect.set(prototype, name, wrapper);
    }
  }

  /** Finds where a user's class defines the method `name` that `instance` has. */
  findMethodDefinition(instance: object, name: string): SourceLine | undefined {
    return getPrototypeChain(instance.constructor)
      .map((prototype) => this.methodsByWrapper.get(Object.getOwnPropertyDescriptor(prototype, name)?.value))
      .find((method) => method !== undefined)?.definition;
  }

  private observe(method: Method, traced: TracedMethod): Method {
    const getListener = (): CallListener | undefined => this.listener;
    function wrapper(this: unknown, ...args: unknown[]): unknown {
      const listener = getListener();
      return listener
        ? listener.handleCall(this, traced, args, () => method.apply(this, args))
        : method.apply(this, args);
    }
    this.methodsByWrapper.set(wrapper, traced);
    return copyLength(method, wrapper);
  }

  private wrap(method: Method, callSite: CallSite): Method {
    const { callStack } = this;
    const reportCurrentCall = (): void => this.reportCurrentCall();
    const resetLimits = (): void =>
      void ([this.reportsLeft, this.minDepth] = [MAX_REPORTS_PER_CALL, Infinity]);
    return copyLength(method, function (...args) {
      if (callStack.push(callSite) === 1) resetLimits();
      try {
        reportCurrentCall();
        return method.apply(this, args);
      } finally {
        callStack.pop();
        reportCurrentCall();
      }
    });
  }

  private reportCurrentCall(): void {
    const running = this.callStack.at(-1);
    if (!running) return;
    if (this.reportsLeft-- <= 0) {
      if (this.callStack.length >= this.minDepth) return;
      this.minDepth = this.callStack.length;
    }
    this.enter(running);
  }
}

/** The engine tells `play()` from `play(turn)` by its length. */
function copyLength(method: Method, wrapper: Method): Method {
  return Object.defineProperty(wrapper, "length", { value: method.length });
}

function getPrototypeChain(Class: unknown): object[] {
  const prototypes: object[] = [];
  let prototype: object | null | undefined = typeof Class === "function" ? Class.prototype : undefined;
  for (; prototype; prototype = Object.getPrototypeOf(prototype)) prototypes.push(prototype);
  return prototypes;
}
