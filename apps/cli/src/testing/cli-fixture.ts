import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { buildTestCommand } from "../../../server/src/testing/server-process";

/** The source of a bot whose `decide` has `body`, starting on line 4. */
export const createBotSource = (body: string) => `import { Bot } from "peaches-adventure";
export default class extends Bot {
  decide(view, memory, random) {
    ${body}
  }
}`;

/** A body for `createBotSource`. */
export const WAIT = 'return { intent: { type: "wait" } };';

/** The source of a bot that plays exactly like the built-in class `className`. */
export const createSubclassSource = (className: string) =>
  `import { ${className} } from "peaches-adventure"; export default class extends ${className} {}`;

export const parseJsonLines = (text: string) =>
  text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

/** A running `peaches` command. */
class CliProcess {
  out = "";
  err = "";
  readonly exited: Promise<{ code: number | null; out: string; err: string }>;

  constructor(readonly child: ChildProcess) {
    child.stdout?.setEncoding("utf8").on("data", (text) => (this.out += text));
    child.stderr?.setEncoding("utf8").on("data", (text) => (this.err += text));
    this.exited = once(child, "close").then(([code]) => ({ code, out: this.out, err: this.err }));
  }

  async waitForStderr(text: string) {
    await expect.poll(() => this.err, { timeout: 40_000 }).toContain(text);
  }
}

/**
 * A temporary working directory with no installed packages, and the command bundled from source to run in it.
 */
export function useCliFixture() {
  const temporaryDirectory = mkdtempSync(join(tmpdir(), "peaches-cli-"));
  const directory = join(temporaryDirectory, "my bots");
  let command: string;
  const processes: CliProcess[] = [];

  beforeAll(async () => {
    command = await buildTestCommand();
    mkdirSync(directory);
  });
  afterEach(() => processes.splice(0).forEach(({ child }) => child.kill("SIGKILL")));
  afterAll(() => rmSync(temporaryDirectory, { recursive: true, force: true }));

  return {
    directory,
    writeFile: (name: string, text: string) => writeFileSync(join(directory, name), text),
    /** Writes below `subdirectory`, and returns its path. A name that ends in a slash is an empty directory. */
    writeFiles(files: Record<string, string | Uint8Array>, subdirectory = "") {
      for (const [name, data] of Object.entries(files)) {
        const path = join(directory, subdirectory, name);
        mkdirSync(name.endsWith("/") ? path : dirname(path), { recursive: true });
        if (!name.endsWith("/")) writeFileSync(path, data);
      }
      return join(directory, subdirectory);
    },
    writeFileByRename(name: string, text: string) {
      writeFileSync(join(directory, `${name}~`), text);
      renameSync(join(directory, `${name}~`), join(directory, name));
    },
    run(commandLine: string, env: Record<string, string> = {}) {
      const args = [command, ...commandLine.split(" ")];
      const run = new CliProcess(
        spawn(process.execPath, args, { cwd: directory, env: { ...process.env, ...env } }),
      );
      processes.push(run);
      return run;
    },
  };
}
