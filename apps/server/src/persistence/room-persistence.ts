import type { Results } from "@peaches/protocol";
import { type Clock, Timer } from "../clock";
import type { EvictableRoom, EvictableRooms } from "../limits/admission-control";
import type { Lease } from "../storage/leases";
import type { Storage } from "../storage/storage";
import { restoreRoom } from "../room/save-and-restore";
import type { RoomController } from "../room/room-controller";
import type { SavedRoom } from "../room/saved-room";
import { RoomSaver } from "./room-saver";

/** How long a room with no connected clients stays in memory. */
export const EMPTY_ROOM_TIMEOUT_MS = 60_000;
/**
 * After this many failed unload attempts the room is dropped unsaved, so that such rooms cannot fill the
 * server.
 */
export const MAX_FAILED_UNLOADS = 60;
/** The maximum time for which an unresponsive database may block a room. */
const SAVE_BARRIER_TIMEOUT_MS = 5000;

interface PersistenceOptions {
  readonly clock: Clock;
  readonly storage: Storage;
  readonly evictableRooms: EvictableRooms;
  /** Whether a client has a seat reservation and has yet to connect. */
  hasPendingReservation(): boolean;
  /** Closes the room, which this process may no longer run. */
  handleLostLease(): void;
  reportError(error: unknown): void;
  /** Sends the current room state to every client. Called when the barrier lifts. */
  syncState(): void;
}

/**
 * Saves a room as it changes, withholds a new room and results until they are saved, and unloads the room
 * when it is empty.
 */
export class RoomPersistence implements EvictableRoom {
  readonly saver: RoomSaver;
  /**
   * Pending while clients may neither see nor change the room: until a sandbox has restored its game, or until
   * a new room or its results are saved.
   */
  barrier: Promise<void> | undefined;
  private readonly unloadTimer: Timer;
  private savedResults: Results | undefined;
  /** True until the first person has joined. */
  private isNew = true;
  private failedUnloads = 0;
  /** A newly opened room is empty too, but must not be evicted before anyone has joined. */
  private hasHadPeople = false;

  constructor(
    lease: Lease,
    private readonly controller: RoomController,
    private readonly options: PersistenceOptions,
  ) {
    this.saver = new RoomSaver(lease, controller, options.storage, options.clock, options.handleLostLease);
    this.unloadTimer = new Timer(options.clock);
  }

  /** Restores the controller from a saved room whose journal has `entryCount` entries. */
  restore(room: SavedRoom, entryCount: number): void {
    const sandboxRestore = restoreRoom(this.controller, room);
    this.saver.resume(room, entryCount);
    this.savedResults = this.controller.results;
    this.isNew = false;
    // A sandbox may take longer than a client's HTTP timeout, so clients wait on their sockets instead.
    if (sandboxRestore) this.blockUntil(this.finishRestore(sandboxRestore));
  }

  /** Call after every change, before it is published. */
  recordChange(): void {
    const { results, people } = this.controller;
    const isFirstArrival = this.isNew && people.arrivals > 0;
    this.saver.recordChange();
    if (isFirstArrival || (results && results !== this.savedResults)) this.blockUntil(this.saveWithTimeout());
    this.isNew &&= !isFirstArrival;
    this.savedResults = results;
    this.updateUnloadTimer();
  }

  get canEvict(): boolean {
    const { options, controller } = this;
    const isInUse =
      options.hasPendingReservation() || controller.people.all.some(({ isPresent }) => isPresent);
    return !isInUse && !options.storage.writer.isFailing;
  }

  evict(): void {
    if (this.unloadTimer.isSet) this.unload();
  }

  dispose(): void {
    this.options.evictableRooms.delete(this);
    this.saver.dispose();
    this.unloadTimer.cancel();
  }

  private get isEmpty(): boolean {
    return this.controller.people.connected.length === 0;
  }

  /** Raises the barrier, or extends it, until `release` resolves. */
  private blockUntil(release: Promise<void>): void {
    const barrier = Promise.all([this.barrier, release])
      .then(() => {
        if (this.barrier !== barrier) return;
        this.barrier = undefined;
        this.options.syncState();
      })
      .catch(this.options.reportError);
    this.barrier = barrier;
    void this.controller.mailbox.holdMessages(barrier);
  }

  private async finishRestore(sandboxRestore: Promise<void>): Promise<void> {
    try {
      await sandboxRestore;
      this.controller.reconcileState();
    } catch (error) {
      this.options.reportError(error);
      this.options.handleLostLease();
    }
  }

  private async saveWithTimeout(): Promise<void> {
    const timer = new Timer(this.options.clock);
    const timeout = new Promise<void>((resolve) => timer.set(SAVE_BARRIER_TIMEOUT_MS, resolve));
    await Promise.race([this.saver.save(), timeout]);
    timer.cancel();
  }

  private updateUnloadTimer(): void {
    if (!this.isEmpty) {
      this.unloadTimer.cancel();
      this.failedUnloads = 0;
      this.hasHadPeople = true;
      this.options.evictableRooms.delete(this);
    } else if (!this.unloadTimer.isSet) {
      this.unloadTimer.set(EMPTY_ROOM_TIMEOUT_MS, () => this.unload());
      if (this.hasHadPeople) this.options.evictableRooms.add(this);
    }
  }

  private unload(): void {
    this.unloadTimer.cancel();
    this.unloadIfSaved().catch(this.options.reportError);
  }

  private async unloadIfSaved(): Promise<void> {
    const isSaved = await this.saver.save();
    if (this.controller.isDisposed || !this.isEmpty || this.unloadTimer.isSet) return;
    const canUnload = isSaved || ++this.failedUnloads >= MAX_FAILED_UNLOADS;
    if (!canUnload || this.options.hasPendingReservation()) return this.updateUnloadTimer();
    if (!isSaved) {
      this.saver.abandon();
      this.options.reportError(new Error("The room was unloaded with changes that could not be saved."));
    }
    this.controller.dependencies.close();
  }
}
