import { getLineInfo, Parser, type Program } from "acorn";
import { transform } from "sucrase";

const NAMESPACE = /(?<!\bdeclare\s+)\b(?:namespace|module)[ \t]+[\w$.]+\s*\{/g;
const VALUE_DECLARATION = /\b(?:const|let|var|function|class|enum)\s+[\w$]/;
const REDECLARATION = /^Identifier '(.+)' has already been declared/;

/** An error with the `loc` that both parsers give theirs. */
function createSyntaxError(message: string, line: number): SyntaxError {
  return Object.assign(new SyntaxError(message), { loc: { line } });
}

/** Removes the types from `source`, leaving every line where it is, and parses the result. */
export function parseTypeScript(source: string): { readonly code: string; readonly ast: Program } {
  const { code } = transform(source, { transforms: ["typescript"], disableESTransforms: true });
  checkNamespaces(source, code);
  const redeclarations: { message: string; name: string; offset: number }[] = [];
  class ModuleParser extends Parser {
    raiseRecoverable(offset: number, message: string): void {
      const name = REDECLARATION.exec(message)?.[1];
      if (!name) throw createSyntaxError(message, getLineInfo(code, offset).line);
      redeclarations.push({ message, name, offset });
    }
  }
  // The latest edition that QuickJS runs.
  const ast = ModuleParser.parse(code, { ecmaVersion: 2025, sourceType: "module", locations: true });
  // A file's own declaration may hide an import, as `class Helper` does beside `import { Helper }`.
  const importedNames = new Set(
    ast.body.flatMap((node) =>
      node.type === "ImportDeclaration" ? node.specifiers.map(({ local }) => local.name) : [],
    ),
  );
  const duplicate = redeclarations.find(({ name }) => !importedNames.delete(name));
  if (duplicate) throw createSyntaxError(duplicate.message, getLineInfo(code, duplicate.offset).line);
  return { code, ast };
}

/** Sucrase erases a namespace as if it were a type, which is wrong if it declares a value. */
function checkNamespaces(source: string, code: string): void {
  for (const { 0: header, index } of source.matchAll(NAMESPACE)) {
    const [sourceLines, codeLines] = [source.split("\n"), code.split("\n")];
    const start = getLineInfo(source, index).line - 1;
    // It is in a comment or a string.
    if (codeLines[start]?.includes(header.split("\n")[0] ?? "")) continue;
    const end = codeLines.findIndex((line, lineIndex) => lineIndex > start && line.trim() !== "");
    const erasedText = sourceLines.slice(start, end < 0 ? undefined : end).join("\n");
    if (VALUE_DECLARATION.test(erasedText.slice(erasedText.indexOf(header))))
      throw createSyntaxError(
        "A namespace cannot hold values here. Move them to the top level of the file, or into a file of their own.",
        start + 1,
      );
  }
}
