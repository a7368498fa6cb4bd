import { findSolverPlayer } from "@peaches/scenario/puzzles";
import { parseScenario, type PeachesScenario } from "@peaches/scenario";

export interface PuzzleEntry {
  /** The file name without its extension, such as `helper-01-to-the-rescue`. */
  readonly name: string;
  readonly role: string;
  readonly scenario: PeachesScenario;
}

const PUZZLE_TEXTS = import.meta.glob<string>("../../../../../examples/puzzles/*.json", {
  query: "?raw",
  import: "default",
  eager: true,
});

export const ROLE_ORDER = ["helper", "hunter", "finder", "smarty", "thief"];

export const PUZZLES: readonly PuzzleEntry[] = Object.entries(PUZZLE_TEXTS)
  .map(([path, text]) => {
    const scenario = parseScenario(text, path) as PeachesScenario;
    return {
      name: path.replace(/^.*\/|\.json$/g, ""),
      role: findSolverPlayer(scenario)?.role ?? "",
      scenario,
    };
  })
  .sort((a, b) => ROLE_ORDER.indexOf(a.role) - ROLE_ORDER.indexOf(b.role) || a.name.localeCompare(b.name));
