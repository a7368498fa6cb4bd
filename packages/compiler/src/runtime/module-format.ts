export const LIBRARY = "peaches-adventure";

/** The name under which compiled code knows its `ModuleContext`. */
export const CONTEXT = "$peaches";

/** One file, as plain data. */
export interface CompiledModule {
  /** A linker evaluates each `id` once. */
  readonly id: string;
  /** For messages. */
  readonly name: string;
  /** Empty for an installed package, which no error is attributed to. */
  readonly source: string;
  /** A script whose value is a `ModuleFactory`. Line n of it is line n of `source`, so a stack needs no mapping. */
  readonly code: string;
  /** The `id` that each specifier resolves to. Any other specifier is the host's to provide. */
  readonly dependencies: Readonly<Record<string, string>>;
  /** The line of its first top-level `await`. */
  readonly awaitLine?: number;
}

export interface CompiledProgram {
  /** The `id` of the first of `modules`. */
  readonly entry: string;
  readonly modules: readonly CompiledModule[];
}

/** What compiled code calls. */
export interface ModuleContext {
  readonly meta: object;
  readonly module: { exports: unknown };
  require(specifier: string): unknown;
  importDynamically(specifier: string): Promise<unknown>;
  /** `name` is `*` for the whole namespace. */
  getImport(specifier: string, name: string): unknown;
  checkImport(specifier: string, name: string): void;
  defineExports(getters: Readonly<Record<string, () => unknown>>, starSpecifiers: readonly string[]): void;
  /** Copies every module's imports from their exporters again, and returns `value`. */
  updateBindings<Value>(value?: Value): Value | undefined;
  /** Does nothing. QuickJS records the line of a call, and not that of a loop or a destructuring. */
  markLine(): void;
  recordThrow(thrown: unknown): unknown;
  checkItem(item: unknown): unknown;
}

export type ModuleFactory = (context: ModuleContext) => {
  bindImports(): void;
  evaluate(): void | Promise<void>;
};

/** For the workshop and a room, which have no installed packages. */
export function describeUnavailableImport(specifier: string): string {
  return `It imports "${specifier}", but only "${LIBRARY}" and your own files are here.`;
}
