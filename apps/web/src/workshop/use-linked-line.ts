import { useSearchParams } from "wouter";

export interface LinkedLine {
  readonly file: string;
  readonly line: number;
}

/** The `file` and `line` of the page's query, if they are valid and `fileNames` has that file. */
export function useLinkedLine(fileNames: readonly string[]): LinkedLine | undefined {
  const [query] = useSearchParams();
  const [file, line] = [query.get("file") ?? "", Number(query.get("line"))];
  return fileNames.includes(file) && Number.isInteger(line) && line > 0 ? { file, line } : undefined;
}
