import { execFile } from "node:child_process";
import { hash, randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readFile, rename } from "node:fs/promises";
import { createRequire } from "node:module";
import { join } from "node:path";
import { promisify } from "node:util";

/**
 * QuickJS is published optimised for size, so its interpreter calls a function even to change a reference count, and V8
 * inlines few of those calls. Without `--coalesce-locals`, the larger frames overflow the thread's stack before
 * `SANDBOX_LIMITS.stackBytes` is reached.
 */
const WASM_OPT_ARGUMENTS = [
  ...["--enable-bulk-memory", "--enable-sign-ext", "--enable-nontrapping-float-to-int"],
  ...["--always-inline-max-function-size=45", "--inlining", "--coalesce-locals"],
];

/** Returns QuickJS's WebAssembly binary with its small functions inlined. That takes seconds, so it is cached on disk. */
export async function buildQuickJsBinary(): Promise<Buffer> {
  const { resolve } = createRequire(import.meta.url);
  const inputPath = resolve("@jitl/quickjs-wasmfile-release-sync/wasm");
  const command = [resolve("binaryen/bin/wasm-opt"), inputPath, ...WASM_OPT_ARGUMENTS];
  const cacheDirectory = join(import.meta.dirname, "../../node_modules/.cache");
  // pnpm's paths include each package's version.
  const outputPath = join(cacheDirectory, `quickjs-${hash("sha256", command.join())}.wasm`);
  if (!existsSync(outputPath)) {
    // Another process may be reading or writing `outputPath`.
    const temporaryPath = `${outputPath}.${randomUUID()}`;
    await mkdir(cacheDirectory, { recursive: true });
    await promisify(execFile)(process.execPath, [...command, "--output", temporaryPath]);
    await rename(temporaryPath, outputPath);
  }
  return readFile(outputPath);
}
