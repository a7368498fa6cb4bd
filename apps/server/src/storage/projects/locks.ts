// Every change to a project holds its row's lock, and a freeze holds the locks of the classroom and then of all its
// projects. A save that began before the deadline is therefore committed before the files are copied, and a later one
// freezes them first. Each lock is a no-op update, which in SQLite takes the database's write lock.
import type { Selectable } from "kysely";
import { ApiError, createUnauthorizedError } from "../../api-error";
import type { Database } from "../database";
import type { ProjectTables } from "./tables";

export type ClassroomRow = Selectable<ProjectTables["classrooms"]>;
export type ProjectRow = Selectable<ProjectTables["projects"]>;

type Deadline = Pick<ClassroomRow, "deadline" | "is_deadline_pending">;

export function isFreezeDue({ deadline, is_deadline_pending }: Deadline): boolean {
  return is_deadline_pending === 1 && deadline !== null && deadline <= Date.now();
}

/** Runs `task` in a transaction that holds the classroom's lock, after any freeze that is due. */
export function withClassroomLock<Result>(
  database: Database,
  classroomId: string,
  task: (transaction: Database, classroom: ClassroomRow) => Promise<Result>,
): Promise<Result> {
  return database.transaction().execute(async (transaction) => {
    const classroom = await transaction
      .updateTable("classrooms")
      .set(({ ref }) => ({ sweep_id: ref("sweep_id") }))
      .where("id", "=", classroomId)
      .returningAll()
      .executeTakeFirst();
    if (!classroom) throw createUnauthorizedError();
    if (!isFreezeDue(classroom)) return task(transaction, classroom);
    await transaction
      .updateTable("classrooms")
      .set({ is_deadline_pending: 0 })
      .where("id", "=", classroomId)
      .execute();
    const frozen = await freezeFiles(transaction, classroom, classroom.deadline ?? Date.now());
    return task(transaction, { ...frozen, is_deadline_pending: 0 });
  });
}

/** Runs `task` in a transaction that holds the project's lock, after any freeze that is due. */
export async function withProjectLock<Result>(
  database: Database,
  projectId: string,
  task: (transaction: Database, project: ProjectRow) => Promise<Result>,
): Promise<Result> {
  const outcome = await database.transaction().execute(async (transaction) => {
    const project = await transaction
      .updateTable("projects")
      .set(({ ref }) => ({ version: ref("version") }))
      .where("id", "=", projectId)
      .returningAll()
      .executeTakeFirst();
    if (!project) throw new ApiError("notFound", "This project has been deleted.");
    const { classroom_id: classroomId } = project;
    if (classroomId !== null) {
      const deadline = await transaction
        .selectFrom("classrooms")
        .select(["deadline", "is_deadline_pending"])
        .where("id", "=", classroomId)
        .executeTakeFirstOrThrow();
      if (isFreezeDue(deadline)) return { dueClassroomId: classroomId };
    }
    return { result: await task(transaction, project) };
  });
  if (outcome.dueClassroomId === undefined) return outcome.result;
  await withClassroomLock(database, outcome.dueClassroomId, () => Promise.resolve());
  return withProjectLock(database, projectId, task);
}

/** `transaction` must hold the classroom's lock. */
export async function lockClassroomProjects(transaction: Database, classroomId: string): Promise<void> {
  await transaction
    .updateTable("projects")
    .set(({ ref }) => ({ version: ref("version") }))
    .where("classroom_id", "=", classroomId)
    .execute();
}

/** Replaces the submissions with the current files, and deletes the marks. `transaction` must hold the classroom's lock. */
export async function freezeFiles(
  transaction: Database,
  classroom: ClassroomRow,
  time: number,
): Promise<ClassroomRow> {
  await lockClassroomProjects(transaction, classroom.id);
  const students = transaction
    .selectFrom("project_members as member")
    .innerJoin("projects", "projects.id", "member.project_id")
    .where("projects.classroom_id", "=", classroom.id);
  for (const table of ["marks", "submissions"] as const)
    await transaction.deleteFrom(table).where("member_id", "in", students.select("member.id")).execute();
  const files = students
    .innerJoin("project_files as file", (join) =>
      join.onRef("file.project_id", "=", "projects.id").onRef("file.owner_id", "=", "member.id"),
    )
    .innerJoin("file_revisions as saved", (join) =>
      join
        .onRef("saved.project_id", "=", "file.project_id")
        .onRef("saved.file_id", "=", "file.id")
        .onRef("saved.revision", "=", "file.revision"),
    )
    .where("file.is_deleted", "=", 0)
    .select(["file.owner_id", "file.id", "file.name", "file.class_id", "file.is_excluded", "saved.content"]);
  await transaction
    .insertInto("submissions")
    .columns(["member_id", "file_id", "name", "class_id", "is_excluded", "content"])
    .expression(files)
    .execute();
  const frozen_at = time === classroom.frozen_at ? time + 1 : time;
  await transaction.updateTable("classrooms").set({ frozen_at }).where("id", "=", classroom.id).execute();
  return { ...classroom, frozen_at };
}
