import { spawnSync } from "node:child_process";
import { globSync } from "node:fs";
import { dirname } from "node:path";

export const ROOT = dirname(import.meta.dirname);

/** Returns each workspace's directory, relative to `ROOT` and with forward slashes. */
export function listWorkspaces() {
  return globSync("{packages,apps,tools}/*/package.json", { cwd: ROOT }).map((path) =>
    dirname(path).replaceAll("\\", "/"),
  );
}

/** Runs a tool, and exits if it fails. Its output goes to standard error, which keeps `npm pack --json` clean. */
export function run(command, args, { cwd = ROOT, env = process.env } = {}) {
  // npm and npx are batch files on Windows, which only a shell can start.
  const shell = process.platform === "win32";
  const options = { cwd, env, shell, stdio: ["ignore", 2, 2] };
  // Node warns if a shell is given a list of arguments, which it would only join.
  const { status, error } = shell
    ? spawnSync([command, ...args].join(" "), options)
    : spawnSync(command, args, options);
  if (error) console.error(`Could not run ${command}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}
