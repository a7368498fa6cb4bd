import type { FileTexts } from "../../user-files/program";

/** The maximum size of the LCS table. Longer files are not compared. */
const MAX_LINE_PAIRS = 1_000_000;

/** Maps the 1-based `line` of `before` to its number in `after`. Undefined if it was deleted. */
export function mapLineNumber(before: string, after: string, line: number): number | undefined {
  if (before === after) return line;
  const [oldLines, newLines] = [splitLines(before), splitLines(after)];
  const index = Math.min(line, oldLines.length) - 1;
  const pairs = [
    [-1, -1],
    ...findCommonLines(oldLines, newLines),
    [oldLines.length, newLines.length],
  ] as const;
  const [previousOldIndex, previousNewIndex] = pairs.findLast(([oldIndex]) => oldIndex <= index) ?? pairs[0];
  if (previousOldIndex === index) return previousNewIndex + 1;
  // The line itself was edited, so map it by its offset between the surrounding unchanged lines.
  const [nextOldIndex, nextNewIndex] = pairs.find(([oldIndex]) => oldIndex > index) ?? pairs[0];
  return nextOldIndex - previousOldIndex === nextNewIndex - previousNewIndex
    ? previousNewIndex + index - previousOldIndex + 1
    : undefined;
}

/** Updates each reference of the form "traps.ts, line 7" in `text`. */
export function mapLineReferences(text: string, before: FileTexts, after: FileTexts): string {
  return text.replace(/([\p{L}\p{N}_-]+\.ts), line (\d+)/gu, (_whole, file: string, line: string) => {
    const newLine = mapLineNumber(before[file] ?? "", after[file] ?? "", Number(line));
    return newLine === undefined ? `${file}, in a line since changed` : `${file}, line ${newLine}`;
  });
}

function splitLines(text: string): string[] {
  return text.split("\n").map((line) => line.trim());
}

/** The index pairs of a longest common subsequence. */
function findCommonLines(
  oldLines: readonly string[],
  newLines: readonly string[],
): (readonly [number, number])[] {
  const width = newLines.length + 1;
  if (oldLines.length * width > MAX_LINE_PAIRS) return [];
  const lengths = new Uint16Array((oldLines.length + 1) * width);
  const getLength = (i: number, j: number): number => lengths[i * width + j] ?? 0;
  for (let i = oldLines.length - 1; i >= 0; i--)
    for (let j = newLines.length - 1; j >= 0; j--)
      lengths[i * width + j] =
        oldLines[i] === newLines[j]
          ? getLength(i + 1, j + 1) + 1
          : Math.max(getLength(i + 1, j), getLength(i, j + 1));
  const pairs: (readonly [number, number])[] = [];
  for (let [i, j] = [0, 0]; i < oldLines.length && j < newLines.length;) {
    if (oldLines[i] === newLines[j]) pairs.push([i++, j++]);
    else if (getLength(i + 1, j) >= getLength(i, j + 1)) i++;
    else j++;
  }
  return pairs;
}
