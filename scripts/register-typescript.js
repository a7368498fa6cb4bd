// Lets Node import the workspaces' source, which is written for a bundler. tsx would wrap every closure in a call.
import { existsSync, readFileSync } from "node:fs";
import { registerHooks, setSourceMapsSupport } from "node:module";
import { transformSync } from "esbuild";

/** The reference solutions import the library by its published name. */
const LIBRARY_URL = new URL("../packages/library/src/index.ts", import.meta.url).href;
const SOURCE_PATTERN = /^file:(?!.*\/node_modules\/).*\.(ts|json)(\?|$)/;
const SUFFIXES = [".ts", "/index.ts"];

function resolveSource(specifier, parentUrl) {
  if (specifier === "peaches-adventure") return LIBRARY_URL;
  if (!specifier.startsWith(".")) return undefined;
  const stem = specifier.replace(/\.js$/, "");
  return SUFFIXES.map((suffix) => new URL(stem + suffix, parentUrl)).find(existsSync)?.href;
}

function resolve(specifier, context, nextResolve) {
  const url = SOURCE_PATTERN.test(context.parentURL) && resolveSource(specifier, context.parentURL);
  return nextResolve(url || specifier, context);
}

function load(url, context, nextLoad) {
  const [, loader] = SOURCE_PATTERN.exec(url) ?? [];
  if (!loader) return nextLoad(url, context);
  const { code } = transformSync(readFileSync(new URL(url), "utf8"), {
    ...{ loader, format: "esm", target: "node26" },
    ...{ sourcemap: "inline", sourcesContent: false, sourcefile: url },
  });
  return { format: "module", source: code, shortCircuit: true };
}

setSourceMapsSupport(true);
// Vitest runs this file again before each test file.
globalThis.typeScriptHooks ??= registerHooks({ resolve, load });
