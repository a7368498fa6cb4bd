// Times the commands as a user runs them, start-up included.
import { execFile } from "node:child_process";
import { mkdir, mkdtempDisposable, readFile, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import type { Build } from "./build";
import { pinToCore } from "./cpu-affinity";

export const TOURNAMENT_GAME_COUNT = 4;
const ERROR_LENGTH = 1000;
const TEMPORARY_PREFIX = join(tmpdir(), "peaches-bench-");

/** Identical to the built-in bot, so any time beyond a second set of games is overhead. */
const COPY_OF_HUNTER =
  'import { HunterBot } from "peaches-adventure"; export default class extends HunterBot {}';

/** A student's two files. They use only what every release exports. */
const STUDENT_FILES = {
  "my-home.ts": `import { Home, type Player } from "peaches-adventure";
export default class MyHome extends Home {
  visits = 0;
  override enter(player: Player): void {
    super.enter(player);
    this.visits++;
  }
}`,
  "my-helper.ts": `import { Helper, type Player } from "peaches-adventure";
export default class MyHelper extends Helper {
  meetings = 0;
  override interact(other: Player): void {
    super.interact(other);
    this.meetings++;
  }
}`,
};

interface TimedOutput<Row> {
  readonly rows: readonly Row[];
  readonly seconds: number;
}

/** Runs a command with `--json`, and rejects if it fails. */
async function timeCommand<Row>(build: Build, args: string[], isPinned = false): Promise<TimedOutput<Row>> {
  const startMs = performance.now();
  const running = promisify(execFile)(process.execPath, [build.commandPath, ...args, "--json"], {
    maxBuffer: Infinity,
  });
  // Its workers inherit the core.
  if (isPinned) pinToCore(running.child.pid, "server");
  const { stdout } = await running.catch(({ stdout, stderr }: Record<"stdout" | "stderr", string>) => {
    throw new Error(
      `peaches ${args[0]} failed in ${build.label}: ${(stderr || stdout).slice(-ERROR_LENGTH)}`,
    );
  });
  const lines = stdout.trim().split("\n");
  const seconds = (performance.now() - startMs) / 1000;
  return { rows: lines.map((line) => JSON.parse(line) as Row), seconds };
}

async function timeSimulation(
  build: Build,
  gameCount: number,
  ...flags: string[]
): Promise<{ turns: number; seconds: number }> {
  const args = ["simulate", "--games", `${gameCount}`, "--jobs", "1", ...flags];
  const { rows, seconds } = await timeCommand<{ turns: number }>(build, args, true);
  return { turns: rows.reduce((sum, { turns }) => sum + turns, 0), seconds };
}

/** Returns bot turns per second in `peaches simulate`, on one core. */
export async function measureSimulation(build: Build, gameCount: number): Promise<number> {
  const { turns, seconds } = await timeSimulation(build, gameCount);
  return turns / seconds;
}

/** Returns the ratio of run time with `--bot`, which plays each seed twice, to run time without it. */
export async function measureUserBot(build: Build, gameCount: number): Promise<number> {
  await using directory = await mkdtempDisposable(TEMPORARY_PREFIX);
  const bot = join(directory.path, "hunter.ts");
  await writeFile(bot, COPY_OF_HUNTER);
  const plain = await timeSimulation(build, gameCount);
  const withUserBot = await timeSimulation(build, gameCount, "--bot", `hunter=${bot}`);
  if (withUserBot.turns !== plain.turns) throw new Error("A copy of the built-in bot played other games.");
  return withUserBot.seconds / plain.seconds;
}

/** Returns the seconds that `peaches check` takes for a class's files, which all differ and all pass. */
export async function measureCheck(build: Build, studentCount: number): Promise<number> {
  await using directory = await mkdtempDisposable(TEMPORARY_PREFIX);
  const paths: string[] = [];
  for (let index = 0; index < studentCount; index++) {
    const studentDirectory = join(directory.path, `student-${index}`);
    await mkdir(studentDirectory);
    for (const [name, source] of Object.entries(STUDENT_FILES)) {
      paths.push(join(studentDirectory, name));
      await writeFile(join(studentDirectory, name), makeUnique(source, index));
    }
  }
  return (await timeCommand(build, ["check", ...paths])).seconds;
}

/** Returns the seconds that `peaches tournament` takes for copies of the build's starter Hunter. */
export async function measureTournament(build: Build, botCount: number): Promise<number> {
  await using directory = await mkdtempDisposable(TEMPORARY_PREFIX);
  const source = await readFile(join(build.directory, "examples/bots/hunter.ts"), "utf8");
  for (let index = 0; index < botCount; index++)
    await writeFile(join(directory.path, `bot-${index}.ts`), makeUnique(source, index));
  const args = ["tournament", directory.path, "--role", "hunter", "--games", `${TOURNAMENT_GAME_COUNT}`];
  const { rows, seconds } = await timeCommand(build, args);
  if (rows.length !== botCount) throw new Error(`The tournament ranked ${rows.length} bots.`);
  return seconds;
}

/** Returns the seconds that `npm run balance` takes with `gameCount` games in each experiment. */
export async function measureBalance(build: Build, gameCount: number): Promise<number> {
  const startMs = performance.now();
  const args = ["run", "--silent", "balance", "--", "--games", `${gameCount}`];
  // It exits with 1 after printing its table if a target is missed, as one is in so few games.
  const { stdout, stderr } = await promisify(execFile)("npm", args, { cwd: build.directory }).catch(
    (output: { stdout: string; stderr: string }) => output,
  );
  if (!/\b(ok|MISSED)$/m.test(stdout)) throw new Error(`The balance run printed no table. ${stderr}`);
  return (performance.now() - startMs) / 1000;
}

/** Prevents a result from being shared between files. */
function makeUnique(source: string, index: number): string {
  return `${source}\nconst studentNumber = ${index};\n`;
}
