import { hash } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { type Clock, Timer } from "../clock";
import { countLines } from "../match/replay-text";
import { type Lease, LostLeaseError } from "../storage/leases";
import { HOUR_MS } from "../storage/retention";
import type { Storage } from "../storage/storage";
import { saveRoom } from "../room/save-and-restore";
import type { SavedRoom } from "../room/saved-room";
import type { RoomController } from "../room/room-controller";
import { advanceCursor, encodeEntry, encodeRoom, type JournalCursor } from "./room-format";

/** The maximum delay before a change is saved, and so the most that a killed server loses. */
export const SAVE_INTERVAL_MS = 1000;
/**
 * While only the game changes, this many consecutive saves append only turns, which is much cheaper than a
 * snapshot.
 */
export const MAX_INCREMENTAL_SAVES = 60;

/**
 * Saves are spread over this many slots of `SAVE_INTERVAL_MS`. Rooms in the same slot share a transaction.
 */
const SLOT_COUNT = 5;

let saverCount = 0;

/** What the database currently holds for the room. */
interface StoredState {
  /**
   * Identifies the journal. A new one starts with each game, and again, without a replay, when the game ends.
   */
  readonly journalKey: string;
  readonly entryCount: number;
  readonly cursor: JournalCursor;
  /** The snapshot's checksum, used to skip a save that would change nothing. */
  readonly checksum: string | undefined;
}

/** Keeps a room's stored copy up to date. */
export class RoomSaver {
  private storedState: StoredState | undefined;
  /** The database generation that `storedState` describes. */
  private generation: number;
  private milestone = "";
  /** The number of saves left before the next snapshot. */
  private incrementalSavesLeft = 0;
  private isLastSave = false;
  /** A write that has not read the room yet, and so will include any change made now. */
  private queuedWrite: Promise<boolean> | undefined;
  private readonly slotMs = ((saverCount++ % SLOT_COUNT) * SAVE_INTERVAL_MS) / SLOT_COUNT;
  private readonly saveTimer: Timer;
  private readonly renewalTimer: Timer;

  constructor(
    private readonly lease: Lease,
    private readonly controller: RoomController,
    private readonly storage: Storage,
    private readonly clock: Clock,
    /** Called when a save finds that another process holds the lease. */
    private readonly onLeaseLost: () => void,
  ) {
    this.generation = storage.generation;
    this.saveTimer = new Timer(clock);
    this.renewalTimer = new Timer(clock);
    this.scheduleRenewal();
  }

  /** Initialises the state from a loaded room whose journal has `entryCount` entries. */
  resume(room: SavedRoom, entryCount: number): void {
    this.milestone = this.currentMilestone;
    // The turns after the snapshot may have been refused on replay, so such a room is rewritten in full.
    if (room.journal.linesAfterSnapshot?.length) return;
    this.storedState = {
      journalKey: getJournalKey(room),
      entryCount,
      cursor: advanceCursor(room.journal),
      checksum: undefined,
    };
  }

  /** A new person or game is saved immediately, so that a crash cannot invalidate a code or token. */
  recordChange(): void {
    const milestone = this.currentMilestone;
    this.incrementalSavesLeft = 0;
    if (milestone !== this.milestone) void this.save();
    else this.scheduleSave();
    this.milestone = milestone;
  }

  scheduleSave(): void {
    if (this.saveTimer.isSet) return;
    const sinceSlotMs = (this.clock.now() + this.slotMs) % SAVE_INTERVAL_MS;
    this.saveTimer.set(SAVE_INTERVAL_MS - sinceSlotMs, () => void this.queueWrite());
  }

  /**
   * Writes a snapshot, and returns whether that succeeded. A failed write is retried with the room's state at
   * that time.
   */
  save(): Promise<boolean> {
    this.incrementalSavesLeft = 0;
    return this.queueWrite();
  }

  /**
   * Writes the final snapshot of a room that no longer changes. Releases the lease only after that succeeds.
   */
  saveAndRelease(): Promise<boolean> {
    this.isLastSave = true;
    return this.save();
  }

  /** Stops retrying a failed save. */
  abandon(): void {
    this.storage.writer.abandon(this.lease.code);
  }

