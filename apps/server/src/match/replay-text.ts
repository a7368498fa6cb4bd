import { crc32 } from "node:zlib";
import { deflateSegment, inflateSegments, joinSegments } from "../gzip";

const NEWLINE = 0x0a;

/** Consecutive replay lines, deflated to about a tenth of their size. */
export interface ReplayChunk {
  readonly lineCount: number;
  /** The uncompressed size. */
  readonly byteCount: number;
  /** The CRC-32 of the replay from its start to the end of this chunk. */
  readonly crc: number;
  readonly deflated: Promise<Uint8Array>;
}

/** A replay being recorded. */
export interface ReplayText {
  readonly chunks?: readonly ReplayChunk[];
  /** The uncompressed lines after the chunks. */
  readonly lines: readonly string[];
}

export function appendChunk(chunks: readonly ReplayChunk[], lines: readonly string[]): ReplayChunk[] {
  const text = joinLines(lines);
  const deflated = deflateSegment(text);
  // The reader of the chunk handles a rejection. Until then it must not count as unhandled, which would end
  // the process.
  deflated.catch(() => undefined);
  return [
    ...chunks,
    { lineCount: lines.length, byteCount: text.length, crc: crc32(text, chunks.at(-1)?.crc), deflated },
  ];
}

export function countLines({ chunks = [], lines }: ReplayText): number {
  return chunks.reduce((sum, chunk) => sum + chunk.lineCount, lines.length);
}

export function countBytes({ chunks = [], lines }: ReplayText): number {
  return chunks.reduce((sum, { byteCount }) => sum + byteCount, joinLines(lines).length);
}

/** The lines after the first `count`, each with its newline. Inflates only the chunks that contain them. */
export async function readLinesAfter({ chunks = [], lines }: ReplayText, count: number): Promise<Buffer> {
  const needed: Promise<Uint8Array>[] = [];
  let toSkip = count;
  for (const chunk of chunks) {
    if (needed.length === 0 && toSkip >= chunk.lineCount) toSkip -= chunk.lineCount;
    else needed.push(chunk.deflated);
  }
  if (needed.length === 0) return joinLines(lines.slice(toSkip));
  const rest = joinLines(lines);
  const text = await inflateSegments(await Promise.all(needed));
  let start = 0;
  for (; toSkip > 0; toSkip--) start = text.indexOf(NEWLINE, start) + 1;
  return Buffer.concat([text.subarray(start), rest]);
}

/** Returns the contents of the `.peaches` file. */
export async function encodeReplayFile({ chunks = [], lines }: ReplayText): Promise<Buffer> {
  const all = appendChunk(chunks, lines);
  const segments = await Promise.all(all.map(({ deflated }) => deflated));
  return joinSegments(segments, all.at(-1)?.crc ?? 0, countBytes({ chunks: all, lines: [] }));
}

function joinLines(lines: readonly string[]): Buffer {
  return Buffer.from([...lines, ""].join("\n"));
}
