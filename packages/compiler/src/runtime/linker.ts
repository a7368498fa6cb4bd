import {
  type CompiledModule,
  type CompiledProgram,
  type ModuleContext,
  type ModuleFactory,
  describeUnavailableImport,
  LIBRARY,
} from "./module-format";
import { recordThrow } from "./stack";

export type Namespace = Record<string, unknown>;

export interface LinkerHost {
  /** Evaluates `module.code`. */
  loadScript(module: CompiledModule): ModuleFactory;
  /** The library, or whatever else is not among a module's `dependencies`. Throws if there is no such thing. */
  requireExternal(specifier: string, importer: CompiledModule): unknown;
  /** The value of `import.meta`. */
  getMeta?(module: CompiledModule): object;
}

/** Creates the `requireExternal` of a host that provides only `library`. */
export function createLibraryResolver(library: object): LinkerHost["requireExternal"] {
  // A bundler renames classes, and `console.log` shows their names.
  for (const [name, value] of Object.entries(library))
    if (typeof value === "function") Reflect.defineProperty(value, "name", { value: name });
  return (specifier) => {
    if (specifier === LIBRARY) return library;
    throw new Error(describeUnavailableImport(specifier));
  };
}

const ITEM_IS_STRING =
  'An item is a string such as "eggs food". Import parseItem, and read parseItem(item).type or parseItem(item).description.';

/** Evaluates modules, each once and after those that it imports. */
export class Linker {
  private readonly namespaces = new Map<string, Namespace>();
  /** The ids of the modules whose exports are all defined. In an import cycle, a dependency may not be one yet. */
  private readonly evaluatedIds = new Set<string>();
  private readonly binders: (() => void)[] = [];

  constructor(private readonly host: LinkerHost) {}

  /** Returns the entry's exports. No module may have a top-level `await`. */
  load(program: CompiledProgram): Namespace {
    Array.from(this.evaluate(program, program.entry));
    return this.getNamespace(program.entry);
  }

  async loadAsync(program: CompiledProgram): Promise<Namespace> {
    for (const completion of this.evaluate(program, program.entry)) if (completion) await completion;
    return this.getNamespace(program.entry);
  }

  getNamespace(id: string): Namespace {
    return this.namespaces.get(id) ?? {};
  }

  private *evaluate(program: CompiledProgram, id: string): Generator<void | Promise<void>> {
    const module = program.modules.find((each) => each.id === id);
    if (!module || this.namespaces.has(id)) return;
    const namespace = Object.create(null) as Namespace;
    this.namespaces.set(id, namespace);
    for (const dependency of Object.values(module.dependencies)) yield* this.evaluate(program, dependency);
    const context = this.createContext(module, namespace);
    const { bindImports, evaluate } = this.host.loadScript(module)(context);
    this.binders.push(bindImports);
    bindImports();
    yield evaluate();
    if (!(ES_MODULE in namespace)) Object.assign(namespace, toNamespace(context.module.exports));
    this.evaluatedIds.add(id);
    context.updateBindings();
  }

  private createContext(module: CompiledModule, namespace: Namespace): ModuleContext {
    const { host, evaluatedIds, binders } = this;
    const dependencies = new Map(Object.entries(module.dependencies));
    const externals = new Map<string, Namespace>();
    const importNamespace = (specifier: string): Namespace => {
      const id = dependencies.get(specifier);
      if (id !== undefined) return this.getNamespace(id);
      const external = externals.get(specifier) ?? toNamespace(host.requireExternal(specifier, module));
      externals.set(specifier, external);
      return external;
    };
    return {
      meta: host.getMeta?.(module) ?? {},
      module: { exports: {} },
      require(specifier) {
        if (!dependencies.has(specifier)) return host.requireExternal(specifier, module);
        const imported = importNamespace(specifier);
        return ES_MODULE in imported ? imported : imported.default;
      },
      importDynamically: async (specifier) => importNamespace(specifier),
      getImport(specifier, name) {
        try {
          return name === "*" ? importNamespace(specifier) : importNamespace(specifier)[name];
        } catch {
          // In an import cycle it is not initialized yet, and is bound again later. `checkImport` reports the rest.
          return undefined;
        }
      },
      checkImport(specifier, name) {
        const [imported, id] = [importNamespace(specifier), dependencies.get(specifier)];
        if (name === "*" || name in imported || (id !== undefined && !evaluatedIds.has(id))) return;
        throw new SyntaxError(describeMissingExport(specifier, name, Object.keys(imported)));
      },
      defineExports(ownGetters, starSpecifiers) {
        const getters = new Map(Object.entries(ownGetters));
        for (const imported of starSpecifiers.map(importNamespace))
          for (const name of Object.keys(imported))
            if (name !== "default" && !getters.has(name)) getters.set(name, () => imported[name]);
        Object.defineProperty(namespace, ES_MODULE, { value: true });
        for (const name of [...getters.keys()].sort())
          Object.defineProperty(namespace, name, { enumerable: true, get: getters.get(name) });
      },
      updateBindings(value) {
        for (const bindImports of binders) bindImports();
        return value;
      },
      markLine: () => undefined,
      recordThrow,
      checkItem(item) {
        if (typeof item === "string") throw new TypeError(ITEM_IS_STRING);
        return item;
      },
    };
  }
}

const ES_MODULE = "__esModule";

/** What `import` sees of a CommonJS module's `exports`. */
function toNamespace(exports: unknown): Namespace {
  const isPlain = typeof exports === "function" || (typeof exports === "object" && !Array.isArray(exports));
  return { default: exports, ...(isPlain ? exports : undefined) };
}

function describeMissingExport(specifier: string, name: string, exportNames: readonly string[]): string {
  if (name === "default")
    return `"${specifier}" has no default export. Write the name in braces: import { … }.`;
  const similarName = exportNames.find((each) => each.toLowerCase() === name.toLowerCase());
  return `"${specifier}" exports nothing named ${name}.${similarName ? ` Write ${similarName}.` : ""}`;
}
