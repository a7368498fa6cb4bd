// Spins for the number of milliseconds in each message, and replies with the CPU time that it received.
import { measureCpuMs } from "./cpu-timeout";

addEventListener("message", ({ data: wallMs }: MessageEvent<number>) =>
  postMessage(measureCpuMs(wallMs, () => performance.now())),
);
