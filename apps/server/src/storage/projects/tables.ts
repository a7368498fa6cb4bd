// The tables of projects and classrooms. Times are epoch milliseconds, and a flag is 0 or 1. Every row references
// its project or classroom with `on delete cascade`.
import type { LocationClassId, PlayerClassId } from "@peaches/protocol/projects";
import type { ColumnDefinitionBuilder } from "kysely";
import type { Migration } from "kysely/migration";

export type ClassId = LocationClassId | PlayerClassId;

export interface ProjectTables {
  classrooms: {
    id: string;
    name: string;
    /** The teacher's. */
    secret: string;
    deadline: number | null;
    /** 1 from when `deadline` is set until the files have been frozen for it. */
    is_deadline_pending: number;
    /** Differs for each freeze, so it identifies the current submissions. */
    frozen_at: number | null;
    /** The latest sweep at its last use. */
    sweep_id: number;
  };
  projects: {
    id: string;
    name: string;
    classroom_id: string | null;
    /** Its index among the classroom's groups. */
    position: number;
    /** The invitation link's secret. Null in a classroom. */
    invitation: string | null;
    version: number;
    play_started_at: number | null;
    /** The latest sweep at its last use. A classroom's project expires with the classroom instead. */
    sweep_id: number;
  };
  project_members: {
    id: string;
    project_id: string;
    name: string;
    /** Increases in the order of joining. */
    position: number;
    location_class: LocationClassId;
    player_class: PlayerClassId;
    is_creator: number;
    secret: string;
    /** Students only. Upper case, with no separator. */
    short_code: string | null;
    /** From the roster. Only the teacher reads it, with the marks. */
    student_number: string | null;
    last_seen_at: number | null;
  };
  project_files: {
    project_id: string;
    id: string;
    name: string;
    owner_id: string;
    class_id: ClassId | null;
    /** The row of `file_revisions` that holds its text. */
    revision: number;
    /** The highest revision so far, which may be a conflict. */
    last_revision: number;
    byte_count: number;
    is_excluded: number;
    is_deleted: number;
    updated_at: number;
    /** The project's `version` when it was last saved. */
    version: number;
    /** A `FileCheck` as JSON. */
    check_report: string | null;
  };
  file_revisions: {
    project_id: string;
    file_id: string;
    revision: number;
    edit_id: string;
    saved_at: number;
    /** Of the text in UTF-8. */
    byte_count: number;
    is_conflict: number;
    /** See `packText`. */
    content: Uint8Array;
  };
  /** Every file that was not deleted at the classroom's `frozen_at`. */
  submissions: {
    member_id: string;
    file_id: string;
    name: string;
    class_id: ClassId | null;
    is_excluded: number;
    content: Uint8Array;
  };
  /** The marks of the current submissions. */
  marks: {
    member_id: string;
    class_id: string;
    /** A `ClassMark` as JSON. */
    mark: string;
  };
  wall_runs: {
    id: string;
    classroom_id: string;
    seed: string;
    started_at: number;
  };
  wall_games: {
    run_id: string;
    project_id: string;
    /** A `WallOutcome` as JSON. Null until the game has been played. */
    outcome: string | null;
  };
  /** The replays that are deleted with a project: those of the wall and of Play together. */
  project_replays: {
    project_id: string;
    replay_id: string;
  };
}

/** Each table follows those that it references. */
export const PROJECT_TABLE_NAMES: readonly (keyof ProjectTables)[] = [
  "classrooms",
  "projects",
  "project_members",
  "project_files",
  "file_revisions",
  "submissions",
  "marks",
  "wall_runs",
  "wall_games",
  "project_replays",
];

type ColumnModifier = (column: ColumnDefinitionBuilder) => ColumnDefinitionBuilder;

const notNull: ColumnModifier = (column) => column.notNull();
const unique: ColumnModifier = (column) => column.unique();
const primaryKey: ColumnModifier = (column) => column.notNull().primaryKey();

function referenceParent(table: keyof ProjectTables): ColumnModifier {
  return (column) => column.notNull().references(`${table}.id`).onDelete("cascade");
}

