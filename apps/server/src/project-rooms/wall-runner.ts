import { randomBytes } from "node:crypto";
import type { WallState } from "@peaches/protocol/projects";
import pLimit from "p-limit";
import type { Logger } from "pino";
import { ApiError } from "../api-error";
import type { Clock } from "../clock";
import type { ModRoomLimiter } from "../limits/mod-room-limiter";
import { redactError } from "../storage/errors";
import type { PendingWallGame } from "../storage/projects/wall-store";
import type { Storage } from "../storage/storage";
import { listClassCandidates } from "./class-candidates";
import { playWallGame } from "./wall-game";

const SEED_BYTES = 16;
/** The most sandboxes that the walls of all classrooms run at once in a process. */
const MAX_CONCURRENT_GAMES = 2;

interface WallServices {
  readonly log: Logger;
  readonly clock: Clock;
  readonly storage: Storage;
  readonly modRooms: ModRoomLimiter;
}

/** Plays the games of classrooms' walls in the background, and stores their outcomes and replays. */
export class WallRunner {
  private readonly limit = pLimit(MAX_CONCURRENT_GAMES);
  private readonly abortController = new AbortController();
  private readonly tasks = new Set<Promise<void>>();

  constructor(private readonly services: WallServices) {}

  /** Replaces the classroom's run, even an unfinished one. */
  async start(classroomId: string, seed = randomBytes(SEED_BYTES).toString("hex")): Promise<WallState> {
    if (this.services.modRooms.isDisabled)
      throw new ApiError("forbidden", "This server does not run classes, so it has no wall.");
    await this.services.storage.walls.createRun(classroomId, seed);
    return this.getState(classroomId);
  }

  /** Also continues the run, if no process is playing its pending games. */
  async getState(classroomId: string): Promise<WallState> {
    const state = await this.services.storage.walls.findState(classroomId);
    if (!state) throw new ApiError("notFound", "The wall has not been played yet.");
    if (state.games.some(({ result, problem }) => !result && !problem)) this.continueRun(classroomId);
    return state;
  }

  /** Abandons the games in progress, which stay pending. */
  async stop(): Promise<void> {
    this.abortController.abort();
    await Promise.all(this.tasks);
  }

  private continueRun(classroomId: string): void {
    const { signal } = this.abortController;
    if (signal.aborted || this.services.modRooms.isDisabled) return;
    const task = this.playPendingGames(classroomId)
      .catch((error: unknown) => this.reportError(error))
      .finally(() => this.tasks.delete(task));
    this.tasks.add(task);
  }

  /** A lease makes one process of a cluster play them. */
  private async playPendingGames(classroomId: string): Promise<void> {
    const { leases, walls } = this.services.storage;
    const lease = await leases.claim(`wall:${classroomId}`);
    if (!lease) return;
    const startedKeys = new Set<string>();
    const getKey = ({ runId, projectId }: PendingWallGame): string => `${runId}/${projectId}`;
    // Each worker queues one game at a time, so that classrooms take turns and a replaced run is dropped.
    const runWorker = async (): Promise<void> => {
      while (lease.isHeld) {
        const game = (await walls.listPendingGames(classroomId)).find(
          (each) => !startedKeys.has(getKey(each)),
        );
        if (!game) return;
        startedKeys.add(getKey(game));
        await this.limit(() => this.playGame(game));
      }
    };
    await Promise.all(
      Array.from({ length: MAX_CONCURRENT_GAMES }, () =>
        runWorker().catch((error: unknown) => this.reportError(error)),
      ),
    );
    lease.release();
  }

  private async playGame(game: PendingWallGame): Promise<void> {
    const { clock, storage, modRooms } = this.services;
    const { signal } = this.abortController;
    signal.throwIfAborted();
    const project = await storage.plays.findSummary(game.projectId);
    if (!project) return;
    const candidates = listClassCandidates(project, await storage.plays.listFiles(project.id));
    const outcome = await playWallGame(candidates, game.seed, {
      clock,
      signal,
      modRoomSlot: modRooms.createUncountedSlot(),
      archive: {
        store: (file) => storage.replays.store(file, project.id),
        reportError: (error) => this.reportError(error),
      },
    });
    // A stored result never refers to a replay that another process cannot read.
    if (outcome.result?.replayId) await storage.replays.waitForWrite(outcome.result.replayId);
    await storage.walls.recordOutcome(game, outcome);
  }

  private reportError(error: unknown): void {
    if (this.abortController.signal.aborted) return;
    this.services.log.error(redactError(error), "A game of the wall failed");
  }
}
