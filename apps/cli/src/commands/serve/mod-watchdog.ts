import { once } from "node:events";
import { closeSync, writeSync } from "node:fs";
import { Worker } from "node:worker_threads";
import { escapeControls } from "@peaches/rules";
import { findUserCodeFrame } from "../../user-code/load";

/** How long the main thread may stall: in a mod by CPU time, in a mod by wall time, and elsewhere by wall time. */
const STALL_SECONDS = { inModCpu: 5, inModWall: 50, elsewhere: 60 } as const;
const POLLS_PER_SECOND = 4;
/**
 * A stall may end just as a mod happens to be running, so this many stack samples must be in the same file.
 */
const MIN_SAMPLES_IN_MOD = 4;
/** How long the main thread has to respond after a paused terminal accepts output again. */
const GRACE_MS = 1000;
const GLOBAL_KEY = "peaches-adventure/watchdog";
const RESTART_HINT =
  "The server has stopped. Mend the class and start it again, and its saved rooms will go on.";

interface StackSample {
  readonly file: string;
  readonly at: number;
}

/**
 * Exits the process, reporting the file and line, if a mod never returns. It counts polls, so system sleep is
 * not a stall. The turn is half applied by then, so nothing more is saved. Returns a function that stops the
 * watchdog.
 */
export async function startModWatchdog(mods: readonly string[]): Promise<() => void> {
  const pulse = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
  const samples: StackSample[] = [];
  let cpuAtHeartbeat = process.threadCpuUsage();
  const heartbeat = setInterval(() => {
    cpuAtHeartbeat = process.threadCpuUsage();
    Atomics.store(pulse, 0, 0);
    samples.length = 0;
  }, 1000 / POLLS_PER_SECOND).unref();
  function checkStall(): void {
    const { user, system } = process.threadCpuUsage(cpuAtHeartbeat);
    const { inModCpu, inModWall } = STALL_SECONDS;
    if ((user + system) / 1e6 >= inModCpu)
      exitIfInMod(samples, `It has run for ${inModCpu} seconds without returning. Does it loop for ever?`);
    else if (Atomics.load(pulse, 0) / POLLS_PER_SECOND >= inModWall)
      exitIfInMod(samples, `It has not returned in ${inModWall} seconds. Does it wait for ever?`);
  }
  Object.assign(globalThis, { [Symbol.for(GLOBAL_KEY)]: checkStall });
  const stallMessage = escapeControls(
    `Nothing has answered for ${STALL_SECONDS.elsewhere} seconds. Does a class in ${mods.join(", ")} wait for ever?`,
  );
  const thread = new Worker(`(${THREAD_SOURCE})(require("node:worker_threads").workerData)`, {
    eval: true,
    execArgv: [],
    workerData: { pulse, warning: `${stallMessage}\n`, exitMessage: `${RESTART_HINT}\n` },
  });
  await once(thread, "online");
  thread.unref();
  return () => {
    clearInterval(heartbeat);
    void thread.terminate();
  };
}

/** Node's inspector, which opens no port here, is the only way to run code on a thread that is in a loop. */
const THREAD_SOURCE = `({ pulse, warning, exitMessage }) => setInterval(() => {
  const seconds = Atomics.add(pulse, 0, 1) / ${POLLS_PER_SECOND};
  if (seconds >= ${STALL_SECONDS.elsewhere}) {
    const writeStderr = (text) => {
      try {
        require("node:fs").writeSync(2, text);
      } catch {}
    };
    writeStderr(warning);
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ${GRACE_MS});
    if (Atomics.load(pulse, 0) === 0) return;
    writeStderr(exitMessage);
    process.kill(process.pid, "SIGKILL");
  } else if (seconds >= ${STALL_SECONDS.inModCpu} && process.features.inspector) {
    const session = new (require("node:inspector").Session)();
    session.connectToMainThread();
    session.post("Runtime.evaluate", { expression: 'globalThis[Symbol.for("${GLOBAL_KEY}")]()' });
    session.disconnect();
  }
}, ${1000 / POLLS_PER_SECOND})`;

/** Runs on top of the stalled main thread's stack. */
function exitIfInMod(samples: StackSample[], cause: string): void {
  const running = findUserCodeFrame();
  if (!running) return void samples.splice(0);
  const { file, location } = running;
  const at = performance.now();
  // Polls that were delayed by a system call arrive together, and count as one.
  if (at - (samples.at(-1)?.at ?? -Infinity) < 1000 / POLLS_PER_SECOND / 2) return;
  samples.push({ file, at });
  if (samples.filter((sample) => sample.file === file).length < MIN_SAMPLES_IN_MOD) return;
  try {
    writeSync(process.stderr.fd, `${escapeControls(location)}: ${cause}\n${RESTART_HINT}\n`);
    // Otherwise Node would print that it is waiting for a debugger.
    closeSync(process.stderr.fd);
  } finally {
    process.exit(1);
  }
}
