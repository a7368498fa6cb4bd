import { typescriptLanguage } from "@codemirror/lang-javascript";

const IMPORTING_NODES = ["ImportDeclaration", "DynamicImport", "ImportType"];
const SIBLING_SPECIFIER = /^\.\/([^/]+?)(\.m?[jt]s)?$/;

/**
 * Rewrites each `./name` specifier in `source`. `mapName` receives the file name with a `.ts` extension, and returns
 * the name to import. Comments and other strings are untouched, and `source` may have syntax errors.
 */
export function rewriteImports(source: string, mapName: (name: string) => string): string {
  let [output, copiedLength] = ["", 0];
  typescriptLanguage.parser.parse(source).iterate({
    enter({ name, from, to, node }) {
      if (name !== "String") return;
      if (!IMPORTING_NODES.includes(node.parent?.name ?? "") && node.prevSibling?.name !== "from") return;
      const [, stem, extension = ""] = SIBLING_SPECIFIER.exec(source.slice(from + 1, to - 1)) ?? [];
      if (stem === undefined) return;
      const newStem = mapName(`${stem}.ts`).slice(0, -".ts".length);
      output += `${source.slice(copiedLength, from + 1)}./${newStem}${extension.replace("m", "")}`;
      copiedLength = to - 1;
    },
  });
  return output + source.slice(copiedLength);
}
