import { readFileSync } from "node:fs";

export function readManualPage(name: string) {
  return readFileSync(new URL(`../../../../docs/${name}`, import.meta.url), "utf8").replaceAll("\r\n", "\n");
}

/** Returns the body rows of the Markdown table whose first column is `heading`. */
export function findTable(page: string, heading: string) {
  const tables = page.split("\n\n").map((block) => block.trim().split("\n").map(parseTableRow));
  return tables.find(([headings]) => headings?.[0] === heading)?.slice(2) ?? [];
}

function parseTableRow(line: string) {
  return line
    .split("|")
    .slice(1, -1)
    .map((cell) => cell.trim());
}
