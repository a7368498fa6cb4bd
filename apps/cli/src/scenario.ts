import { BotDrivers } from "@peaches/bots";
import type { ClassRegistry, Seed } from "@peaches/rules";
import {
  parseScenario,
  runDroppyScenario,
  runPeachesScenario,
  type Scenario,
  ScenarioError,
  type ScenarioRun,
} from "@peaches/scenario";
import { readText } from "./files";
import { UserError } from "./user-error";

export async function loadScenario(file: string, registry?: ClassRegistry): Promise<Scenario> {
  const text = await readText(file);
  try {
    return parseScenario(text, file, registry);
  } catch (error) {
    throw error instanceof ScenarioError ? new UserError(error.message) : error;
  }
}

/** Bots drive every seat that has no script. */
export function playScenario(
  scenario: Scenario,
  seed: Seed = scenario.seed,
  registry?: ClassRegistry,
): ScenarioRun {
  if (scenario.game === "droppy") return runDroppyScenario({ ...scenario, seed }, registry);
  return runPeachesScenario({ ...scenario, seed }, () => new BotDrivers(seed), registry);
}
