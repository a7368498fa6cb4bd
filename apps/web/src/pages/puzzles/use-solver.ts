import type { SolveResult } from "@peaches/scenario/puzzles";
import { useWorker } from "../../ui/use-worker";
import type { SolverRequest } from "./solver-worker";

const createSolverWorker = (): Worker =>
  new Worker(new URL("./solver-worker.ts", import.meta.url), { type: "module" });

export function useSolver(resetKey: unknown): ReturnType<typeof useWorker<SolverRequest, SolveResult>> {
  return useWorker<SolverRequest, SolveResult>(createSolverWorker, resetKey);
}
