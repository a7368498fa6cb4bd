import { CODE_LENGTH } from "@peaches/protocol";
import { type Credentials, PROJECT_LIMITS, type StudentCard } from "@peaches/protocol/projects";
import { ApiError } from "../../api-error";
import type { Database } from "../database";
import { CURRENT_SWEEP_ID } from "../expiry";
import { incrementVersion } from "./file-writes";
import { freezeFiles, lockClassroomProjects, withClassroomLock } from "./locks";
import { addMembers, insertProject, type NewMember } from "./member-writes";
import { getUniqueName } from "./names";
import type { MemberRow } from "./project-reader";
import { generateId, generateSecret } from "./values";

export interface NewGroup {
  readonly name: string;
  readonly students: readonly NewMember[];
}

export const TOO_MANY_STUDENTS = `A classroom has at most ${PROJECT_LIMITS.students} students.`;

/** Changes a classroom and its students. */
export class ClassroomStore {
  constructor(private readonly database: Database) {}

  /** Returns the teacher's credentials. */
  create(name: string, groups: readonly NewGroup[]): Promise<Credentials> {
    return this.database.transaction().execute(async (transaction) => {
      const credentials = { id: generateId(), secret: generateSecret() };
      await transaction
        .insertInto("classrooms")
        .values({ ...credentials, name, is_deadline_pending: 0, sweep_id: CURRENT_SWEEP_ID })
        .execute();
      for (const [position, group] of groups.entries()) {
        const id = await insertProject(transaction, group.name, { classroomId: credentials.id, position });
        await addMembers(transaction, id, group.students);
      }
      return credentials;
    });
  }

  async replaceSecret(id: string): Promise<Credentials> {
    const secret = generateSecret();
    await this.database.updateTable("classrooms").set({ secret }).where("id", "=", id).execute();
    return { id, secret };
  }

  listCards(classroomId: string): Promise<StudentCard[]> {
    return selectCards(this.database, classroomId);
  }

  getCard(classroomId: string, studentId: string): Promise<StudentCard> {
    return getCard(this.database, classroomId, studentId);
  }

  /** `projectId` must be one of the classroom's. */
  addStudent(classroomId: string, projectId: string, student: NewMember): Promise<StudentCard> {
    return withClassroomLock(this.database, classroomId, async (transaction) => {
      await lockClassroomProjects(transaction, classroomId);
      const takenNames = (await selectCards(transaction, classroomId)).map(({ name }) => name);
      if (takenNames.length >= PROJECT_LIMITS.students) throw new ApiError("limit", TOO_MANY_STUDENTS);
      const name = getUniqueName(student.name, takenNames);
      const [{ id }] = (await addMembers(transaction, projectId, [{ ...student, name }])) as [MemberRow];
      return getCard(transaction, classroomId, id);
    });
  }

  /** Also deletes the student's files, history, submission and marks. Returns the id of their project. */
  removeStudent(classroomId: string, studentId: string): Promise<string> {
    return withClassroomLock(this.database, classroomId, async (transaction) => {
      const projectId = (await getCard(transaction, classroomId, studentId)).credentials.id;
      await incrementVersion(transaction, projectId);
      await transaction
        .deleteFrom("project_files")
        .where(({ and }) => and({ project_id: projectId, owner_id: studentId }))
        .execute();
      await transaction.deleteFrom("project_members").where("id", "=", studentId).execute();
      return projectId;
    });
  }

  /** The submissions of an earlier freeze remain until the new deadline passes. */
  setDeadline(classroomId: string, deadline: number | null): Promise<void> {
    return withClassroomLock(this.database, classroomId, async (transaction, classroom) => {
      if (deadline === classroom.deadline) return;
      await lockClassroomProjects(transaction, classroomId);
      if (deadline !== null && deadline <= Date.now())
        throw new ApiError("invalid", "That time has passed. Choose a later one, or freeze the files now.");
      await transaction
        .updateTable("classrooms")
        .set({ deadline, is_deadline_pending: Number(deadline !== null) })
        .where("id", "=", classroomId)
        .execute();
    });
  }

  /** A pending deadline will freeze the files again. */
  async freeze(classroomId: string): Promise<void> {
    await withClassroomLock(this.database, classroomId, (transaction, classroom) =>
      freezeFiles(transaction, classroom, Date.now()),
    );
  }
}

async function getCard(database: Database, classroomId: string, studentId: string): Promise<StudentCard> {
  const card = (await selectCards(database, classroomId)).find(({ id }) => id === studentId);
  if (!card) throw new ApiError("notFound", "This classroom has no such student.");
  return card;
}

async function selectCards(database: Database, classroomId: string): Promise<StudentCard[]> {
  const rows = await database
    .selectFrom("projects")
    .innerJoin("project_members as member", "member.project_id", "projects.id")
    .selectAll("member")
    .select("projects.name as groupName")
    .where("classroom_id", "=", classroomId)
    .orderBy("projects.position")
    .orderBy("member.position")
    .execute();
  return rows.map(({ id, name, groupName, short_code, ...row }) => ({
    id,
    name,
    groupName,
    locationClass: row.location_class,
    playerClass: row.player_class,
    credentials: { id: row.project_id, secret: row.secret },
    shortCode: [short_code?.slice(0, CODE_LENGTH), short_code?.slice(CODE_LENGTH)].join("-"),
  }));
}
