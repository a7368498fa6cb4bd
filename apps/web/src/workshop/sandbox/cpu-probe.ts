import { CPU_SAMPLE_MS, type Probe } from "./cpu-timeout";

/** A thread that competes for the CPU like the user's code. It starts on the first measurement. */
export class CpuProbe implements Probe {
  /** The fraction of the last sample for which it ran. */
  cpuShare = 1;
  private worker: Worker | undefined;
  private sample: Promise<number> | undefined;

  measureSample(): Promise<number> {
    const worker = (this.worker ??= new Worker(new URL("./cpu-probe-worker.ts", import.meta.url), {
      type: "module",
    }));
    return (this.sample ??= new Promise((resolve) => {
      worker.onmessage = ({ data: cpuMs }: MessageEvent<number>) => {
        this.sample = undefined;
        this.cpuShare = Math.min(1, cpuMs / CPU_SAMPLE_MS);
        resolve(cpuMs);
      };
      worker.postMessage(CPU_SAMPLE_MS);
    }));
  }

  close(): void {
    this.worker?.terminate();
    this.worker = this.sample = undefined;
  }
}
