import type { Writable } from "node:stream";
import { type ClassRegistry, describeEnding, pluralize, type Position } from "@peaches/rules";
import {
  type DroppyResult,
  getTrialSeed,
  type PeachesResult,
  type Scenario,
  SCENARIO_LIMITS,
  type ScenarioResult,
  type ScenarioRun,
  type TranscriptLine,
} from "@peaches/scenario";
import { Command } from "commander";
import { createIntegerParser } from "../flags";
import { formatTable, toJsonLines, toPrintableLines, writeText } from "../output";
import { loadScenario, playScenario } from "../scenario";
import { createModOption, loadMods, type ModFlags } from "../user-code/load-mods";

const INDENT = "  ";
const EMPTY_CELL = "·";

/** The human-readable report of one run: its description, the log by round, and the final state. */
function formatReport({ result, transcript }: ScenarioRun): string {
  const state = result.game === "droppy" ? formatDroppyState(result) : formatPeachesState(result);
  return [result.description, formatLog(transcript), formatSummary(result), ...state]
    .filter(Boolean)
    .join("\n\n");
}

/** The outcome of a run, in one line. */
function formatSummary(result: ScenarioResult): string {
  if (result.game === "droppy") {
    const { points, turnsLeft, column } = result;
    return `${pluralize(points, "point")} and ${pluralize(turnsLeft, "turn")} left, under column ${column}.`;
  }
  const { outcome, round, cause, stars, home } = result;
  const verdict = { playing: "Still playing", won: "Won", lost: "Lost" }[outcome];
  const causeText = outcome === "lost" && cause ? ` ${describeEnding({ cause })}` : "";
  return `${verdict}${stars ? ` ${pluralize(stars, "star")}` : ""} after ${pluralize(round, "round")}, with ${home.stockpile} in the stockpile.${causeText}`;
}

function formatLog(transcript: readonly TranscriptLine[]): string {
  const rows = transcript.map(({ round, text }, index) => {
    const heading = round === 0 ? "Start" : `Round ${round}`;
    return [round === transcript[index - 1]?.round ? "" : heading, text];
  });
  return formatTable(rows, "left");
}

function formatPeachesState({ players, places, home }: PeachesResult): string[] {
  const playerRows = players.map(({ id, name, role, status, at, health, peaches, score, lame }) => {
    const deposited = home.deposits[id] ?? 0;
    return [name, role, lame ? "lame" : status, formatPosition(at), health, peaches, deposited, score];
  });
  const placeRows = places
    .filter(({ peaches, aloft = 0 }) => peaches + aloft > 0)
    .map(({ kind, at, peaches, aloft }) => [
      kind,
      formatPosition(at),
      aloft ? `${peaches}, and ${aloft} aloft` : peaches,
    ]);
  return [
    formatSection(["Player", "Role", "Status", "At", "Health", "Peaches", "Deposited", "Score"], playerRows),
    formatSection(["Place", "At", "Peaches"], placeRows),
    home.reportedPits.length > 0
      ? `${INDENT}Reported pits: ${home.reportedPits.map(formatPosition).join(" ")}`
      : "",
  ];
}

function formatDroppyState({ board, column }: DroppyResult): string[] {
  const rows = board.map((row) => row.map((item) => item ?? EMPTY_CELL));
  return [formatTable([...rows, [...new Array<string>(column).fill(""), "^ player"]], "left", INDENT)];
}

function formatPosition(at: Position): string {
  return `[${at.join(", ")}]`;
}

function formatSection(headings: readonly string[], rows: readonly (readonly (string | number)[])[]): string {
  return rows.length === 0
    ? ""
    : formatTable([headings, ...rows.map((row) => row.map(String))], "left", INDENT);
}

interface RunOptions extends ModFlags {
  readonly json?: boolean;
  readonly seed?: number;
  readonly trials: number;
}

export function createRunCommand(stdout: Writable = process.stdout): Command {
  return new Command("run")
    .description("play a scenario file and tell what happened")
    .argument("<file>", "a scenario, such as one of those in examples/")
    .option("--json", "print one line of JSON for each trial")
    .option("--seed <n>", "use this seed instead of the file's", createIntegerParser(0))
    .option(
      "--trials <n>",
      "play it this many times: trial i, from 0, uses seed + i",
      createIntegerParser(1, SCENARIO_LIMITS.trials),
      1,
    )
    .addOption(createModOption())
    .action(async (file: string, options: RunOptions) => {
      const registry = await loadMods(options);
      for (const text of playTrials(await loadScenario(file, registry), options, registry))
        if (!(await writeText(stdout, text))) return;
    });
}

/** Lazy: each trial is played only after the previous output has been consumed. */
function* playTrials(
  scenario: Scenario,
  { json, seed, trials }: RunOptions,
  registry: ClassRegistry,
): Generator<string> {
  if (!json && trials > 1 && scenario.description) yield `${scenario.description}\n\n`;
  for (let trial = 0; trial < trials; trial++) {
    const run = playScenario(scenario, getTrialSeed(seed ?? scenario.seed, trial), registry);
    if (json) yield toJsonLines([run.result]);
    else if (trials > 1) yield `Seed ${run.result.seed}: ${formatSummary(run.result)}\n`;
    else yield `${toPrintableLines(formatReport(run))}\n`;
  }
}
