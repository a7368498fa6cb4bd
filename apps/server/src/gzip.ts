import { promisify } from "node:util";
import zlib, { constants } from "node:zlib";

// These run in Node's thread pool, so that no room waits for them.
const gzip = promisify(zlib.gzip);
const gunzip = promisify(zlib.gunzip);
const deflateRaw = promisify(zlib.deflateRaw);
const inflateRaw = promisify(zlib.inflateRaw);

/**
 * For input as small as one second of play, initialising zlib's default tables would cost more than using
 * them, and so would a round trip to the thread pool.
 */
const SMALL_INPUT = { bytes: 16 * 1024, options: { memLevel: 5, windowBits: 13, chunkSize: 4096 } } as const;
/** Each output chunk costs a round trip to the thread pool. */
const LARGE_INPUT_OPTIONS = { chunkSize: 64 * 1024 } as const;
/** Ends on a byte boundary without a final block, so that another segment can follow. */
const SYNC_FLUSH_OPTIONS = { ...LARGE_INPUT_OPTIONS, finishFlush: constants.Z_SYNC_FLUSH } as const;

/** RFC 1952's header with no name or time, and RFC 1951's empty last block. */
const GZIP_HEADER = Buffer.from([0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 0xff]);
const LAST_BLOCK = Buffer.from([3, 0]);

/** Uses the fastest level, which compresses a snapshot to a ninth of its size. */
export async function compress(text: string | Buffer): Promise<Buffer> {
  const level = constants.Z_BEST_SPEED;
  return text.length <= SMALL_INPUT.bytes
    ? zlib.gzipSync(text, { level, ...SMALL_INPUT.options })
    : gzip(text, { level, ...LARGE_INPUT_OPTIONS });
}

/** Returns the concatenated contents of the gzip `files`. */
export function decompress(files: readonly Buffer[]): Promise<Buffer> {
  return gunzip(Buffer.concat(files), LARGE_INPUT_OPTIONS);
}

export async function deflateSegment(text: Buffer): Promise<Uint8Array> {
  // Copied, because the result would otherwise retain zlib's whole output chunk.
  return new Uint8Array(await deflateRaw(text, SYNC_FLUSH_OPTIONS));
}

export function inflateSegments(segments: readonly Uint8Array[]): Promise<Buffer> {
  return inflateRaw(Buffer.concat(segments), SYNC_FLUSH_OPTIONS);
}

/**
 * Builds a gzip file from deflated `segments` without recompressing. `crc` and `byteCount` describe the
 * uncompressed text.
 */
export function joinSegments(segments: readonly Uint8Array[], crc: number, byteCount: number): Buffer {
  const trailer = Buffer.alloc(8);
  trailer.writeUInt32LE(crc);
  trailer.writeUInt32LE(byteCount, 4);
  return Buffer.concat([GZIP_HEADER, ...segments, LAST_BLOCK, trailer]);
}
