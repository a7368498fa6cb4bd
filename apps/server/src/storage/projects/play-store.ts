import type { PlayerClassId } from "@peaches/protocol/projects";
import type { Database } from "../database";
import type { ClassId } from "./tables";
import { unpackText } from "./values";

export interface SourceMember {
  readonly id: string;
  readonly name: string;
  readonly playerClass: PlayerClassId;
  readonly secret: string;
}

/** A project, without its files. */
export interface ProjectSummary {
  readonly id: string;
  readonly name: string;
  /** Increases with every change to a file. */
  readonly version: number;
  readonly members: readonly SourceMember[];
}

export interface SourceFile {
  readonly name: string;
  readonly ownerId: string;
  /** Set for the file that holds one of its owner's two classes. */
  readonly classId?: ClassId;
  readonly isExcluded: boolean;
  readonly updatedAt: number;
  readonly text: string;
}

/** What a game reads from a project, and records in it. */
export class PlayStore {
  constructor(private readonly database: Database) {}

  /** Returns undefined if the project has been deleted. */
  async findSummary(id: string): Promise<ProjectSummary | undefined> {
    const { database } = this;
    const members = await database
      .selectFrom("project_members")
      .select(["id", "name", "player_class as playerClass", "secret"])
      .where("project_id", "=", id)
      .orderBy("position")
      .execute();
    const project = await database
      .selectFrom("projects")
      .select(["name", "version"])
      .where("id", "=", id)
      .executeTakeFirst();
    return project && { id, ...project, members };
  }

  /** Omits deleted files. */
  async listFiles(projectId: string): Promise<SourceFile[]> {
    const rows = await this.database
      .selectFrom("project_files as file")
      .innerJoin("file_revisions as saved", (join) =>
        join
          .onRef("saved.project_id", "=", "file.project_id")
          .onRef("saved.file_id", "=", "file.id")
          .onRef("saved.revision", "=", "file.revision"),
      )
      .select([
        "file.name",
        "file.owner_id",
        "file.class_id",
        "file.is_excluded",
        "file.updated_at",
        "saved.content",
      ])
      .where("file.project_id", "=", projectId)
      .where("file.is_deleted", "=", 0)
      .orderBy("file.name")
      .execute();
    return rows.map((row) => ({
      name: row.name,
      ownerId: row.owner_id,
      classId: row.class_id ?? undefined,
      isExcluded: row.is_excluded === 1,
      updatedAt: row.updated_at,
      text: unpackText(row.content),
    }));
  }

  async setPlayStartedAt(projectId: string, startedAt: number | null): Promise<void> {
    await this.database
      .updateTable("projects")
      .set({ play_started_at: startedAt })
      .where("id", "=", projectId)
      .execute();
  }
}
