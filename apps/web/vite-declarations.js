import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { CONSOLE_METHODS } from "../../packages/compiler/src/runtime/console.ts";

const BUILT_DECLARATIONS_URL = new URL("../../dist/index.d.ts", import.meta.url);
const LIB_REFERENCE_PATTERN = /^\/\/\/ <reference lib="(.+)" \/>/gm;
/** The only global that the user's code has beyond ECMAScript. */
const CONSOLE_DECLARATION = `declare const console: Record<${CONSOLE_METHODS.map((name) => `"${name}"`).join(" | ")}, (...values: unknown[]) => void>;`;

/** The default export of each virtual module, as a function of the library's declarations. */
const MODULES = new Map([
  // The declaration files against which the workshop checks types, by path.
  ["virtual:declarations", collectDeclarations],
  [
    "virtual:reference",
    async (library) => (await import("../../scripts/reference.js")).createReference(library),
  ],
]);

/** Provides `MODULES`. */
export function createDeclarationsPlugin() {
  return {
    name: "declarations",
    resolveId: (id) => (MODULES.has(id) ? `\0${id}` : undefined),
    async load(id) {
      const createValue = id.startsWith("\0") && MODULES.get(id.slice(1));
      if (!createValue) return undefined;
      // Reuse the build's output, which takes seconds to generate. In development it could be stale.
      const isBuilt = this.environment.mode === "build" && existsSync(BUILT_DECLARATIONS_URL);
      const library = isBuilt
        ? readFileSync(BUILT_DECLARATIONS_URL, "utf8")
        : (await import("../../scripts/declarations.js")).libraryDeclarations();
      return `export default ${JSON.stringify(await createValue(library))};`;
    },
  };
}

export function collectDeclarations(library) {
  const { resolve } = createRequire(import.meta.url);
  const texts = {
    "/console.d.ts": CONSOLE_DECLARATION,
    "/node_modules/peaches-adventure/index.d.ts": library,
  };
  const libs = new Set(["es2025"]);
  for (const lib of libs) {
    const text = readFileSync(resolve(`typescript/lib/lib.${lib}.d.ts`), "utf8");
    for (const [, referencedLib] of text.matchAll(LIB_REFERENCE_PATTERN)) libs.add(referencedLib);
    texts[`/lib.${lib}.d.ts`] = text.replace(LIB_REFERENCE_PATTERN, "");
  }
  return texts;
}
