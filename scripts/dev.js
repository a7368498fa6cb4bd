// Runs the server and the client from source. Both reload when a file is saved.
import { spawn } from "node:child_process";
import { join } from "node:path";
import { ROOT } from "./run.js";

const WEB = join(ROOT, "apps/web");
// tsx kills the server unsaved at a second signal, so the children are detached from the terminal's signals.
const options = { stdio: ["ignore", "inherit", "inherit"], detached: process.platform !== "win32" };
const children = [
  [ROOT, "node_modules/tsx/dist/cli.mjs", "watch", "--clear-screen=false", "apps/cli/src/main.ts", "serve"],
  [WEB, "node_modules/vite/bin/vite.js", "--clearScreen=false"],
].map(([cwd, ...args]) => spawn(process.execPath, args, { cwd, ...options }));

function stopChildren() {
  for (const child of children) if (!child.killed) child.kill();
}

for (const child of children) child.on("exit", stopChildren);
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"]) process.on(signal, stopChildren);
