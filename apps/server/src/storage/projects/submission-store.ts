import type { ClassMark, LocationClassId, PlayerClassId } from "@peaches/protocol/projects";
import type { Database } from "../database";
import type { ClassId } from "./tables";
import { unpackText } from "./values";

export interface SubmittedFile {
  readonly memberId: string;
  readonly name: string;
  /** Set for the file that holds one of its owner's two classes. */
  readonly classId?: ClassId;
  readonly isExcluded: boolean;
  readonly text: string;
}

export interface MarkedStudent {
  readonly id: string;
  readonly name: string;
  readonly studentNumber?: string;
  readonly projectId: string;
  readonly groupName: string;
  readonly locationClass: LocationClassId;
  readonly playerClass: PlayerClassId;
  /** Those stored so far: 0, 1 or 2. */
  readonly marks: readonly ClassMark[];
}

/** Reads a classroom's frozen files, and stores their marks. */
export class SubmissionStore {
  constructor(private readonly database: Database) {}

  /** Undefined if the classroom has not been frozen, or does not exist. */
  async getFrozenAt(classroomId: string): Promise<number | undefined> {
    const query = this.database.selectFrom("classrooms").select("frozen_at").where("id", "=", classroomId);
    return (await query.executeTakeFirst())?.frozen_at ?? undefined;
  }

  /** Every student, including those with no submission, in order of group. */
  async listStudents(classroomId: string): Promise<MarkedStudent[]> {
    const rows = await this.database
      .selectFrom("projects")
      .innerJoin("project_members as member", "member.project_id", "projects.id")
      .leftJoin("marks", "marks.member_id", "member.id")
      .select([
        "member.id",
        "member.name",
        "member.student_number as studentNumber",
        "projects.id as projectId",
        "projects.name as groupName",
        "member.location_class as locationClass",
        "member.player_class as playerClass",
        "marks.mark",
      ])
      .where("projects.classroom_id", "=", classroomId)
      .orderBy("projects.position")
      .orderBy("member.position")
      .execute();
    const students = new Map<string, MarkedStudent>();
    for (const { mark, studentNumber, ...student } of rows) {
      const earlier = students.get(student.id)?.marks ?? [];
      const marks = mark === null ? earlier : [...earlier, JSON.parse(mark) as ClassMark];
      students.set(student.id, { ...student, studentNumber: studentNumber ?? undefined, marks });
    }
    return [...students.values()];
  }

  /** The frozen files of all members of one group, since a file may import a group-mate's. */
  async listFiles(projectId: string): Promise<SubmittedFile[]> {
    const rows = await this.database
      .selectFrom("project_members as member")
      .innerJoin("submissions", "submissions.member_id", "member.id")
      .selectAll("submissions")
      .where("member.project_id", "=", projectId)
      .orderBy("submissions.name")
      .execute();
    return rows.map((row) => ({
      memberId: row.member_id,
      name: row.name,
      classId: row.class_id ?? undefined,
      isExcluded: row.is_excluded === 1,
      text: unpackText(row.content),
    }));
  }

  /**
   * Idempotent. Stores nothing and returns false if the classroom has been deleted, or frozen again since `frozenAt`.
   * Read `frozenAt` before the files.
   */
  saveMark(classroomId: string, frozenAt: number, memberId: string, mark: ClassMark): Promise<boolean> {
    return this.database.transaction().execute(async (transaction) => {
      const { numUpdatedRows } = await transaction
        .updateTable("classrooms")
        .set({ frozen_at: frozenAt })
        .where("id", "=", classroomId)
        .where("frozen_at", "=", frozenAt)
        .executeTakeFirst();
      if (numUpdatedRows === 0n) return false;
      const member = transaction.selectFrom("project_members").select("id").where("id", "=", memberId);
      if (await member.executeTakeFirst())
        await transaction
          .insertInto("marks")
          .values({ member_id: memberId, class_id: mark.classId, mark: JSON.stringify(mark) })
          .onConflict((conflict) => conflict.columns(["member_id", "class_id"]).doNothing())
          .execute();
      return true;
    });
  }
}
