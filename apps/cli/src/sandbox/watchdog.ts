import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { CPU_TIME_FD } from "./limits";

const CHECK_INTERVAL_MS = 25;

/**
 * Kills this process if its RSS exceeds `maxMegabytes` or its parent exits, and reports its CPU time to the
 * parent. It runs in a thread, so it works while a bot loops. Unlike V8's heap limit, RSS includes buffers.
 */
export async function startProcessWatchdog(maxMegabytes: number): Promise<void> {
  const source = `
    const toMs = ({ user, system }) => (user + system) / 1000;
    setInterval(() => {
      const isOrphan = process.ppid !== ${process.ppid};
      const isTooBig = process.memoryUsage.rss() > ${maxMegabytes * 2 ** 20};
      if (isOrphan || isTooBig) process.kill(process.pid, "SIGKILL");
      const cpuMs = toMs(process.cpuUsage()) - toMs(process.threadCpuUsage());
      try {
        require("node:fs").writeSync(${CPU_TIME_FD}, Math.round(cpuMs) + "\\n");
      } catch {
        // The pipe is full while the parent is suspended. Each sample is a total, so none is needed.
      }
    }, ${CHECK_INTERVAL_MS});`;
  const thread = new Worker(source, { eval: true, execArgv: [] });
  await once(thread, "online");
  thread.unref();
}
