import { setImmediate as yieldToEventLoop } from "node:timers/promises";
import type { SelectQueryBuilder } from "kysely";
import type { Database } from "../database";
import type { Tables } from "../migrations";
import { lockClassroomProjects } from "./locks";

type RootTable = "projects" | "classrooms";
type ExpiringRow = Pick<Tables[RootTable], "id" | "sweep_id">;

/** Deletes projects and classrooms with everything in them. Foreign keys cascade to all but the replays. */
export class ProjectDeleter {
  constructor(private readonly database: Database) {}

  deleteProject(id: string): Promise<boolean> {
    return this.delete("projects", id);
  }

  deleteClassroom(id: string): Promise<boolean> {
    return this.delete("classrooms", id);
  }

  /** Deletes those that were last used in a sweep up to `lastSweepId`, and returns their counts. */
  async sweep(lastSweepId: number): Promise<Record<"projects" | "classrooms", number>> {
    const counts = { projects: 0, classrooms: 0 };
    for (const table of ["projects", "classrooms"] as const) {
      const expired = this.selectExpiring(table).where("sweep_id", "<=", lastSweepId);
      for (const { id } of await expired.execute()) {
        counts[table] += Number(await this.delete(table, id, lastSweepId));
        // SQLite works on the event loop, and rounds must close meanwhile.
        await yieldToEventLoop();
      }
    }
    return counts;
  }

  /** The lowest `sweep_id` from which an age is still derived, or Infinity. */
  async findOldestSweepId(): Promise<number> {
    const sweepIds = [];
    for (const table of ["projects", "classrooms"] as const) {
      const oldest = await this.selectExpiring(table).orderBy("sweep_id").limit(1).executeTakeFirst();
      sweepIds.push(oldest?.sweep_id ?? Infinity);
    }
    return Math.min(...sweepIds);
  }

  private selectExpiring(table: RootTable): SelectQueryBuilder<Tables, RootTable, ExpiringRow> {
    return this.database
      .selectFrom(table)
      .select(["id", "sweep_id"])
      .$if(table === "projects", (query) => query.where("classroom_id", "is", null));
  }

  /** Returns false if the row has gone, or has been used after `lastSweepId`. */
  private delete(table: RootTable, id: string, lastSweepId?: number): Promise<boolean> {
    return this.database.transaction().execute(async (transaction) => {
      const locked = await transaction
        .updateTable(table)
        .set({ id })
        .where("id", "=", id)
        .returning("sweep_id")
        .executeTakeFirst();
      if (!locked || locked.sweep_id > (lastSweepId ?? Infinity)) return false;
      // A replay is inserted under its project's lock, and would outlive the classroom if it were committed after the query.
      if (table === "classrooms") await lockClassroomProjects(transaction, id);
      const replayIds = transaction
        .selectFrom("projects")
        .innerJoin("project_replays", "project_replays.project_id", "projects.id")
        .select("replay_id")
        .where(table === "projects" ? "projects.id" : "projects.classroom_id", "=", id);
      await transaction.deleteFrom("replays").where("id", "in", replayIds).execute();
      await transaction.deleteFrom(table).where("id", "=", id).execute();
      return true;
    });
  }
}
