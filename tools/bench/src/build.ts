import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { rm, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { join } from "node:path";
import { promisify } from "node:util";
import type { Client } from "colyseus.js";

const runProgram = promisify(execFile);

/** The bundle is in `tools/bench/dist`. */
const ROOT = join(import.meta.dirname, "../../..");
const CHECKOUTS_DIRECTORY = join(import.meta.dirname, "checkouts");

/** A built checkout. It is measured only through its command and its protocol, so any commit can be one. */
export class Build {
  constructor(
    readonly label: string,
    readonly directory: string,
  ) {}

  get commandPath(): string {
    return join(this.directory, "dist/peaches.js");
  }

  /** Uses the checkout's own client library, since each version of Colyseus has its own encoding. */
  createClient(url: string): Client {
    const require = createRequire(join(this.directory, "packages/client/package.json"));
    return new (require("colyseus.js") as { Client: typeof Client }).Client(url);
  }
}

export const WORKING_TREE = new Build("working tree", ROOT);

/** Returns the full hash of `revision`, or undefined if it names no commit. */
export async function resolveCommit(revision: string): Promise<string | undefined> {
  const args = ["rev-parse", "--verify", "--quiet", "--end-of-options", `${revision}^{commit}`];
  const result = await runProgram("git", args, { cwd: ROOT }).catch(() => undefined);
  return result?.stdout.trim();
}

/** Clones, installs and builds `commit`, unless an earlier run has. */
export async function buildCommit(commit: string): Promise<Build> {
  const cwd = join(CHECKOUTS_DIRECTORY, commit);
  const markerPath = join(cwd, ".git/is-built");
  if (!existsSync(markerPath)) {
    await rm(cwd, { recursive: true, force: true });
    await runProgram("git", ["clone", "--quiet", "--shared", "--no-checkout", ROOT, cwd]);
    await runProgram("git", ["checkout", "--quiet", commit], { cwd });
    await runProgram("npm", ["run", "build"], { cwd });
    await writeFile(markerPath, "");
  }
  return new Build(commit.slice(0, 7), cwd);
}
