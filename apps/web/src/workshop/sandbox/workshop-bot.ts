import { SandboxedBot } from "@peaches/bot-host";
import type { Program } from "../../user-files/program";
import { CpuProbe } from "./cpu-probe";
import { getCodeError, WorkerClient, type WorkerListener } from "./worker-client";

/** A SandboxedBot whose sandbox is a worker in an iframe. */
export class WorkshopBot extends SandboxedBot<Program> {
  private readonly probe: CpuProbe;

  constructor(program: Program, seed: string, listener: WorkerListener) {
    const probe = new CpuProbe();
    super({ startWorker: () => new WorkerClient(listener, probe), toFailure: getCodeError }, program, seed);
    this.probe = probe;
  }

  /** The fraction of wall time for which a busy thread ran when last measured. */
  get cpuShare(): number {
    return this.probe.cpuShare;
  }
}
