import { setImmediate as yieldToEventLoop } from "node:timers/promises";
import {
  BUILT_IN_REGISTRY,
  createGame,
  createSeatPlans,
  DEFAULT_LINE_UP,
  generateWorld,
} from "@peaches/rules";
import type { ModRoomSlot } from "../limits/mod-room-limiter";
import type { Clock } from "../clock";
import type { ReplayArchive } from "../match/recording";
import { createRoomConfig } from "../room/room-config";
import { RoomController } from "../room/room-controller";
import { getGameProgress } from "../room/room-facts";
import { startGame } from "../room/start-game";
import type { WallOutcome } from "../storage/projects/wall-store";
import type { ClassCandidate } from "./class-candidates";
import { addRuntimeError, loadClasses, type LoadedClasses } from "./load-classes";

/** The built-in bots win in about 30 rounds. Classic's own limit would let skeletons stand still for 2,000. */
export const WALL_ROUND_LIMIT = 150;
/** For one group, including its repeats after a class has failed. */
const WALL_GAME_TIMEOUT_MS = 90_000;

export interface WallGameServices {
  readonly clock: Clock;
  readonly archive: ReplayArchive;
  readonly modRoomSlot: ModRoomSlot;
  /** Aborts the game, which then throws. */
  readonly signal: AbortSignal;
}

/**
 * Plays a whole game with `candidates`, as fast as its sandbox can. The world and the line-up depend only on `seed`. If a
 * class stops the game, it is played again without that class.
 */
export async function playWallGame(
  candidates: readonly ClassCandidate[],
  seed: string,
  services: WallGameServices,
): Promise<WallOutcome> {
  const room = createHeadlessRoom(seed, services);
  const deadline = performance.now() + WALL_GAME_TIMEOUT_MS;
  const isInterrupted = (): boolean => services.signal.aborted || performance.now() > deadline;
  let runtimeErrors: LoadedClasses["runtimeErrors"] | undefined = {};
  try {
    for (;;) {
      // With built-in classes in place of its skeletons, a group that wrote nothing would win.
      const classes = await loadClasses(room, candidates, {
        earlierErrors: runtimeErrors,
        loadsSkeletons: true,
      });
      const { notices } = classes;
      await startWallGame(room, seed);
      const initialStockpile = getGameProgress(room.match).stockpile;
      await playToEnd(room, isInterrupted);
      services.signal.throwIfAborted();
      const { results, match, mods } = room;
      if (results) {
        const { stockpile } = getGameProgress(match);
        return {
          notices,
          result: {
            isWon: results.outcome === "won",
            stockpile,
            initialStockpile,
            round: results.rounds,
            replayId: results.replay,
          },
        };
      }
      if (!mods.error) return { notices, problem: "Its classes are too slow to finish a game." };
      runtimeErrors = addRuntimeError(classes, mods.error);
      if (!runtimeErrors || isInterrupted()) return { notices, problem: mods.error.text };
    }
  } finally {
    room.dispose();
  }
}

async function startWallGame(room: RoomController, seed: string): Promise<void> {
  const { preset, difficulty } = room.config;
  const world = generateWorld({ seed, preset, difficulty, seats: createSeatPlans(DEFAULT_LINE_UP) });
  await startGame(room, {}, { ...world, settings: { ...world.settings, roundLimit: WALL_ROUND_LIMIT } });
}

/** Returns early if a class fails, or once `isInterrupted` returns true. */
async function playToEnd(room: RoomController, isInterrupted: () => boolean): Promise<void> {
  const { match } = room;
  while (match && !match.game.ending && !match.runner.error && !isInterrupted()) {
    await match.runner.playRound();
    match.takeSteps();
    // With no class accepted, the game runs on this thread.
    if (!room.mods.registry) await yieldToEventLoop();
  }
  room.reconcileState();
}

/** Nobody can connect to it, so its pacer schedules no round and it publishes nothing. */
function createHeadlessRoom(seed: string, { clock, archive, modRoomSlot }: WallGameServices): RoomController {
  const ignore = (): void => undefined;
  return new RoomController(createRoomConfig({ preset: "classic", seed }, BUILT_IN_REGISTRY), {
    ...{ clock, idleScheduler: clock, archive, modRoomSlot, registry: BUILT_IN_REGISTRY, createGame },
    reportError: (error) => archive.reportError(error),
    recordDaily: ignore,
    recordRoundClosed: ignore,
    publish: ignore,
    publishProgress: ignore,
    send: ignore,
    disconnect: ignore,
    close: ignore,
  });
}
