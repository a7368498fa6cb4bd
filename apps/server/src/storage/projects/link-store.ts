import type { Credentials } from "@peaches/protocol/projects";
import type { Database } from "../database";
import { CURRENT_SWEEP_ID } from "../expiry";
import { isValidId } from "./values";

export interface MemberLink {
  readonly memberId: string;
  readonly name: string;
  readonly secret: string;
  readonly isCreator: boolean;
  readonly lastSeenAt?: number;
  readonly projectId: string;
  /** Set for a student. */
  readonly classroomId?: string;
}

export interface TeacherLink {
  readonly classroomId: string;
}

/** A member's `last_seen_at` is written at most once in this interval. */
const PRESENCE_INTERVAL_MS = 4000;
/** A member is online for this long after `last_seen_at`. */
const PRESENCE_TIMEOUT_MS = 15_000;

export function isOnline(lastSeenAt: number | null, now: number): boolean {
  return lastSeenAt !== null && Math.abs(now - lastSeenAt) < PRESENCE_TIMEOUT_MS;
}

/** Finds what a secret opens. Each use postpones the expiry of the project or the classroom. */
export class LinkStore {
  constructor(private readonly database: Database) {}

  async findMember(secret: string): Promise<MemberLink | undefined> {
    if (!isValidId(secret)) return undefined;
    const row = await this.database
      .selectFrom("project_members as member")
      .innerJoin("projects", "projects.id", "member.project_id")
      .select(["member.id", "member.name", "is_creator", "last_seen_at", "project_id", "classroom_id"])
      .select(["sweep_id", CURRENT_SWEEP_ID.as("current_sweep_id")])
      .where("secret", "=", secret)
      .executeTakeFirst();
    if (!row) return undefined;
    if (row.sweep_id !== row.current_sweep_id) {
      // The project's `sweep_id` is written last, so that a failure is retried at the next use.
      const isRenewed = row.classroom_id === null || (await this.renew("classrooms", row.classroom_id));
      if (isRenewed) await this.renew("projects", row.project_id);
    }
    return {
      memberId: row.id,
      name: row.name,
      secret,
      isCreator: row.is_creator === 1,
      lastSeenAt: row.last_seen_at ?? undefined,
      projectId: row.project_id,
      classroomId: row.classroom_id ?? undefined,
    };
  }

  async findTeacher(secret: string): Promise<TeacherLink | undefined> {
    if (!isValidId(secret)) return undefined;
    const row = await this.database
      .selectFrom("classrooms")
      .select(["id", "sweep_id", CURRENT_SWEEP_ID.as("current_sweep_id")])
      .where("secret", "=", secret)
      .executeTakeFirst();
    if (row && row.sweep_id !== row.current_sweep_id) await this.renew("classrooms", row.id);
    return row && { classroomId: row.id };
  }

  /** Returns the id of the project that `secret` invites to. */
  async findInvitation(secret: string): Promise<string | undefined> {
    if (!isValidId(secret)) return undefined;
    const query = this.database.selectFrom("projects").select("id").where("invitation", "=", secret);
    return (await query.executeTakeFirst())?.id;
  }

  async findShortCode(shortCode: string): Promise<Credentials | undefined> {
    if (!isValidId(shortCode)) return undefined;
    return this.database
      .selectFrom("project_members")
      .select(["project_id as id", "secret"])
      .where("short_code", "=", shortCode)
      .executeTakeFirst();
  }

  /** Ignores a failure, so that a project stays readable on a full disk. */
  async recordPresence({ memberId, lastSeenAt = 0 }: MemberLink): Promise<void> {
    const now = Date.now();
    if (Math.abs(now - lastSeenAt) < PRESENCE_INTERVAL_MS) return;
    await this.database
      .updateTable("project_members")
      .set({ last_seen_at: now })
      .where("id", "=", memberId)
      .execute()
      .catch(() => undefined);
  }

  /** Returns whether the write succeeded. */
  private renew(table: "projects" | "classrooms", id: string): Promise<boolean> {
    const update = this.database.updateTable(table).set({ sweep_id: CURRENT_SWEEP_ID }).where("id", "=", id);
    return update.execute().then(
      () => true,
      () => false,
    );
  }
}
