// Reading a file that the user has selected, and preparing it for a room.
import { isBlank, LIMITS, normalizeText } from "@peaches/protocol";
import { getFileTypeError } from "@peaches/scenario";

interface UploadLimits {
  readonly maxBytes: number;
  readonly tooLargeMessage: string;
  /** What the file should be, for the error message. The default is a scenario. */
  readonly expectedContent?: string;
  /** Prepended to an error message. */
  readonly errorPrefix?: string;
}

/** Reads `file`. Throws a user-facing error if it has a known wrong type or exceeds `maxBytes`. */
export async function readUploadBytes(
  file: File,
  { maxBytes, tooLargeMessage, expectedContent, errorPrefix = "" }: UploadLimits,
): Promise<Uint8Array<ArrayBuffer>> {
  const bytes = new Uint8Array(await file.slice(0, maxBytes).arrayBuffer());
  const message = getFileTypeError(bytes, expectedContent) ?? (file.size > maxBytes && tooLargeMessage);
  if (message) throw new Error(errorPrefix + message);
  return bytes;
}

/** The file name as the room will list it. */
export function getListedFileName(name: string): string {
  const normalizedName = normalizeText(name.slice(-LIMITS.fileName));
  return isBlank(normalizedName) ? "Your file" : normalizedName;
}

export async function gzipContent(content: BlobPart): Promise<Uint8Array<ArrayBuffer>> {
  const stream = new Blob([content]).stream().pipeThrough(new CompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}
