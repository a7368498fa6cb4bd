import type { ProjectRoomInfo } from "@peaches/protocol";
import { type Attempt, refuse } from "@peaches/rules";
import { Timer } from "../clock";
import type { Person } from "../people/person";
import { leavePermanently } from "../room/membership";
import type { RoomConfig } from "../room/room-config";
import type { RoomController } from "../room/room-controller";
import type { RoomProject } from "../room/room-project";
import { listClassCandidates } from "./class-candidates";
import { addRuntimeError, loadClasses, type LoadedClasses } from "./load-classes";
import { arrangeSeats } from "./project-seats";
import type { PlayStore, ProjectSummary } from "../storage/projects/play-store";
import { findTicketHolder } from "./tickets";

export const PROJECT_ROOM_CONFIG: Partial<RoomConfig> = {
  preset: "classic",
  pace: "turns",
  spectatorsSeeAll: true,
};
/** How often a room reads its project, to detect edits and any revocation whose notification was lost. */
export const PROJECT_POLL_MS = 3000;

const UNREADABLE = refuse("busy", "The server cannot read the project just now. Try again soon.");
const NO_FAILED_CLASS = refuse("noSuchMod", "No class has stopped this game.");

/** What the room last loaded. Its field names are stored keys. */
interface SavedProject extends LoadedClasses, Pick<ProjectRoomInfo, "name" | "members"> {
  readonly fingerprint: string;
}

interface ProjectRoomServices {
  readonly plays: PlayStore;
  /** Closes the room, and deletes its saved copy. */
  discard(): Promise<void>;
}

/** Keeps a room's classes, seats and people in step with its project. */
export class ProjectRoom implements RoomProject {
  private loaded: SavedProject | undefined;
  private latestFingerprint: string | undefined;
  private isLoading = false;
  /** Whether the project's `playStartedAt` is set, as far as this room knows. */
  private isAdvertised = false;
  private readonly ticketTokens = new Map<Person, string>();
  private readonly pollTimer: Timer;

  /** `saved` is a result of `save`. */
  constructor(
    private readonly room: RoomController,
    private readonly id: string,
    private readonly services: ProjectRoomServices,
    saved: unknown,
  ) {
    this.loaded = saved as SavedProject | undefined;
    this.pollTimer = new Timer(room.dependencies.clock);
    this.schedulePoll();
  }

  get info(): ProjectRoomInfo {
    const { id, loaded, isLoading } = this;
    const { name = "", members = [], notices = [] } = loaded ?? {};
    return { id, name, members, notices, isLoading: isLoading || !loaded, isOutdated: this.isOutdated };
  }

  handleJoin(person: Person, ticketToken: string): void {
    this.ticketTokens.set(person, ticketToken);
    // The ticket may have been revoked since matchmaking verified it.
    void this.sync();
  }

  async sync({ isPlayRequested } = { isPlayRequested: false }): Promise<void> {
    const { room } = this;
    // Read first, because the member who made the request connects meanwhile.
    const isAbandoned = isPlayRequested && !room.people.all.some(({ isPresent }) => isPresent);
    const { gameNumber } = room;
    const wasOutdated = this.isOutdated;
    const ticketTokens = new Map(this.ticketTokens);
    const project = await this.services.plays.findSummary(this.id).catch(() => null);
    if (room.isDisposed || project === null) return;
    if (!project) return this.services.discard();
    for (const [person, token] of ticketTokens) {
      if (this.ticketTokens.get(person) !== token || findTicketHolder(project, token)) continue;
      this.ticketTokens.delete(person);
      leavePermanently(room, person);
    }
    this.latestFingerprint = getFingerprint(project);
    if (wasOutdated !== this.isOutdated) room.reconcileState();
    if (isPlayRequested) this.isAdvertised = true;
    if (isPlayRequested || (!this.loaded && !this.isLoading))
      room.mailbox.post("message", () => this.prepareLobby(isAbandoned && room.gameNumber === gameNumber));
  }

  refresh(): Promise<Attempt> {
    return this.load(undefined);
  }

  async excludeFailedClass(): Promise<Attempt> {
    const { error } = this.room.mods;
    const runtimeErrors = error && this.loaded && addRuntimeError(this.loaded, error);
    return runtimeErrors ? this.load(runtimeErrors) : NO_FAILED_CLASS;
  }

  save(): SavedProject | undefined {
    return this.loaded;
  }

  dispose(): void {
    this.pollTimer.cancel();
  }

  private get isOutdated(): boolean {
    const { loaded, latestFingerprint } = this;
    return (
      loaded !== undefined && latestFingerprint !== undefined && latestFingerprint !== loaded.fingerprint
    );
  }

  /** A game that somebody is in continues. So does an abandoned one, unless it is over or its classes were edited. */
  private async prepareLobby(isAbandoned: boolean): Promise<void> {
    const { room } = this;
    if (room.isDisposed) return;
    if (isAbandoned && (room.phase === "ended" || room.mods.error || this.isOutdated)) room.returnToLobby();
    if (room.phase === "lobby") await this.refresh();
    room.reconcileState();
  }

  /** Does nothing if the project is unchanged and there are no `newRuntimeErrors`. */
  private async load(newRuntimeErrors: LoadedClasses["runtimeErrors"] | undefined): Promise<Attempt> {
    const { room, loaded } = this;
    const { plays } = this.services;
    const project = await plays.findSummary(this.id).catch(() => undefined);
    if (!project) return UNREADABLE;
    const fingerprint = (this.latestFingerprint = getFingerprint(project));
    if (!newRuntimeErrors && fingerprint === loaded?.fingerprint) return undefined;
    const files = await plays.listFiles(this.id).catch(() => undefined);
    if (!files || room.isDisposed) return UNREADABLE;
    const refusal = room.dependencies.modRoomSlot.checkAvailable();
    if (refusal) return refusal;
    this.isLoading = true;
    room.returnToLobby();
    try {
      const loading = loadClasses(room, listClassCandidates(project, files), {
        earlierErrors: newRuntimeErrors ?? loaded?.runtimeErrors,
        loadsSkeletons: false,
      });
      room.reconcileState();
      const classes = await loading;
      if (room.isDisposed) return UNREADABLE;
      const members = arrangeSeats(room, project.members, loaded?.members ?? []);
      this.loaded = { ...classes, name: project.name, members, fingerprint };
      return undefined;
    } finally {
      this.isLoading = false;
    }
  }

  private schedulePoll(): void {
    this.pollTimer.set(PROJECT_POLL_MS, () => {
      this.schedulePoll();
      void this.sync();
      this.updateAdvertisement();
    });
  }

  /** The other members are invited only while somebody is in the room. A failed write is retried at the next poll. */
  private updateAdvertisement(): void {
    const isOccupied = this.room.people.all.some(({ isPresent }) => isPresent);
    if (isOccupied === this.isAdvertised) return;
    this.isAdvertised = isOccupied;
    this.services.plays
      .setPlayStartedAt(this.id, isOccupied ? Date.now() : null)
      .catch(() => (this.isAdvertised = !isOccupied));
  }
}

function getFingerprint({ version, members }: ProjectSummary): string {
  return JSON.stringify([version, members.map(({ id, playerClass }) => [id, playerClass])]);
}
