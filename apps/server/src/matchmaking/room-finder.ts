import { setTimeout as sleep } from "node:timers/promises";
import { JoinError, type ListedRoom } from "@peaches/protocol";
import { JoinRefusedError } from "../join-refused-error";
import type { VerifiedJoinOptions } from "../project-rooms/tickets";
import type { LeaseStore } from "../storage/leases";
import type { Reservation, RoomDirectory } from "./room-directory";
import { isValidCode } from "./room-codes";
import { refuseOnStorageError, type RoomOpener } from "./room-opener";

/** Timeout for finding a room that is moving between processes. A final peer call may add a second. */
const LOOKUP_TIMEOUT_MS = 2000;
const LOOKUP_INTERVAL_MS = 100;

function createUnreachableError(): JoinRefusedError {
  return new JoinRefusedError(JoinError.busy, "The room cannot be reached just now. Try again in a moment.");
}

/** A handle to a room, bound to one client's join options. */
export interface FoundRoom {
  readonly isKnownToken: boolean;
  /** Throws a `JoinRefusedError` if the room rejects the client. */
  reserve(): Promise<Reservation>;
  leave(): Promise<void>;
  /** Tells a project's room that a member has pressed Play together. */
  requestPlay(): Promise<void>;
}

/** Finds a room in whichever process runs it, or opens it in this process if it is only in storage. */
export class RoomFinder {
  private pendingList: Promise<ListedRoom[]> | undefined;

  constructor(
    private readonly localDirectory: RoomDirectory,
    private readonly getPeerDirectory: (processId: string) => RoomDirectory,
    private readonly leases: LeaseStore,
    private readonly opener: RoomOpener,
  ) {}

  /**
   * Returns undefined if the room has expired or never existed. Retries for `LOOKUP_TIMEOUT_MS` while the
   * room is opening or closing, or its process does not respond. Throws a `JoinRefusedError` if it cannot be
   * opened.
   */
  async find(
    code: string,
    options: VerifiedJoinOptions,
    address: string | undefined,
  ): Promise<FoundRoom | undefined> {
    if (!options.membership && !isValidCode(code)) return undefined;
    const deadline = performance.now() + LOOKUP_TIMEOUT_MS;
    do {
      this.opener.assertNotStopping();
      // Checked first, because a local room can be joined while the database is down.
      const localRoom = await findInDirectory(this.localDirectory, code, options);
      if (localRoom) return localRoom;
      const holder = await refuseOnStorageError(this.leases.findHolder(code));
      if (!holder && !(await this.opener.reopen(code, address, options.membership?.projectId)))
        return undefined;
      const found = await findInDirectory(this.getDirectory(holder), code, options);
      if (found) return found;
      await sleep(LOOKUP_INTERVAL_MS);
    } while (performance.now() < deadline);
    throw createUnreachableError();
  }

  /** Makes the project's room `code` read its project again, if it is open in any process. */
  async syncProject(code: string): Promise<void> {
    const holder = await this.leases.findHolder(code);
    if (holder) await this.getDirectory(holder).syncProject(code, { isPlayRequested: false });
  }

  /** The listed rooms of every responding process. Concurrent callers share one set of peer calls. */
  list(): Promise<ListedRoom[]> {
    return (this.pendingList ??= this.collectListings().finally(() => (this.pendingList = undefined)));
  }

  private getDirectory(holder: string | undefined): RoomDirectory {
    return !holder || holder === this.leases.ownId ? this.localDirectory : this.getPeerDirectory(holder);
  }

  private async collectListings(): Promise<ListedRoom[]> {
    const others = await this.leases.listPeers().catch(() => []);
    const directories = [this.localDirectory, ...others.map(({ id }) => this.getPeerDirectory(id))];
    return (await Promise.all(directories.map((directory) => directory.list()))).flatMap(
      (rooms) => rooms ?? [],
    );
  }
}

async function findInDirectory(
  directory: RoomDirectory,
  code: string,
  options: VerifiedJoinOptions,
): Promise<FoundRoom | undefined> {
  const isKnownToken = await directory.knows(code, options.token);
  if (isKnownToken === null) return undefined;
  return {
    isKnownToken,
    async reserve() {
      const result = await directory.reserve(code, options);
      if (!result) throw createUnreachableError();
      if ("code" in result) throw new JoinRefusedError(result.code, result.message);
      return result;
    },
    async requestPlay() {
      if (!(await directory.syncProject(code, { isPlayRequested: true }))) throw createUnreachableError();
    },
    async leave() {
      if (!(await directory.leave(code, options.token))) throw createUnreachableError();
    },
  };
}
