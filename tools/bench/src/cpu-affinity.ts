import { spawnSync } from "node:child_process";

const CORES = { clients: 0, server: 1 } as const;

/** Pins a process and all its threads to one core, and warns if this process cannot be pinned. */
export function pinToCore(pid: number | undefined, processRole: keyof typeof CORES): void {
  const { status } = spawnSync("taskset", [
    "--all-tasks",
    "--cpu-list",
    "--pid",
    `${CORES[processRole]}`,
    `${pid}`,
  ]);
  if (status !== 0 && pid === process.pid)
    console.error("Without taskset, a server may use more than one core.");
}
