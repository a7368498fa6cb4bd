import MagicString from "magic-string";
import { CompileError } from "./compile-error";
import { instrument } from "./instrument";
import { ModuleSyntax } from "./module-syntax";
import { parseTypeScript } from "./parse";
import { addJavaHint } from "./runtime/hints";
import { type CompiledModule, CONTEXT } from "./runtime/module-format";

/** Both parsers end a message with the line and column. */
const POSITION_SUFFIX = / \(\d+:\d+\)$/;

interface UnlinkedModule extends Omit<CompiledModule, "dependencies"> {
  /** What it imports, each with the line of the import. */
  readonly specifiers: ReadonlyMap<string, number>;
  /** The arguments of its `require` calls, which fail only if they run. */
  readonly optionalSpecifiers: ReadonlySet<string>;
}

/** Compiles TypeScript, JavaScript or, if `name` ends so, JSON. It runs nothing. Throws a CompileError. */
export function compileModule(id: string, name: string, text: string): UnlinkedModule {
  const source = text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
  try {
    const { code, ast } = parseTypeScript(
      /\.json$/i.test(name) ? convertJson(source) : source.replace(/^#!.*/, ""),
    );
    const output = new MagicString(code);
    const syntax = new ModuleSyntax(ast, output);
    const awaitLine = instrument(ast, output, syntax);
    const { specifiers, optionalSpecifiers, bindings, prologue } = syntax;
    const body = `"use strict";${prologue}${output.toString()}`;
    return {
      id,
      name,
      source,
      code: wrapBody(body, bindings, awaitLine !== undefined),
      specifiers,
      optionalSpecifiers,
      awaitLine,
    };
  } catch (error) {
    const { loc, message } = error as Error & { loc?: { line: number } };
    const cause = `SyntaxError: ${message.replace(POSITION_SUFFIX, "")}`;
    throw new CompileError(addJavaHint(cause, source, loc?.line), { id, name }, loc?.line);
  }
}

/** The `code` of a module from a CommonJS script that needs no compiling, such as a bundled package. */
export function wrapCommonJs(script: string): string {
  return wrapBody(script, new Map(), false);
}

/** Imports are variables of the outer function, so the file's own declarations hide them, and no name is changed. */
function wrapBody(body: string, bindings: ReadonlyMap<string, string>, isAsync: boolean): string {
  const variables = [...bindings.keys()].map((name) => `var ${name};`).join("");
  const assignments = [...bindings].map(([name, expression]) => `${name} = ${expression};`).join("");
  const commonJs = `var { require, module } = ${CONTEXT}, { exports } = module;`;
  const evaluate = `${isAsync ? "async " : ""}function () {${body}\n}`;
  return `(function (${CONTEXT}) {${commonJs}${variables}return { bindImports() {${assignments}}, evaluate: ${evaluate} };})`;
}

function convertJson(source: string): string {
  return `module.exports = JSON.parse(${JSON.stringify(JSON.stringify(JSON.parse(source)))});`;
}
