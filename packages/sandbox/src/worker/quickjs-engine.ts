import variant from "@jitl/quickjs-wasmfile-release-sync";
import type { CompiledModule } from "@peaches/compiler/runtime";
import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSContext,
  type QuickJSHandle,
  type VmCallResult,
} from "quickjs-emscripten-core";
import { SANDBOX_LIMITS } from "../limits";
import { describeTimeout } from "../messages/cpu-expiry";
import type { CaughtError } from "../messages/envelope";
import type { GuestProgram } from "../messages/requests";
import { Wasm, type WasmMemory, type WasmModule } from "../messages/web-assembly";
import { type Deadline, isVmTimeout } from "./deadline";
import { PAGE_BYTES, restoreSnapshot, takeSnapshotAfter } from "./memory-snapshot";

/** Holds the guest program's exports in a snapshot. It is deleted before any user's code runs. */
const GUEST_GLOBAL = "guestExports";
/** The WebAssembly module's minimum memory. */
const INITIAL_PAGES = 256;
/** Memory above the limit, so that QuickJS can still build a stack trace. */
const HEADROOM = 1.5;
const STACK_READ_TIMEOUT_MS = 200;

const STACK_OVERFLOW_MESSAGE = "It calls itself without end, or nests too deeply.";
const OUT_OF_MEMORY_MESSAGE = `It needs more than ${SANDBOX_LIMITS.memoryBytes / 2 ** 20} MB of memory.`;

/** An error from inside QuickJS. The engine is unusable afterwards. */
export class GuestError extends Error {
  constructor(readonly caught: CaughtError) {
    super(caught.cause);
  }
}

/** A QuickJS instance that runs the guest program, in its own WebAssembly memory. */
export class QuickJsEngine {
  private isMemoryLimited = true;
  private readonly guestHandle: QuickJSHandle;
  private readonly addModuleHandle: QuickJSHandle;
  private readonly answerHandle: QuickJSHandle;

  private constructor(
    private readonly context: QuickJSContext,
    private readonly memory: WasmMemory,
    private readonly deadline: Deadline,
  ) {
    this.guestHandle = context.getProp(context.global, GUEST_GLOBAL);
    this.unwrapResult(context.evalCode(`delete globalThis.${GUEST_GLOBAL}`));
    this.addModuleHandle = context.getProp(this.guestHandle, "addModule");
    this.answerHandle = context.getProp(this.guestHandle, "answer");
    context.runtime.setInterruptHandler(
      () => deadline.checkExpired() || (this.isMemoryLimited && this.isOverMemoryLimit),
    );
  }

  /** Restores `program.snapshot` or, if there is none, evaluates `program.code` and sets it. */
  static async start(
    wasmModule: WasmModule,
    program: GuestProgram,
    deadline: Deadline,
  ): Promise<QuickJsEngine> {
    const maximum = (SANDBOX_LIMITS.memoryBytes * HEADROOM) / PAGE_BYTES;
    const wasmMemory = new Wasm.Memory({ initial: program.snapshot?.pageCount ?? INITIAL_PAGES, maximum });
    const quickJs = await newQuickJSWASMModuleFromVariant(newVariant(variant, { wasmModule, wasmMemory }));
    // The same allocations in every instance, so the addresses that `context` holds are valid in a snapshot too.
    const context = quickJs.newContext();
    context.runtime.setMaxStackSize(SANDBOX_LIMITS.stackBytes);
    if (program.snapshot) restoreSnapshot(wasmMemory, program.snapshot);
    else {
      const code = `globalThis.${GUEST_GLOBAL} = (() => {${program.code};return guest})()`;
      program.snapshot = takeSnapshotAfter(wasmMemory, () =>
        context.unwrapResult(context.evalCode(code, "peaches")),
      );
    }
    return new QuickJsEngine(context, wasmMemory, deadline);
  }

  /** Passes `listener` to the guest's export `setterName`. No value crosses in either direction when it is called. */
  setListener(setterName: string, listener: () => void): void {
    const { context } = this;
    const handle = context.newFunction("listener", () => void listener());
    context.unwrapResult(context.callMethod(this.guestHandle, setterName, [handle]));
  }

  addModule({ code, ...module }: CompiledModule, scriptName: string): void {
    const { context } = this;
    const factory = this.unwrapResult(context.evalCode(code, scriptName, { type: "global" }));
    const json = context.newString(JSON.stringify({ ...module, source: "", code: "" }));
    this.unwrapResult(context.callFunction(this.addModuleHandle, context.undefined, json, factory));
  }

  answer(request: string): string {
    const { context } = this;
    return context
      .newString(request)
      .consume((text) => this.unwrapResult(context.callFunction(this.answerHandle, context.undefined, text)))
      .consume((reply) => context.getString(reply));
  }

  /** Every job that may run a mod's code must use this. Throws a GuestError if it exceeds a limit. */
  runWithLimits<Result>(limitMs: number, job: () => Result): Result {
    const { deadline } = this;
    try {
      return deadline.run(limitMs, job);
    } catch (error) {
      const timeoutMessage = describeTimeout(limitMs);
      if (error instanceof GuestError) {
        const cause = this.isOverMemoryLimit
          ? OUT_OF_MEMORY_MESSAGE
          : deadline.checkExpired()
            ? timeoutMessage
            : error.caught.cause;
        throw new GuestError({ ...error.caught, cause });
      }
      if (isVmTimeout(error))
        throw new GuestError({
          cause: timeoutMessage,
          stack: deadline.isStalled ? this.readStaleStack() : "",
        });
      throw error instanceof RangeError
        ? new GuestError({ cause: STACK_OVERFLOW_MESSAGE, stack: this.readStaleStack() })
        : error;
    }
  }

  /** Replaces QuickJS's internal errors with messages for the mod's author. */
  translateError(cause: string): string {
    if (this.isOverMemoryLimit || cause === "InternalError: out of memory") return OUT_OF_MEMORY_MESSAGE;
    return cause === "InternalError: stack overflow" ? STACK_OVERFLOW_MESSAGE : cause;
  }

  get memoryBytes(): number {
    return this.memory.buffer.byteLength;
  }

  private get isOverMemoryLimit(): boolean {
    return this.memoryBytes > SANDBOX_LIMITS.memoryBytes;
  }

  /**
   * V8 unwinds QuickJS without updating its frames, so a new error's stack still includes those that were
   * running.
   */
  private readStaleStack(): string {
    const { context } = this;
    this.isMemoryLimited = false;
    try {
      return this.deadline.run(STACK_READ_TIMEOUT_MS, () =>
        context.getString(this.unwrapResult(context.evalCode("new Error().stack"))),
      );
    } catch {
      return "";
    }
  }

  private unwrapResult({
    value,
    error,
  }: VmCallResult<QuickJSHandle> & { value?: QuickJSHandle }): QuickJSHandle {
    if (!error) return value;
    const { context } = this;
    const readField = (name: string): string => context.getString(context.getProp(error, name));
    throw new GuestError({
      cause: `${readField("name")}: ${readField("message")}`,
      stack: readField("stack"),
    });
  }
}
