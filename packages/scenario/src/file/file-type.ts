/** File types that users open by mistake, phrased to follow "It is". */
type FileType = "a picture" | "a document or an archive" | "a compressed file, such as a replay" | "a replay";

const SIGNATURE_BYTES = 32;
/** Magic bytes, matched as Latin-1 characters. */
const SIGNATURES: readonly (readonly [FileType, RegExp])[] = [
  ["a picture", /^(\x89PNG|\xFF\xD8\xFF|GIF8[79]a|RIFF.{4}WEBP|BM.{4}\0{4}|.{4}ftyp(heic|avif)|<svg\b)/s],
  ["a document or an archive", /^(%PDF-|\{\\rtf|PK\p{Control}{2})/u],
  // eslint-disable-next-line no-control-regex -- Gzip begins with a control character.
  ["a compressed file, such as a replay", /^\x1F\x8B/],
  ["a replay", /^\{\s*"replay"\s*:\s*"peaches"/],
];

/** Returns undefined for a scenario, source code or an unknown type. */
export function detectFileType(bytes: Uint8Array): FileType | undefined {
  const start = String.fromCharCode(...bytes.subarray(0, SIGNATURE_BYTES));
  return SIGNATURES.find(([, signature]) => signature.test(start))?.[0];
}

/** Returns an error message if the magic bytes show that the file is not `expected`. */
export function getFileTypeError(bytes: Uint8Array, expected = "a scenario"): string | undefined {
  const fileType = detectFileType(bytes);
  return fileType && `This file is not ${expected}. It is ${fileType}.`;
}
