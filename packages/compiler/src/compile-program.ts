import { CompileError } from "./compile-error";
import { compileModule } from "./compile-module";
import {
  type CompiledModule,
  type CompiledProgram,
  describeUnavailableImport,
  LIBRARY,
} from "./runtime/module-format";

const RELATIVE_SPECIFIER = /^\.\.?(\/|$)/;
const IMPLIED_SUFFIXES = [".ts", ".js", ".json", "/index.ts", "/index.js"];

/** Where a program's files come from. */
export interface SourceHost {
  /** The `id` of the file at `path`, which is relative to the file `importerId`, if there is one. `line` is that of the import. */
  findFile(path: string, importerId: string, line?: number): string | undefined;
  readFile(id: string): { readonly name: string; readonly text: string };
  /**
   * Only the cli provides it. Returns the `id` of a module that the host adds itself, or undefined for one
   * that `LinkerHost.requireExternal` provides. Such a host also allows a top-level `await`.
   */
  resolvePackage?(specifier: string, importerId: string, line: number | undefined): string | undefined;
}

/** Compiles the file `entry` and every file that it imports. Throws a CompileError. */
export function compileProgram(entry: string, host: SourceHost): CompiledProgram {
  const modules: CompiledModule[] = [];
  const ids = new Set([entry]);
  for (const id of ids) {
    const { name, text } = host.readFile(id);
    const { specifiers, optionalSpecifiers, ...module } = compileModule(id, name, text);
    const fail = (message: string, line: number | undefined): never => {
      throw new CompileError(message, { id, name }, line);
    };
    if (module.awaitLine && !host.resolvePackage)
      fail(
        "SyntaxError: Only the peaches command can run an await that is outside a function.",
        module.awaitLine,
      );
    const dependencies = new Map<string, string>();
    for (const specifier of new Set([...specifiers.keys(), ...optionalSpecifiers])) {
      if (specifier === LIBRARY) continue;
      const line = specifiers.get(specifier);
      const isRelative = RELATIVE_SPECIFIER.test(specifier);
      const dependency = isRelative
        ? resolveRelative(specifier, id, host, line)
        : host.resolvePackage?.(specifier, id, line);
      if (dependency !== undefined) dependencies.set(specifier, dependency);
      if (isRelative && dependency !== undefined) ids.add(dependency);
      else if (line && isRelative)
        fail(`It imports "${specifier}", but there is no ${getExpectedName(specifier)}.`, line);
      else if (line && !host.resolvePackage) fail(describeUnavailableImport(specifier), line);
    }
    modules.push({ ...module, dependencies: Object.fromEntries(dependencies) });
  }
  return { entry, modules };
}

/** `./traps`, `./traps.ts` and `./traps.js` all find `traps.ts`. */
function resolveRelative(
  specifier: string,
  importerId: string,
  host: SourceHost,
  line?: number,
): string | undefined {
  const paths = [
    specifier,
    specifier.replace(/\.([cm]?)js$/, ".$1ts"),
    ...IMPLIED_SUFFIXES.map((suffix) => specifier + suffix),
  ];
  for (const path of paths) {
    const id = host.findFile(path, importerId, line);
    if (id !== undefined) return id;
  }
  return undefined;
}

function getExpectedName(specifier: string): string {
  const path = specifier.replace(/^\.\//, "");
  return /\.json$/.test(path) ? path : `${path.replace(/\.[jt]s$/, "")}.ts`;
}

/** Files that are all in one directory, by name. A file's name is its `id`. */
export function createMemoryHost(texts: Readonly<Record<string, string>>): SourceHost {
  return {
    findFile(path) {
      const name = path.replace(/^\.\//, "");
      return Object.hasOwn(texts, name) ? name : undefined;
    },
    readFile: (name) => ({ name, text: texts[name] ?? "" }),
  };
}

/**
 * The ids of the files that `entry` imports, directly or not. Missing files and syntax errors are ignored.
 */
export function listImportedFiles(entry: string, host: SourceHost): string[] {
  const ids = new Set([entry]);
  for (const id of ids) {
    const { name, text } = host.readFile(id);
    try {
      const { specifiers, optionalSpecifiers } = compileModule(id, name, text);
      for (const specifier of [...specifiers.keys(), ...optionalSpecifiers])
        if (RELATIVE_SPECIFIER.test(specifier)) ids.add(resolveRelative(specifier, id, host) ?? entry);
    } catch (error) {
      if (!(error instanceof CompileError)) throw error;
    }
  }
  return [...ids].slice(1);
}
