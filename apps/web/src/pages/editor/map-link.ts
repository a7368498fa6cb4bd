// Encodes a map in a URL fragment, gzipped, so that the server neither receives nor stores it.
import { LIMITS } from "@peaches/protocol";
import { gunzip } from "@peaches/replay";
import { base64urlnopad } from "@scure/base";
import { gzip } from "pako";
import { MAP_TOO_LARGE_MESSAGE, MapFile, MAX_MAP_BYTES } from "./map-file";

const HASH_PREFIX = "#map=";
/** The base64 length of the largest compressed scenario that a room accepts. */
export const MAX_LINK_LENGTH = Math.ceil((LIMITS.scenario.sentBytes * 4) / 3);
const TOO_LONG_MESSAGE = `A link holds a map of at most ${MAX_LINK_LENGTH} characters. Share a larger one as a file.`;
const TRUNCATED_MESSAGE = "This link is cut short. Ask for all of it again.";
const CORRUPT_MESSAGE = "This link is damaged: some of its characters have been changed. Ask for it again.";
const GUNZIP_ERRORS = {
  tooLarge: (): Error => new Error(MAP_TOO_LARGE_MESSAGE),
  cutShort: (): Error => new Error(TRUNCATED_MESSAGE),
  damaged: (): Error => new Error(CORRUPT_MESSAGE),
};

export function isMapLink(hash: string): boolean {
  return hash.startsWith(HASH_PREFIX);
}

/** Throws if the encoded map exceeds `MAX_LINK_LENGTH`. */
export function encodeMapHash({ text }: MapFile): string {
  const base64 = base64urlnopad.encode(gzip(text));
  if (base64.length > MAX_LINK_LENGTH) throw new Error(TOO_LONG_MESSAGE);
  return HASH_PREFIX + base64;
}

/** Throws an error with a user-facing message if `hash` is invalid. */
export function decodeMapHash(hash: string): MapFile {
  // Email clients insert whitespace into long links.
  const base64 = hash.slice(HASH_PREFIX.length).replace(/%(20|0A|0D)/gi, "");
  if (base64.length > MAX_LINK_LENGTH) throw new Error(TOO_LONG_MESSAGE);
  if (/[^\w-]/.test(base64)) throw new Error(CORRUPT_MESSAGE);
  return new MapFile(
    new TextDecoder().decode(gunzip(decodeBase64(base64), MAX_MAP_BYTES, GUNZIP_ERRORS)),
    "The link’s map",
  );
}

function decodeBase64(base64: string): Uint8Array {
  try {
    return base64urlnopad.decode(base64);
  } catch {
    // The alphabet was already validated, so the input must end in the middle of a byte.
    throw new Error(TRUNCATED_MESSAGE);
  }
}
