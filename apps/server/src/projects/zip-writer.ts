// Writes the zip files that `peaches check` reads, in which each top-level directory is one submission.
import { setImmediate as yieldToEventLoop } from "node:timers/promises";
import { Zip, ZipDeflate } from "fflate";

export interface ZipEntry {
  /** Ends in a slash for a directory. */
  readonly path: string;
  readonly text: string;
}

const MAX_DIRECTORY_NAME_LENGTH = 50;
const WINDOWS_DEVICE_NAME = /^(con|prn|aux|nul|com\d|lpt\d)$/i;

/** A path segment of letters, digits and inert punctuation, which is valid on every file system. */
export function toDirectoryName(name: string): string {
  const words = name.normalize("NFC").match(/[\p{L}\p{N}(][\p{L}\p{M}\p{N}()'-]*/gu) ?? ["unnamed"];
  const directoryName = [...words.join(" ")].slice(0, MAX_DIRECTORY_NAME_LENGTH).join("").trim();
  return WINDOWS_DEVICE_NAME.test(directoryName) ? `(${directoryName})` : directoryName;
}

/** Yields the archive in chunks, so that only one entry is in memory. */
export async function* writeZip(
  entries: Iterable<ZipEntry> | AsyncIterable<ZipEntry>,
): AsyncGenerator<Uint8Array> {
  const chunks: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    chunks.push(chunk);
  });
  for await (const { path, text } of entries) {
    const file = new ZipDeflate(path);
    zip.add(file);
    file.push(Buffer.from(text), true);
    yield Buffer.concat(chunks.splice(0));
    await yieldToEventLoop();
  }
  zip.end();
  yield Buffer.concat(chunks);
}
