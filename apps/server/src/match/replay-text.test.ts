import { gunzipSync } from "node:zlib";
import { expect, it } from "vitest";
import { appendChunk, countBytes, countLines, encodeReplayFile, readLinesAfter } from "./replay-text";

const ALL = ["a", "🍑", "c", "d", "e", "f", "g"];
const TEXT = { chunks: appendChunk(appendChunk([], ALL.slice(0, 3)), ALL.slice(3, 5)), lines: ALL.slice(5) };

it("reads from any line, inside or after the chunks", async () => {
  expect([countLines(TEXT), countBytes(TEXT)]).toEqual([7, 17]);
  for (let count = 0; count <= ALL.length; count++)
    expect(String(await readLinesAfter(TEXT, count)).split("\n")).toEqual([...ALL.slice(count), ""]);
});

it("joins its chunks into a valid gzip file", async () => {
  expect(String(gunzipSync(await encodeReplayFile(TEXT)))).toBe(`${ALL.join("\n")}\n`);
});
