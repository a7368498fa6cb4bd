import { ApiError } from "../api-error";
import type { Monitor } from "../monitor";
import type { StorageUsage } from "../storage/backend";
import type { ProjectHealth } from "../storage/projects/project-health";
import { MIN_FREE_DISK_BYTES, NEW_PROJECT_HEADROOM_BYTES } from "./fixed-limits";

const USAGE_TTL_MS = 1000;

/** Keeps projects and classrooms from filling the disk, on which rooms are saved too. */
export class StorageQuota {
  private cached: { readonly usage: Promise<StorageUsage>; readonly expiresAt: number } | undefined;

  constructor(
    private readonly maxDatabaseMb: number,
    private readonly storage: { readonly projectHealth: ProjectHealth; readUsage(): Promise<StorageUsage> },
    private readonly monitor: Pick<Monitor, "recordLimitReached">,
  ) {}

  /** New projects are refused first, which leaves space for the edits of existing ones. */
  checkNewProject(): Promise<void> {
    return this.checkSpace(NEW_PROJECT_HEADROOM_BYTES, "This server has no space for more projects.");
  }

  /** Call before adding to an existing project or classroom. */
  checkWrite(): Promise<void> {
    return this.checkSpace(0, "The server’s space for projects is full, so this was not saved.");
  }

  private async checkSpace(headroomBytes: number, message: string): Promise<void> {
    const { usedBytes, freeBytes } = await this.getUsage();
    const isOverQuota = usedBytes + headroomBytes > this.maxDatabaseMb * 2 ** 20;
    if (!isOverQuota && freeBytes - headroomBytes >= MIN_FREE_DISK_BYTES) return;
    this.monitor.recordLimitReached(isOverQuota ? "maxDatabaseMb" : "freeDisk");
    this.storage.projectHealth.recordProblem("full");
    throw new ApiError("unavailable", `${message} Tell whoever runs it.`);
  }

  private getUsage(): Promise<StorageUsage> {
    const now = performance.now();
    if (!this.cached || now >= this.cached.expiresAt)
      this.cached = { usage: this.storage.readUsage(), expiresAt: now + USAGE_TTL_MS };
    return this.cached.usage;
  }
}
