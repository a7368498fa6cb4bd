import { availableParallelism } from "node:os";
import { DIFFICULTIES, PRESET_NAMES } from "@peaches/rules";
import { type Command, Option } from "commander";
import { createIntegerParser, parseNonBlank } from "../flags";
import { createModOption } from "../user-code/load-mods";

const DEFAULT_GAMES = 100;
const MAX_JOBS = 256;

/** Adds the flags that select the games and their concurrency. */
export function addGameFlags(command: Command): Command {
  return command
    .option("--games <n>", "how many games to play", createIntegerParser(1), DEFAULT_GAMES)
    .option("--seed <n>", "the first game's seed; each later game takes the next", createIntegerParser(0), 1)
    .addOption(
      new Option("--preset <preset>", "the rules of Peaches").choices(PRESET_NAMES).default("adventure"),
    )
    .addOption(
      new Option("--difficulty <level>", "how hard Adventure is").choices(DIFFICULTIES).default("normal"),
    )
    .addOption(
      new Option("--map <file>", "play this scenario's world, with its own rules, in place of generated ones")
        .argParser(parseNonBlank)
        .conflicts(["preset", "difficulty"]),
    )
    .addOption(
      new Option("--jobs <n>", "the most games to play at once")
        .argParser(createIntegerParser(1, MAX_JOBS))
        .default(availableParallelism(), "one for each core"),
    )
    .addOption(createModOption());
}
