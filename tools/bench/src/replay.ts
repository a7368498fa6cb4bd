// `npm run bench:replay`: how large replays are, and how long they take to record, open and seek in.
import { cpus } from "node:os";
import { BotDrivers } from "@peaches/bots";
import { decodeReplay, Playback, recordBotGame } from "@peaches/replay";
import {
  type AnyGame,
  CATCHER,
  createGame,
  createRunner,
  createSeatPlans,
  DEFAULT_LINE_UP,
  DroppyRace,
  type Ending,
  type GameRunner,
  generateWorld,
  type LineUp,
  PeachesGame,
  Random,
} from "@peaches/rules";

const GAME_COUNT = 3;
const SEEK_COUNT = 1000;
const DEFAULT_OPTIONS = { preset: "adventure", difficulty: "normal" } as const;
const MAX_LINE_UP: LineUp = { hunter: 6, finder: 5, helper: 3, smarty: 1, thief: 1 };

function createUnwinnableGame(seed: number, lineUp: LineUp): AnyGame {
  const plan = generateWorld({ ...DEFAULT_OPTIONS, seed, seats: createSeatPlans(lineUp) });
  return PeachesGame.create({ ...plan, settings: { ...plan.settings, target: 1e6, endWhenHopeless: false } });
}

const CASES: Readonly<Record<string, (seed: number) => AnyGame>> = {
  "default game": (seed) =>
    createGame({ ...DEFAULT_OPTIONS, mode: "peaches", seed, seats: createSeatPlans(DEFAULT_LINE_UP) }),
  "default, to the round limit": (seed) => createUnwinnableGame(seed, DEFAULT_LINE_UP),
  "16 seats, to the round limit": (seed) => createUnwinnableGame(seed, MAX_LINE_UP),
  "Droppy, 4 catchers": (seed) => DroppyRace.create(seed, createSeatPlans({ [CATCHER.id]: 4 })),
};

function createBotRunner(game: AnyGame, seed: number): GameRunner<AnyGame> {
  const bots = new BotDrivers(seed);
  return createRunner(game, { bots });
}

function playToEnd(runner: GameRunner): Ending {
  while (!runner.game.ending) runner.playRound();
  return runner.game.ending;
}

function getCpuTimeMs(): number {
  return process.cpuUsage().user / 1000;
}

async function measureTask<Result>(
  task: () => Result | Promise<Result>,
  now = (): number => performance.now(),
): Promise<[result: Result, ms: number]> {
  const start = now();
  const result = await task();
  return [result, now() - start];
}

/**
 * Seeks to random positions as the replay viewer does: a snapshot for a random viewpoint, and the events up
 * to it.
 */
async function measureSeekTimes(playback: Playback, random: Random): Promise<number[]> {
  const seats = [undefined, ...playback.getSnapshotAt(0).seats.map(({ id }) => id)];
  const times: number[] = [];
  while (times.length < SEEK_COUNT) {
    const [position, seat] = [random.between(0, playback.length), random.pick(seats)];
    const [, ms] = await measureTask(() => [
      playback.getSnapshotAt(position, seat),
      playback.getEventsBetween(0, position, seat),
    ]);
    times.push(ms);
  }
  return times.sort((a, b) => a - b);
}

async function measureReplay(
  createGame: (seed: number) => AnyGame,
  seed: number,
): Promise<Record<string, number>> {
  const [plain, recorded] = [
    createBotRunner(createGame(seed), seed),
    createBotRunner(createGame(seed), seed),
  ];
  const finishReplay = recordBotGame(recorded, { ...DEFAULT_OPTIONS, seed });
  const [, plainMs] = await measureTask(() => playToEnd(plain), getCpuTimeMs);
  const [ending, recordedMs] = await measureTask(() => playToEnd(recorded), getCpuTimeMs);
  const file = await finishReplay(ending);
  const [playback, openMs] = await measureTask(async () => new Playback(await decodeReplay(file)));
  const seeks = await measureSeekTimes(playback, Random.fromSeed(seed));
  return {
    rounds: playback.rounds,
    KB: file.length / 1000,
    "recording CPU ms/round": (recordedMs - plainMs) / playback.rounds,
    "open ms": openMs,
    "median seek ms": seeks[SEEK_COUNT / 2] ?? NaN,
    "slowest seek ms": seeks.at(-1) ?? NaN,
  };
}

const table: Record<string, Record<string, number>> = {};
for (const [name, createGame] of Object.entries(CASES)) {
  const worst: Record<string, number> = {};
  for (let seed = 1; seed <= GAME_COUNT; seed++) {
    for (const [metric, value] of Object.entries(await measureReplay(createGame, seed))) {
      worst[metric] = Math.max(worst[metric] ?? 0, Number(value.toFixed(2)));
    }
  }
  table[name] = worst;
}
console.log(
  `The worst of ${GAME_COUNT} games, with ${SEEK_COUNT} seeks in each. Node ${process.version}, ${cpus()[0]?.model}.`,
);
console.table(table);
