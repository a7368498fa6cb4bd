import { type CreateOptions, JoinError } from "@peaches/protocol";
import { type ClassRegistry, MissingModError } from "@peaches/rules";
import type { Logger } from "pino";
import type { DailyGames } from "../daily/daily-games";
import type { DailyAttempt } from "../daily/daily-attempt";
import { JoinRefusedError } from "../join-refused-error";
import type { AdmissionControl } from "../limits/admission-control";
import type { ModRoomLimiter } from "../limits/mod-room-limiter";
import { isCorruption } from "../storage/errors";
import type { Lease } from "../storage/leases";
import type { StoredRoom } from "../storage/room-store";
import type { Storage } from "../storage/storage";
import { claimUnusedCode } from "./room-codes";
import type { LoadedRoom, Reservation, RoomHost } from "./room-directory";
import { decodeRoom, NewerFormatError } from "../persistence/room-format";

const DAMAGED_MESSAGE = "This room's saved game is damaged, and cannot be resumed. Please start a new room.";
const NEWER_FORMAT_MESSAGE =
  "This room was saved by a newer version of Peaches. The server must be upgraded to resume it.";
const MODS_DISABLED_MESSAGE =
  "This room has classes of its own. It will resume once the server takes classes again.";
const STORAGE_FAILURE_MESSAGE = "The server cannot read its saved games just now. Try again soon.";

function describeLoadError(error: unknown): string {
  if (error instanceof MissingModError)
    return `This room needs a class with ${error.missing}. It will resume once the server is started with that class.`;
  return error instanceof NewerFormatError ? NEWER_FORMAT_MESSAGE : DAMAGED_MESSAGE;
}

/** Converts a database error into a `busy` refusal. The writer and the lease store log such errors. */
export function refuseOnStorageError<Result>(query: Promise<Result>): Promise<Result> {
  return query.catch((error: unknown) => {
    throw error instanceof JoinRefusedError
      ? error
      : new JoinRefusedError(JoinError.busy, STORAGE_FAILURE_MESSAGE);
  });
}

interface OpenerServices {
  readonly log: Logger;
  readonly storage: Storage;
  readonly registry: ClassRegistry;
  readonly modRooms: ModRoomLimiter;
  readonly daily: DailyGames;
  readonly host: RoomHost;
  readonly admissionControl: Pick<AdmissionControl, "checkNewRoom" | "checkRoomCapacity" | "registerRoom">;
}

/**
 * Opens new and saved rooms in this process, each under a lease. Refuses by throwing a `JoinRefusedError`.
 */
export class RoomOpener {
  /** Each unreadable room is logged only once. */
  private readonly loggedUnreadableCodes = new Set<string>();

  constructor(private readonly services: OpenerServices) {}

  async create(options: CreateOptions, address: string | undefined): Promise<Reservation> {
    const { admissionControl, storage, host } = this.services;
    this.assertNotStopping();
    admissionControl.checkNewRoom(address);
    const dailyAttempt = options.daily ? await this.createDailyAttempt(options) : undefined;
    const lease = await refuseOnStorageError(claimUnusedCode(storage));
    try {
      this.admit(lease, address);
      await host.open({ ...options, dailyAttempt, lease, address });
      // A shutdown that started meanwhile has closed the room again.
      this.assertNotStopping();
      return await host.reserve(lease.code, options);
    } finally {
      releaseIfUnused(lease);
    }
  }

  /**
   * Returns whether the room exists. Another request or process may have opened it first. The room of `projectId` is
   * created if it has no readable save.
   */
  async reopen(code: string, address: string | undefined, projectId?: string): Promise<boolean> {
    const { admissionControl, storage, host } = this.services;
    if (!projectId && !(await refuseOnStorageError(storage.rooms.has(code)))) return false;
    admissionControl.checkRoomCapacity(address);
    const lease = await refuseOnStorageError(storage.leases.claim(code));
    if (!lease) return true;
    try {
      const loadedRoom = await this.loadRoom(code).catch((error: unknown) => {
        // A project has no other room code, so a damaged save must not keep it from playing.
        if (projectId && error instanceof JoinRefusedError && error.code === JoinError.unreadable)
          return undefined;
        throw error;
      });
      if (!loadedRoom && !projectId) return false;
      if (!loadedRoom) admissionControl.checkNewRoom(address);
      if (projectId || loadedRoom?.saved.snapshot.ownMods?.offered.some(({ accepted }) => accepted))
        this.checkModRoom(address);
      this.admit(lease, address);
      await this.refuseOnLoadError(code, host.open({ lease, loadedRoom, address, projectId }));
      return true;
    } finally {
      releaseIfUnused(lease);
    }
  }

  /** A room created during shutdown would miss the final save. */
  assertNotStopping(): void {
    if (this.services.host.isStopping)
      throw new JoinRefusedError(JoinError.busy, "The server is restarting. Try again in a moment.");
  }

  private createDailyAttempt({ browser, bot, mode = "peaches" }: CreateOptions): Promise<DailyAttempt> {
    if (!browser || bot)
      throw new JoinRefusedError(
        JoinError.badOptions,
        "The daily game is for people, and needs a `browser`.",
      );
    return refuseOnStorageError(this.services.daily.createAttempt(browser, mode));
  }

  /**
   * Repeats the checks after the database calls. The caller must create the room in the same event loop turn.
   */
  private admit(lease: Lease, address: string | undefined): void {
    const { admissionControl } = this.services;
    this.assertNotStopping();
    if (!lease.isHeld) throw new JoinRefusedError(JoinError.busy, STORAGE_FAILURE_MESSAGE);
    admissionControl.checkRoomCapacity(address);
    admissionControl.registerRoom(address, lease.code);
  }

  private checkModRoom(address: string | undefined): void {
    const { modRooms } = this.services;
    if (modRooms.isDisabled) throw new JoinRefusedError(JoinError.unreadable, MODS_DISABLED_MESSAGE);
    const refusal = modRooms.checkAvailable(address);
    if (refusal) throw new JoinRefusedError(JoinError.busy, refusal.message);
  }

  private async loadRoom(code: string): Promise<LoadedRoom | undefined> {
    const stored = await refuseOnStorageError(this.load(code));
    return stored && this.refuseOnLoadError(code, this.unpack(stored));
  }

  private async unpack(stored: StoredRoom): Promise<LoadedRoom> {
    const saved = await decodeRoom(stored);
    this.services.registry.assertModsLoaded(saved.snapshot.mods);
    return { saved, entryCount: stored.journal.length };
  }

  private refuseOnLoadError<Result>(code: string, step: Promise<Result>): Promise<Result> {
    return step.catch((error: unknown) => {
      throw this.createUnreadableError(code, error);
    });
  }

  private createUnreadableError(code: string, error: unknown): JoinRefusedError {
    if (!this.loggedUnreadableCodes.has(code))
      this.services.log.error({ err: error, room: code }, "A saved room could not be opened");
    this.loggedUnreadableCodes.add(code);
    return new JoinRefusedError(JoinError.unreadable, describeLoadError(error));
  }

  private async load(code: string): Promise<StoredRoom | undefined> {
    const { rooms, writer } = this.services.storage;
    try {
      return await rooms.load(code);
    } catch (error) {
      if (isCorruption(error)) throw this.createUnreadableError(code, error);
      // The writer logs the storage failure and detects the recovery.
      void writer.runMaintenance("probe", async () => void (await rooms.load(code)));
      throw error;
    }
  }
}

/** A room that has opened owns its lease, and sets `onExpire`. */
function releaseIfUnused(lease: Lease): void {
  if (!lease.onExpire) lease.release();
}
