import { Inflate, Z_BUF_ERROR } from "pako";

/** The error to throw for each kind of failure. */
type GunzipErrorFactories = Readonly<Record<"tooLarge" | "cutShort" | "damaged", () => Error>>;

/**
 * Uses pako because, unlike `DecompressionStream`, it distinguishes truncated from corrupt data in every
 * browser.
 */
export function gunzip(bytes: Uint8Array, maxBytes: number, errors: GunzipErrorFactories): Uint8Array {
  const inflate = new Inflate();
  const appendChunk = inflate.onData.bind(inflate);
  let byteCount = 0;
  inflate.onData = (chunk) => {
    byteCount += chunk.length;
    if (byteCount > maxBytes) throw errors.tooLarge();
    appendChunk(chunk);
  };
  if (inflate.push(bytes, true)) return inflate.result;
  throw inflate.err === Z_BUF_ERROR ? errors.cutShort() : errors.damaged();
}
