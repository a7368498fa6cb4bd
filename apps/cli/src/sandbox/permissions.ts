// Node's permission model, for a process that runs somebody else's code.
import { subscribe } from "node:diagnostics_channel";
import { syncBuiltinESMExports } from "node:module";
import os from "node:os";
import { reportViolation } from "./serve-parent";

/** The two grants are for loading this program and starting its watchdog. `dropPermissions` revokes them. */
export const RESTRICTED_EXEC_ARGV = ["--permission", "--allow-fs-read=*", "--allow-worker"];

/** By the name of the permission model's diagnostics channel. */
const DENIED_ACTIONS = {
  fs: "access the file system",
  net: "use the network",
  child: "start a program",
  worker: "start a thread",
  inspector: "use the inspector",
  wasi: "use WASI",
  addon: "load native code",
  ffi: "load native code",
};
const MAX_RESOURCE_LENGTH = 200;

/**
 * Call this in a process started with `RESTRICTED_EXEC_ARGV`, before users' code runs. From then on each denied
 * access is reported to the parent, even if the code catches the error.
 */
export function dropPermissions(): void {
  process.permission.drop("fs.read");
  process.permission.drop("worker");
  for (const [channel, action] of Object.entries(DENIED_ACTIONS)) {
    subscribe(`node:permission-model:${channel}`, (message) =>
      reportDenial(action, (message as { resource?: string }).resource),
    );
  }
  // The permission model does not cover these. `process.kill` calls `_kill`, and `_debugProcess` sends SIGUSR1.
  const denySignal = createDeniedFunction("send a signal to a process");
  Object.assign(process, { _kill: denySignal, _debugProcess: denySignal });
  process.send = createDeniedFunction("send a message to the parent process");
  os.setPriority = createDeniedFunction("change the priority of a process");
  syncBuiltinESMExports();
}

function createDeniedFunction(action: string): () => never {
  return () => {
    throw new Error(reportDenial(action));
  };
}

function reportDenial(action: string, resource = ""): string {
  const target = resource && ` (${resource.slice(0, MAX_RESOURCE_LENGTH)})`;
  const message = `It tried to ${action}${target}, which is not allowed here.`;
  reportViolation(message);
  return message;
}
