import { Droppy, Location, Player, TurnInterrupt } from "@peaches/rules";
import type { CallListener, TracedMethod } from "../sandbox/call-tracer";
import type { FieldFormatter } from "./field-formatter";
import type { RecordedCall } from "./inspection";

/** The engine calls these whenever it draws or saves the game. They and the calls inside them are not listed. */
const UNLISTED_METHODS: ReadonlySet<string> = new Set([
  "refuseEntryTo",
  "refuseTaking",
  "extraActions",
  "extraActionsFor",
  "shownCounter",
  "shownCounters",
  "notesFor",
  "saveMemory",
  "toString",
]);
/** For one method of one object in one step. A pile changes hands by one call for each peach. */
const MAX_LISTED_CALLS = { perPeach: 1, other: 4 } as const;
const MAX_ARGUMENT_LENGTH = 60;
const MAX_ARGUMENT_COUNT = 6;

interface RunningCall {
  readonly receiver: object;
  readonly method: TracedMethod;
}

export interface ReceivedCalls {
  readonly calls: RecordedCall[];
  readonly callsByMethod: Map<TracedMethod, RecordedCall[]>;
}

/** Collects the calls on locations, players and Droppy boards during one step. */
export class StepCalls implements CallListener {
  /** The position that the current step leads to. */
  position = 0;
  private byReceiver = new Map<object, ReceivedCalls>();
  private readonly stack: RunningCall[] = [];
  private isMuted = false;

  constructor(private readonly formatter: FieldFormatter) {}

  /** Returns the calls by receiver, and begins the next step. */
  endStep(): ReadonlyMap<object, ReceivedCalls> {
    const { byReceiver } = this;
    this.byReceiver = new Map();
    this.position++;
    return byReceiver;
  }

  handleCall(receiver: unknown, method: TracedMethod, args: readonly unknown[], run: () => unknown): unknown {
    if (this.isMuted || !isGameObject(receiver)) return run();
    const call = UNLISTED_METHODS.has(method.name) ? undefined : this.addCall(receiver, method, args);
    this.isMuted = UNLISTED_METHODS.has(method.name);
    if (call) this.stack.push({ receiver, method });
    try {
      const result = run();
      if (call && result !== undefined) call.result = this.formatter.format(result, MAX_ARGUMENT_LENGTH);
      return result;
    } catch (error) {
      if (call && !(error instanceof TurnInterrupt)) call.hasThrown = true;
      throw error;
    } finally {
      this.isMuted = false;
      if (call) this.stack.pop();
    }
  }

  /** Returns undefined if the call is not listed. */
  private addCall(
    receiver: object,
    method: TracedMethod,
    args: readonly unknown[],
  ): RecordedCall | undefined {
    const outer = this.stack.at(-1);
    const isSuper =
      outer?.receiver === receiver && outer.method !== method && outer.method.name === method.name;
    if (isSuper && !outer.method.definition) return undefined;
    let received = this.byReceiver.get(receiver);
    if (!received) this.byReceiver.set(receiver, (received = { calls: [], callsByMethod: new Map() }));
    const earlierCalls = received.callsByMethod.get(method) ?? [];
    const lastCall = earlierCalls.at(-1);
    const isPerPeach = method.name === "addPeach" || method.name === "getPeach";
    if (lastCall && earlierCalls.length >= MAX_LISTED_CALLS[isPerPeach ? "perPeach" : "other"]) {
      lastCall.omittedCount = (lastCall.omittedCount ?? 0) + 1;
      return undefined;
    }
    const call: RecordedCall = {
      position: this.position,
      text: `${isSuper ? "super." : ""}${method.name}(${this.formatArguments(method, args)})`,
      definition: method.definition,
      depth: this.stack.filter((running) => running.receiver === receiver).length,
    };
    received.calls.push(call);
    received.callsByMethod.set(method, [...earlierCalls, call]);
    return call;
  }

  private formatArguments({ name }: TracedMethod, args: readonly unknown[]): string {
    // The second argument of `interact` is the engine's own record of the meeting.
    const count = name === "interact" ? 1 : args.findLastIndex((value) => value !== undefined) + 1;
    return args
      .slice(0, Math.min(count, MAX_ARGUMENT_COUNT))
      .map((value) => this.formatter.format(value, MAX_ARGUMENT_LENGTH))
      .join(", ");
  }
}

function isGameObject(value: unknown): value is object {
  return value instanceof Player || value instanceof Location || value instanceof Droppy;
}
