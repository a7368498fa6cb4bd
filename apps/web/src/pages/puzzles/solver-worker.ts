import { type SearchOptions, solvePuzzle } from "@peaches/scenario/puzzles";
import type { PeachesScenario } from "@peaches/scenario";

export interface SolverRequest extends SearchOptions {
  readonly scenario: PeachesScenario;
}

onmessage = ({ data: { scenario, ...options } }: MessageEvent<SolverRequest>) =>
  postMessage(solvePuzzle(scenario, { ...options, getTimeMs: () => performance.now() }));