export const PROJECTS_MIGRATION: Migration = {
  async up({ schema }) {
    const statements = [
      schema
        .createTable("classrooms")
        .addColumn("id", "text", primaryKey)
        .addColumn("name", "text", notNull)
        .addColumn("secret", "text", (column) => column.notNull().unique())
        .addColumn("deadline", "bigint")
        .addColumn("is_deadline_pending", "integer", notNull)
        .addColumn("frozen_at", "bigint")
        .addColumn("sweep_id", "integer", notNull),
      schema
        .createTable("projects")
        .addColumn("id", "text", primaryKey)
        .addColumn("name", "text", notNull)
        .addColumn("classroom_id", "text", (column) => column.references("classrooms.id").onDelete("cascade"))
        .addColumn("position", "integer", notNull)
        .addColumn("invitation", "text", unique)
        .addColumn("version", "integer", notNull)
        .addColumn("play_started_at", "bigint")
        .addColumn("sweep_id", "integer", notNull),
      schema.createIndex("projects_by_classroom").on("projects").column("classroom_id"),
      schema
        .createTable("project_members")
        .addColumn("id", "text", primaryKey)
        .addColumn("project_id", "text", referenceParent("projects"))
        .addColumn("name", "text", notNull)
        .addColumn("position", "integer", notNull)
        .addColumn("location_class", "text", notNull)
        .addColumn("player_class", "text", notNull)
        .addColumn("is_creator", "integer", notNull)
        .addColumn("secret", "text", (column) => column.notNull().unique())
        .addColumn("short_code", "text", unique)
        .addColumn("last_seen_at", "bigint"),
      schema.createIndex("project_members_by_project").on("project_members").column("project_id"),
      schema
        .createTable("project_files")
        .addColumn("project_id", "text", referenceParent("projects"))
        .addColumn("id", "text", notNull)
        .addColumn("name", "text", notNull)
        .addColumn("owner_id", "text", notNull)
        .addColumn("class_id", "text")
        .addColumn("revision", "integer", notNull)
        .addColumn("last_revision", "integer", notNull)
        .addColumn("byte_count", "integer", notNull)
        .addColumn("is_excluded", "integer", notNull)
        .addColumn("is_deleted", "integer", notNull)
        .addColumn("updated_at", "bigint", notNull)
        .addColumn("version", "integer", notNull)
        .addColumn("check_report", "text")
        .addPrimaryKeyConstraint("project_files_key", ["project_id", "id"]),
      schema
        .createTable("file_revisions")
        .addColumn("project_id", "text", notNull)
        .addColumn("file_id", "text", notNull)
        .addColumn("revision", "integer", notNull)
        .addColumn("edit_id", "text", notNull)
        .addColumn("saved_at", "bigint", notNull)
        .addColumn("byte_count", "integer", notNull)
        .addColumn("is_conflict", "integer", notNull)
        .addColumn("content", "bytea", notNull)
        .addPrimaryKeyConstraint("file_revisions_key", ["project_id", "file_id", "revision"])
        .addForeignKeyConstraint(
          "file_revisions_file",
          ["project_id", "file_id"],
          "project_files",
          ["project_id", "id"],
          (constraint) => constraint.onDelete("cascade"),
        ),
      schema
        .createTable("submissions")
        .addColumn("member_id", "text", referenceParent("project_members"))
        .addColumn("file_id", "text", notNull)
        .addColumn("name", "text", notNull)
        .addColumn("class_id", "text")
        .addColumn("is_excluded", "integer", notNull)
        .addColumn("content", "bytea", notNull)
        .addPrimaryKeyConstraint("submissions_key", ["member_id", "file_id"]),
      schema
        .createTable("marks")
        .addColumn("member_id", "text", referenceParent("project_members"))
        .addColumn("class_id", "text", notNull)
        .addColumn("mark", "text", notNull)
        .addPrimaryKeyConstraint("marks_key", ["member_id", "class_id"]),
      schema
        .createTable("wall_runs")
        .addColumn("id", "text", primaryKey)
        .addColumn("classroom_id", "text", referenceParent("classrooms"))
        .addColumn("seed", "text", notNull)
        .addColumn("started_at", "bigint", notNull),
      schema.createIndex("wall_runs_by_classroom").on("wall_runs").column("classroom_id"),
      schema
        .createTable("wall_games")
        .addColumn("run_id", "text", referenceParent("wall_runs"))
        .addColumn("project_id", "text", referenceParent("projects"))
        .addColumn("outcome", "text")
        .addPrimaryKeyConstraint("wall_games_key", ["run_id", "project_id"]),
      schema.createIndex("wall_games_by_project").on("wall_games").column("project_id"),
      schema
        .createTable("project_replays")
        .addColumn("project_id", "text", referenceParent("projects"))
        .addColumn("replay_id", "text", notNull)
        .addPrimaryKeyConstraint("project_replays_key", ["project_id", "replay_id"]),
    ];
    for (const statement of statements) await statement.execute();
  },
};
