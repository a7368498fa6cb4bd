import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import type { BuildOptions } from "esbuild";
import type { GuestProgram } from "../messages/requests";
import { Wasm, type WasmModule } from "../messages/web-assembly";
import { buildQuickJsBinary } from "./quickjs-binary";

/**
 * The build writes this file beside the bundle. When run from source it is absent, and the programs are
 * bundled on first use.
 */
export const PROGRAMS_FILE = "sandbox.json";

const GUEST_OPTIONS: BuildOptions = { platform: "neutral", format: "iife", globalName: "guest" };
const WORKER_OPTIONS: BuildOptions = {
  platform: "node",
  format: "cjs",
  // QuickJS's loader requires `import.meta.url`, although it loads nothing from there.
  define: { "import.meta.url": "ownUrl" },
  banner: { js: 'const ownUrl = require("node:url").pathToFileURL(process.execPath).href;' },
};

interface BundledPrograms {
  readonly toolWorker: string;
  readonly gameWorker: string;
  readonly guest: string;
  readonly checkGuest: string;
  /** The WebAssembly binary, in base64. */
  readonly quickJs: string;
}

export interface SandboxPrograms {
  /** The code of a thread that compiles, tries and checks classes. */
  readonly toolWorker: string;
  /** The code of a game's thread. */
  readonly gameWorker: string;
  /** Plays a room's game. */
  readonly guest: GuestProgram;
  /** Checks a class. */
  readonly checkGuest: GuestProgram;
  /** Compiled once, for all threads. */
  readonly quickJs: WasmModule;
}

let programs: Promise<SandboxPrograms> | undefined;

export function loadPrograms(): Promise<SandboxPrograms> {
  return (programs ??= readPrograms().catch((error: unknown) => {
    programs = undefined;
    throw error;
  }));
}

async function readPrograms(): Promise<SandboxPrograms> {
  const file = new URL(PROGRAMS_FILE, import.meta.url);
  const bundled = existsSync(file)
    ? (JSON.parse(await readFile(file, "utf8")) as BundledPrograms)
    : await bundlePrograms();
  return {
    toolWorker: bundled.toolWorker,
    gameWorker: bundled.gameWorker,
    guest: { code: bundled.guest },
    checkGuest: { code: bundled.checkGuest },
    quickJs: await Wasm.compile(Buffer.from(bundled.quickJs, "base64")),
  };
}

export async function bundlePrograms(): Promise<BundledPrograms> {
  const [toolWorker, gameWorker, guest, checkGuest, quickJs] = await Promise.all([
    bundleProgram("worker/tool-main.ts", WORKER_OPTIONS),
    bundleProgram("worker/game-main.ts", WORKER_OPTIONS),
    bundleProgram("guest/main.ts", GUEST_OPTIONS),
    bundleProgram("guest/check-main.ts", GUEST_OPTIONS),
    buildQuickJsBinary(),
  ]);
  return { toolWorker, gameWorker, guest, checkGuest, quickJs: quickJs.toString("base64") };
}

async function bundleProgram(entryPath: string, options: BuildOptions): Promise<string> {
  const { build } = await import("esbuild");
  const { outputFiles } = await build({
    ...options,
    entryPoints: [fileURLToPath(new URL(`../${entryPath}`, import.meta.url))],
    bundle: true,
    target: "es2023",
    mainFields: ["module", "main"],
    // Identifiers are not minified, since error messages include class names.
    minifyWhitespace: true,
    write: false,
  });
  return outputFiles.map(({ text }) => text).join("");
}
