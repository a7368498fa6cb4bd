// The identifiers and encodings of stored values.
import { randomBytes } from "node:crypto";
import { gunzipSync, gzipSync } from "node:zlib";

const ID_BYTES = 8;
const SECRET_BYTES = 16;
const ID_PATTERN = /^[\w-]{1,64}$/;

export function generateId(): string {
  return randomBytes(ID_BYTES).toString("hex");
}

export function generateSecret(): string {
  return randomBytes(SECRET_BYTES).toString("hex");
}

/** Whether `text` can be an id or a secret. Test it before a query, since PostgreSQL fails on a NUL. */
export function isValidId(text: string): boolean {
  return ID_PATTERN.test(text);
}

/** Gzipped UTF-8, which can hold a NUL and has a checksum. */
export function packText(text: string): Uint8Array {
  return gzipSync(text);
}

export function unpackText(content: Uint8Array): string {
  return gunzipSync(content).toString();
}
