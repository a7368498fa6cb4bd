/** Source text by file name. */
export type FileTexts = Readonly<Record<string, string>>;

/** A snapshot of an entry file and of every file that it can import. */
export interface Program {
  readonly entry: string;
  readonly texts: FileTexts;
}

const COMMENT_PATTERN = /\/\*[\s\S]*?\*\/|\/\/.*/g;
const SUBCLASS_PATTERN = /(?<!\babstract\s+)\bclass\b[^{;]*\bextends\s+(?!\w*(?:Bot|Error)\b)/;

/** A textual heuristic, because the page never executes the file. */
export function declaresGameClass(text: string): boolean {
  return SUBCLASS_PATTERN.test(text.replace(COMMENT_PATTERN, ""));
}
