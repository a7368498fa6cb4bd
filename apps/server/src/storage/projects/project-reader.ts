/// <reference lib="es2024.collection" />
import type {
  ClassroomState,
  FileCheck,
  ProjectFile,
  ProjectMember,
  ProjectState,
  RevisionInfo,
} from "@peaches/protocol/projects";
import type { Selectable } from "kysely";
import { ApiError, createUnauthorizedError } from "../../api-error";
import type { Database } from "../database";
import { isOnline } from "./link-store";
import { type ClassroomRow, isFreezeDue, withClassroomLock } from "./locks";
import type { ProjectTables } from "./tables";
import { unpackText } from "./values";

export type FileRow = Selectable<ProjectTables["project_files"]>;
export type MemberRow = Selectable<ProjectTables["project_members"]>;

export function toProjectFile(row: FileRow, text?: string): ProjectFile {
  return {
    id: row.id,
    name: row.name,
    ownerId: row.owner_id,
    classId: row.class_id ?? undefined,
    revision: row.revision,
    text,
    isExcluded: row.is_excluded === 1,
    isDeleted: row.is_deleted === 1,
    updatedAt: row.updated_at,
    check: row.check_report === null ? undefined : (JSON.parse(row.check_report) as FileCheck),
  };
}

function toProjectMember(row: MemberRow, now: number): ProjectMember {
  return {
    id: row.id,
    name: row.name,
    locationClass: row.location_class,
    playerClass: row.player_class,
    isCreator: row.is_creator === 1,
    isOnline: isOnline(row.last_seen_at, now),
  };
}

/** Reads projects and classrooms, with a fixed number of queries for each. */
export class ProjectReader {
  constructor(private readonly database: Database) {}

  /**
   * Includes the text of each file that was saved after `sinceVersion`. By default, that is every file.
   * `checkSize` gets their total size before they are unpacked, and may throw.
   */
  async getProject(
    projectId: string,
    sinceVersion = 0,
    checkSize?: (byteCount: number) => void,
  ): Promise<ProjectState> {
    const { database } = this;
    // The version is read before the files, so a concurrent save is sent twice rather than never.
    const project = await database
      .selectFrom("projects")
      .selectAll()
      .where("id", "=", projectId)
      .executeTakeFirst();
    if (!project) throw new ApiError("notFound", "This project has been deleted.");
    const classroom =
      project.classroom_id === null ? undefined : await this.pollClassroom(project.classroom_id);
    const members = await database
      .selectFrom("project_members")
      .selectAll()
      .where("project_id", "=", projectId)
      .orderBy("position")
      .execute();
    // A client is ahead of the database only after a backup has been restored.
    const minVersion = sinceVersion > project.version ? 0 : sinceVersion;
    const files = await database
      .selectFrom("project_files as file")
      .leftJoin("file_revisions as saved", (join) =>
        join
          .on("file.version", ">", minVersion)
          .onRef("saved.project_id", "=", "file.project_id")
          .onRef("saved.file_id", "=", "file.id")
          .onRef("saved.revision", "=", "file.revision"),
      )
      .selectAll("file")
      .select("saved.content")
      .where("file.project_id", "=", projectId)
      .orderBy("file.name")
      .execute();
    checkSize?.(files.reduce((sum, row) => sum + (row.content ? row.byte_count : 0), 0));
    const now = Date.now();
    return {
      id: project.id,
      name: project.name,
      version: project.version,
      now,
      members: members.map((row) => toProjectMember(row, now)),
      files: files.map((row) => toProjectFile(row, row.content ? unpackText(row.content) : undefined)),
      invitation: project.invitation ?? undefined,
      classroom: classroom && {
        name: classroom.name,
        deadline: classroom.deadline ?? undefined,
        frozenAt: classroom.frozen_at ?? undefined,
      },
      playStartedAt: project.play_started_at ?? undefined,
    };
  }

  /** First freezes the files, if the deadline has passed. */
  async getClassroom(classroomId: string): Promise<ClassroomRow> {
    const classroom = await this.selectClassroom(classroomId);
    if (!isFreezeDue(classroom)) return classroom;
    return withClassroomLock(this.database, classroomId, (_transaction, frozen) => Promise.resolve(frozen));
  }

  /** The grid. It omits deleted files. */
  async getClassroomState(classroomId: string): Promise<ClassroomState> {
    const classroom = await this.pollClassroom(classroomId);
    const projects = this.database.selectFrom("projects").where("classroom_id", "=", classroomId);
    const groups = await projects.select(["id", "name"]).orderBy("position").execute();
    const members = await projects
      .innerJoin("project_members as member", "member.project_id", "projects.id")
      .selectAll("member")
      .orderBy("member.position")
      .execute();
    const files = await projects
      .innerJoin("project_files as file", "file.project_id", "projects.id")
      .selectAll("file")
      .where("file.is_deleted", "=", 0)
      .orderBy("file.name")
      .execute();
    const membersByProject = Map.groupBy(members, (row) => row.project_id);
    const filesByOwner = Map.groupBy(files, (row) => row.owner_id);
    const now = Date.now();
    return {
      id: classroom.id,
      name: classroom.name,
      now,
      deadline: classroom.deadline ?? undefined,
      frozenAt: classroom.frozen_at ?? undefined,
      groups: groups.map(({ id, name }) => ({
        projectId: id,
        name,
        students: (membersByProject.get(id) ?? []).map((member) => ({
          ...toProjectMember(member, now),
          lastSeenAt: member.last_seen_at ?? undefined,
          files: (filesByOwner.get(member.id) ?? []).map((row) => toProjectFile(row)),
        })),
      })),
    };
  }

  async hasProject(classroomId: string, projectId: string): Promise<boolean> {
    const query = this.database
      .selectFrom("projects")
      .select("id")
      .where("id", "=", projectId)
      .where("classroom_id", "=", classroomId);
    return (await query.executeTakeFirst()) !== undefined;
  }

  /** Newest first. Empty if there is no such file. */
  async listRevisions(projectId: string, fileId: string): Promise<RevisionInfo[]> {
    const rows = await this.database
      .selectFrom("file_revisions")
      .select(["revision", "saved_at as savedAt", "byte_count as byteCount", "is_conflict"])
      .where("project_id", "=", projectId)
      .where("file_id", "=", fileId)
      .orderBy("revision", "desc")
      .execute();
    return rows.map(({ is_conflict, ...row }) => ({ ...row, isConflict: is_conflict === 1 }));
  }

  async findRevisionText(projectId: string, fileId: string, revision: number): Promise<string | undefined> {
    const row = await this.database
      .selectFrom("file_revisions")
      .select("content")
      .where("project_id", "=", projectId)
      .where("file_id", "=", fileId)
      .where("revision", "=", revision)
      .executeTakeFirst();
    return row && unpackText(row.content);
  }

  /** A freeze fails on a full disk. So does every save, which keeps the files as they were at the deadline. */
  private pollClassroom(classroomId: string): Promise<ClassroomRow> {
    return this.getClassroom(classroomId).catch(() => this.selectClassroom(classroomId));
  }

  private async selectClassroom(classroomId: string): Promise<ClassroomRow> {
    const query = this.database.selectFrom("classrooms").selectAll().where("id", "=", classroomId);
    const classroom = await query.executeTakeFirst();
    if (!classroom) throw createUnauthorizedError();
    return classroom;
  }
}
