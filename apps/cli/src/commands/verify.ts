import type { Writable } from "node:stream";
import {
  decodeReplay,
  getRecordedWorld,
  normalizeChange,
  type Replay,
  REPLAY_LIMITS,
  ReplayError,
  type ReplayStep,
  StepPacker,
  unpackIntent,
} from "@peaches/replay";
import {
  type AnyGame,
  type ClassRegistry,
  createRunner,
  describeIntent,
  type Ending,
  escapeControls,
  type GameRunner,
  MissingModError,
  pluralize,
  restoreGame,
  RULES_VERSION,
  type SavedGame,
  type Standing,
} from "@peaches/rules";
import { Command } from "commander";
import { readBytes } from "../files";
import { createModOption, createWarnOnce, loadMods, type ModFlags } from "../user-code/load-mods";
import { UserError } from "../user-error";

export interface Difference {
  /** A dotted path such as `seats.hunter-1.health`. */
  readonly path: string;
  readonly recorded: unknown;
  readonly replayed: unknown;
}

/** Compares two JSON values. An undefined field counts as missing. */
function findFirstDifference(recorded: unknown, replayed: unknown, path = ""): Difference | undefined {
  if (!isObject(recorded) || !isObject(replayed)) {
    return recorded === replayed ? undefined : { path, recorded, replayed };
  }
  for (const key of new Set([...Object.keys(recorded), ...Object.keys(replayed)])) {
    const difference = findFirstDifference(recorded[key], replayed[key], path ? `${path}.${key}` : key);
    if (difference) return difference;
  }
  return undefined;
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}

const MAX_VALUE_LENGTH = 200;
/** The header is line 1. */
const FIRST_STEP_LINE = 2;

/** Replays the recorded intents through the rules. Returns a description of the first mismatch, if any. */
export function findMismatch(replay: Replay, registry?: ClassRegistry): string | undefined {
  let location = "at the start";
  try {
    const game = restoreGame(replay.header.start as SavedGame, registry);
    const runner = createRunner(game);
    let replayed: ReplayStep = {};
    const packer = new StepPacker(game.state);
    const opening = normalizeChange(
      packer.packOpening(runner.onStep((step) => (replayed = normalizeChange(packer.pack(step))))),
    );
    let mismatch = describeDifference(getRecordedOpening(replay), {
      mode: game.mode,
      world: getRecordedWorld(game),
      ...opening,
    });
    for (const [index, step] of replay.steps.entries()) {
      if (mismatch) break;
      location = `in round ${game.round + 1}, ${describeStep(step)} (line ${index + FIRST_STEP_LINE})`;
      mismatch = playStep(runner, step) ?? describeDifference(omitDriverFields(step), replayed);
    }
    if (mismatch) return `${location}: ${mismatch}`;
    const { results } = replay;
    mismatch = describeDifference(
      createOutcome(results, results.rounds, results.seats),
      getGameOutcome(game),
    );
    return mismatch && `in the results: ${mismatch}`;
  } catch (error) {
    if (error instanceof MissingModError && isInCatalogue(error, replay)) throw error;
    // Every other part of the file has been validated by now.
    return `${location}: the saved game that it starts from is damaged, so the rules cannot play it`;
  }
}

/** A corrupt saved game can reference a mod that the game never had. */
function isInCatalogue({ missing }: MissingModError, { header: { catalogue } }: Replay): boolean {
  return [...catalogue.roles, ...catalogue.locations].some(({ name }) => missing.includes(`"${name}"`));
}

function getRecordedOpening({ header }: Replay): object {
  return { mode: header.choices.mode, world: header.world, ...header.opening };
}

function describeStep({ act }: ReplayStep): string {
  return act ? `at ${act[0]}'s "${describeIntent(unpackIntent(act[1]))}"` : "at its close";
}

function playStep(runner: GameRunner, { act }: ReplayStep): string | undefined {
  if (runner.game.ending) return "the game is already over";
  const refusal = act ? runner.act(act[0], unpackIntent(act[1])) : void runner.closeRound();
  return refusal && `the rules refuse it (${refusal.message})`;
}

/** Seating and bots' thoughts are not produced by the rules. */
function omitDriverFields({
  act: _act,
  thought: _thought,
  seating: _seating,
  ...outcome
}: ReplayStep): ReplayStep {
  return outcome;
}

function getGameOutcome(game: AnyGame): object {
  return createOutcome(game.ending, game.round, game.getStandings());
}

function createOutcome(ending: Ending | undefined, rounds: number, seats: readonly Standing[]): object {
  const scores = Object.fromEntries(seats.map(({ id, score }) => [id, score]));
  return { outcome: ending?.outcome ?? "playing", cause: ending?.cause, rounds, scores };
}

function describeDifference(recorded: object, replayed: object): string | undefined {
  const difference = findFirstDifference(recorded, replayed);
  if (!difference) return undefined;
  const { path } = difference;
  return `for ${path} the file has ${formatJsonValue(difference.recorded)}, and the rules give ${formatJsonValue(difference.replayed)}`;
}

function formatJsonValue(value: unknown): string {
  return value === undefined ? "nothing" : JSON.stringify(value).slice(0, MAX_VALUE_LENGTH);
}

export function createVerifyCommand(stdout: Writable = process.stdout): Command {
  return new Command("verify")
    .description("play a replay's intents through the rules again, and check that it comes out as recorded")
    .argument("<file>", "a replay, downloaded from a game's results or written by simulate --replays")
    .addOption(createModOption())
    .action(async (file: string, flags: ModFlags) => {
      // A room continues after a mod's error, so verification must too, to get the same result.
      const registry = await loadMods(flags, createWarnOnce(console.error));
      try {
        stdout.write(`${escapeControls(verifyReplay(file, await loadReplay(file), registry))}\n`);
      } catch (error) {
        if (!(error instanceof MissingModError)) throw error;
        throw new UserError(
          escapeControls(`${file}: It needs a class with ${error.missing}. Give that with --mod FILE.`),
        );
      }
    });
}

async function loadReplay(file: string): Promise<Replay> {
  try {
    return await decodeReplay(await readBytes(file, REPLAY_LIMITS.bytes));
  } catch (error) {
    throw error instanceof ReplayError ? new UserError(escapeControls(`${file}: ${error.message}`)) : error;
  }
}

/** Returns the success message, or throws a UserError with the mismatch. */
function verifyReplay(file: string, replay: Replay, registry: ClassRegistry): string {
  if (replay.results.seed === "" && JSON.stringify(replay.header.start) === "{}")
    throw new UserError(
      escapeControls(`${file}: A daily game's replay omits its secret seed, so it cannot be verified.`),
    );
  const mismatch = findMismatch(replay, registry);
  if (!mismatch) {
    const intents = pluralize(replay.steps.filter((step) => step.act).length, "intent");
    return `${file}: ${intents} in ${pluralize(replay.results.rounds, "round")} came out as recorded.`;
  }
  const { rules } = replay.header;
  const versionNote =
    rules === RULES_VERSION
      ? ""
      : ` It was played under rules version ${rules}, and this is ${RULES_VERSION}.`;
  throw new UserError(escapeControls(`${file}: The replay differs ${mismatch}.${versionNote}`));
}
