import {
  type CompiledModule,
  describeCause,
  getStack,
  createLibraryResolver,
  Linker,
  type ModuleFactory,
} from "@peaches/compiler/runtime";
import * as library from "@peaches/library";
import { createModRegistry, type Mod, ModError, withImportedClasses } from "@peaches/library/mods";
import type { ClassRegistry } from "@peaches/rules";
import type { CaughtError } from "../messages/envelope";
import { takeLogs } from "./logs";

const MAX_STACK_LENGTH = 10_000;

/** Loads mods, and records the first error from any of them. */
export class ModLoader {
  /** A mod may catch the error of a mod that it calls, which must still stop the game. */
  private firstError: CaughtError | undefined;
  private readonly modules: CompiledModule[] = [];
  private readonly factories = new Map<string, ModuleFactory>();
  private readonly linker = new Linker({
    loadScript: ({ id }) => this.factories.get(id) as ModuleFactory,
    requireExternal: createLibraryResolver(library),
  });

  add(module: CompiledModule, factory: ModuleFactory): void {
    this.modules.push(module);
    this.factories.set(module.id, factory);
  }

  /**
   * Returns a line of JSON with the logs and the first error, and then the JSON of the reply of `handleRequest`. The
   * first line is empty if it has nothing to report.
   */
  createEnvelope(handleRequest: () => unknown): string {
    let replyJson = "";
    let caught: CaughtError | undefined;
    try {
      const reply = handleRequest();
      replyJson = JSON.stringify(reply ?? null);
      caught = this.firstError;
    } catch (thrown) {
      caught = this.firstError ?? this.describeError(thrown);
    }
    const logs = takeLogs();
    const header = caught || logs.length > 0 ? JSON.stringify({ caught, logs }) : "";
    return `${header}\n${caught ? "" : replyJson}`;
  }

  load(entries: readonly string[]): ClassRegistry {
    const { modules } = this;
    const mods = entries.map((entry) => this.evaluateMod(entry));
    const importedFiles = modules.filter(({ id }) => !entries.includes(id)).map(({ id }) => this.toMod(id));
    return this.recordModError(() =>
      createModRegistry(withImportedClasses(mods, importedFiles), (message, thrown) =>
        this.recordAndThrow(thrown, message),
      ),
    );
  }

  /** Runs `validate`, and records the cause of its `ModError`. */
  recordModError<Result>(validate: () => Result): Result {
    try {
      return validate();
    } catch (thrown) {
      if (!(thrown instanceof ModError)) throw thrown;
      return this.recordAndThrow("cause" in thrown ? thrown.cause : thrown, thrown.message);
    }
  }

  /** A message from the library begins with the name of the responsible file. */
  private describeError(thrown: unknown, message = describeCause(thrown)): CaughtError {
    const sourceModule = this.modules.find(({ name }) => message.startsWith(`${name}: `));
    const stack = thrown instanceof ModError ? "" : getStack(thrown).slice(0, MAX_STACK_LENGTH);
    return sourceModule
      ? { fileId: sourceModule.id, cause: message.slice(`${sourceModule.name}: `.length), stack }
      : { cause: message, stack };
  }

  private recordAndThrow(thrown: unknown, message: string): never {
    this.firstError ??= this.describeError(thrown, message);
    throw thrown;
  }

  evaluateMod(entry: string): Mod {
    try {
      this.linker.load({ entry, modules: this.modules });
      return this.toMod(entry);
    } catch (thrown) {
      return this.recordAndThrow(thrown, `${this.getName(entry)}: ${describeCause(thrown)}`);
    }
  }

  private toMod(id: string): Mod {
    const name = this.getName(id);
    const exports = Object.values(this.linker.getNamespace(id));
    return { name, exports, describeThrow: (thrown) => `${name}: ${describeCause(thrown)}` };
  }

  private getName(id: string): string {
    return this.modules.find((module) => module.id === id)?.name ?? id;
  }
}