  dispose(): void {
    this.saveTimer.cancel();
    this.renewalTimer.cancel();
  }

  private get currentMilestone(): string {
    return `${this.controller.people.arrivals}/${this.controller.gameNumber}`;
  }

  /** A room expires some time after its last save, so an open but idle room is saved every hour. */
  private scheduleRenewal(): void {
    this.renewalTimer.set(HOUR_MS, () => {
      this.storedState &&= { ...this.storedState, checksum: undefined };
      this.scheduleRenewal();
      void this.save();
    });
  }

  private queueWrite(): Promise<boolean> {
    this.saveTimer.cancel();
    const queued: Promise<boolean> = (this.queuedWrite ??= this.storage.writer
      .write(this.lease.code, () => this.write())
      .finally(() => {
        if (this.queuedWrite === queued) this.queuedWrite = undefined;
      }));
    return queued;
  }

  private async write(): Promise<void> {
    // Yields first: the trigger of the save, such as a game's start or end, has already blocked the other
    // rooms.
    await sleep(0);
    this.queuedWrite = undefined;
    const { isLastSave } = this;
    try {
      await this.writeChanges();
    } catch (error) {
      this.incrementalSavesLeft = 0;
      if (!(error instanceof LostLeaseError)) throw error;
      this.onLeaseLost();
    }
    if (isLastSave) this.lease.release();
  }

  /**
   * A database that was rebuilt, even during this write, may lack part of the room, so the room is rewritten
   * in full.
   */
  private async writeChanges(): Promise<void> {
    do {
      if (this.generation !== this.storage.generation) this.storedState = undefined;
      this.generation = this.storage.generation;
      if (!(await this.writeIncrement())) await this.writeSnapshot();
    } while (this.generation !== this.storage.generation);
  }

  /** Appends the turns since the last save. Returns false if a snapshot is needed instead. */
  private async writeIncrement(): Promise<boolean> {
    const { storedState } = this;
    // Only the server's own rules can replay journal lines. A sandbox's turns are in the snapshot.
    if (this.controller.mods.registry) return false;
    const replay = this.controller.match?.recording.text ?? { lines: [] };
    const lines = countLines(replay);
    // No new line means that the game is not being recorded.
    if (!storedState || this.incrementalSavesLeft === 0 || lines <= storedState.cursor.lines) return false;
    this.incrementalSavesLeft--;
    const journal = [await encodeEntry(replay, storedState.cursor.lines)];
    if (!(await this.storage.rooms.append(this.lease, storedState.entryCount, { journal }))) return false;
    this.storedState = {
      ...storedState,
      entryCount: storedState.entryCount + 1,
      cursor: { ...storedState.cursor, lines },
    };
    return true;
  }

  private async writeSnapshot(): Promise<void> {
    if (this.controller.people.arrivals === 0) return;
    this.incrementalSavesLeft = MAX_INCREMENTAL_SAVES;
    const { rooms, replays } = this.storage;
    // Play continues during the awaits below, so everything to be written is captured first.
    const room = saveRoom(this.controller);
    const journalKey = getJournalKey(room);
    const before = this.storedState?.journalKey === journalKey ? this.storedState : undefined;
    const cursor = advanceCursor(room.journal, before?.cursor);
    const stored = await encodeRoom(room, before?.cursor);
    const checksum = hash("sha1", stored.snapshot);
    if (before?.checksum === checksum) return;

    // Saved results never refer to a replay that has not been written.
    const replay = room.snapshot.results?.replay;
    if (replay) await replays.waitForWrite(replay);
    if (!before) {
      await rooms.replace(this.lease, stored);
    } else if (!(await rooms.append(this.lease, before.entryCount, stored))) {
      // The room's row was deleted, or a write that appeared to fail had succeeded.
      this.storedState = undefined;
      return this.writeSnapshot();
    }
    const entryCount = (before?.entryCount ?? 0) + stored.journal.length;
    this.storedState = { journalKey, entryCount, cursor, checksum };
  }
}

function getJournalKey({ snapshot, journal }: SavedRoom): string {
  return [snapshot.gameNumber, snapshot.match !== undefined, countLines(journal) > 0].join();
}
