import type { MarksState } from "@peaches/protocol/projects";
import type { CheckerPool } from "@peaches/sandbox";
import type { Logger } from "pino";
import { redactError } from "../storage/errors";
import type { MarkedStudent, SubmissionStore } from "../storage/projects/submission-store";
import type { ClassId } from "../storage/projects/tables";
import { markClass } from "./mark-class";

const CLASSES_PER_STUDENT = 2;

interface MarkingTask {
  readonly student: MarkedStudent;
  readonly classId: ClassId;
}

/**
 * Marks the frozen submissions of classrooms in the background. Each mark is stored as soon as it is known, so any
 * process can continue the work. Checks are deterministic, so two processes that mark one file store the same mark.
 */
export class ClassroomMarker {
  private readonly jobsByClassroom = new Map<string, Promise<void>>();
  private readonly failingClassroomIds = new Set<string>();
  private isClosed = false;

  constructor(
    private readonly submissions: SubmissionStore,
    private readonly pool: Pick<CheckerPool, "checkClass" | "close" | "size">,
    private readonly log: Pick<Logger, "error">,
  ) {}

  /** Starts marking the classroom's unmarked files, unless this process is already doing so. */
  startMarking(classroomId: string): void {
    if (this.isClosed || this.jobsByClassroom.has(classroomId)) return;
    const job = this.markClassroom(classroomId)
      .catch((error: unknown) => {
        this.failingClassroomIds.add(classroomId);
        if (!this.isClosed)
          this.log.error(redactError(error), "Marking failed. The next request resumes it.");
      })
      .finally(() => this.jobsByClassroom.delete(classroomId));
    this.jobsByClassroom.set(classroomId, job);
  }

  /** Returns the marks so far, and resumes marking if some are missing. */
  async getMarks(classroomId: string): Promise<MarksState> {
    const frozenAt = await this.submissions.getFrozenAt(classroomId);
    const students = await this.submissions.listStudents(classroomId);
    const fileCount = students.length * CLASSES_PER_STUDENT;
    const markedFileCount = fileCount - listTasks(students).length;
    if (frozenAt !== undefined && markedFileCount < fileCount) this.startMarking(classroomId);
    return {
      frozenAt,
      isFailing: markedFileCount < fileCount && this.failingClassroomIds.has(classroomId),
      markedFileCount,
      fileCount,
      students: students.map(({ id, name, studentNumber, groupName, locationClass, playerClass, marks }) => {
        const ordered = [locationClass, playerClass].flatMap(
          (classId) => marks.find((mark) => mark.classId === classId) ?? [],
        );
        return {
          id,
          name,
          studentNumber,
          groupName,
          marks: ordered.length === CLASSES_PER_STUDENT ? ordered : undefined,
        };
      }),
    };
  }

  /** Call it before the database is closed. */
  async close(): Promise<void> {
    this.isClosed = true;
    this.pool.close();
    await Promise.all(this.jobsByClassroom.values());
  }

  /** Repeats until nothing is unmarked, since the classroom may be frozen again during a pass. */
  private async markClassroom(classroomId: string): Promise<void> {
    while (!this.isClosed) {
      const frozenAt = await this.submissions.getFrozenAt(classroomId);
      if (frozenAt === undefined) return;
      const tasks = listTasks(await this.submissions.listStudents(classroomId));
      if (tasks.length === 0) return;
      // A classroom queues only as many tasks as the pool has threads, so classrooms take turns.
      const results = await Promise.allSettled(
        Array.from({ length: this.pool.size }, () => this.runTasks(classroomId, frozenAt, tasks)),
      );
      for (const result of results) if (result.status === "rejected") throw result.reason;
    }
  }

  /** Removes tasks from `tasks`, which concurrent calls share, until it is empty or `frozenAt` is outdated. */
  private async runTasks(classroomId: string, frozenAt: number, tasks: MarkingTask[]): Promise<void> {
    for (let task = tasks.shift(); task && !this.isClosed; task = tasks.shift()) {
      const { student, classId } = task;
      const files = await this.submissions.listFiles(student.projectId);
      const mark = await markClass(this.pool, { studentId: student.id, classId, files });
      if (!(await this.submissions.saveMark(classroomId, frozenAt, student.id, mark))) return;
      this.failingClassroomIds.delete(classroomId);
    }
  }
}

function listTasks(students: readonly MarkedStudent[]): MarkingTask[] {
  return students.flatMap((student) =>
    [student.locationClass, student.playerClass]
      .filter((classId) => !student.marks.some((mark) => mark.classId === classId))
      .map((classId) => ({ student, classId })),
  );
}
