// Derives what a cell of the grid shows.
import type { FileCheck, GridStudent, ProjectFile } from "@peaches/protocol/projects";
import { formatClassName, formatDuration, MINUTE_MS } from "./format";

/** An online student is stuck once the same error has stood for this long. */
export const STUCK_AFTER_MS = 5 * MINUTE_MS;

export interface ClassProgress {
  readonly className: string;
  readonly passedCount: number;
  readonly ruleCount: number;
  /** Such as "2/3" or "to do". It must fit half of a narrow cell. */
  readonly text: string;
}

export interface StudentSummary {
  readonly status: "stuck" | "error" | "done" | "working";
  readonly classes: readonly ClassProgress[];
  /** That of the most recently edited file that has one. */
  readonly error?: { readonly fileId: string; readonly text: string; readonly duration: string };
  readonly presence: string;
}

export function summarizeStudent(student: GridStudent, now: number): StudentSummary {
  const classes = [student.locationClass, student.playerClass].map((classId) =>
    getClassProgress(
      classId,
      student.files.find((file) => file.classId === classId),
    ),
  );
  const presence = describePresence(student, now);
  const [file] = student.files
    .filter((candidate) => getOwnCheck(candidate)?.error && !candidate.isExcluded)
    .sort((a, b) => b.updatedAt - a.updatedAt);
  if (!file?.check?.error) {
    const isDone = classes.every(({ passedCount, ruleCount }) => ruleCount > 0 && passedCount === ruleCount);
    return { status: isDone ? "done" : "working", classes, presence };
  }
  const errorMs = now - (file.check.errorSince ?? now);
  return {
    status: student.isOnline && errorMs >= STUCK_AFTER_MS ? "stuck" : "error",
    classes,
    presence,
    error: { fileId: file.id, text: formatError(file.check.error), duration: formatDuration(errorMs) },
  };
}

export function formatError({ line, message }: NonNullable<FileCheck["error"]>): string {
  return line === undefined ? message : `Line ${line}: ${message}`;
}

/** Ignores a check of the skeleton, which remains until the first edit is checked and says nothing about the student. */
function getOwnCheck(file: ProjectFile): ProjectFile["check"] {
  const { check } = file;
  return check && isUntouchedSkeleton({ ...file, revision: check.revision }) ? undefined : check;
}

function isUntouchedSkeleton({ classId, revision }: ProjectFile): boolean {
  return classId !== undefined && revision === 1;
}

function getClassProgress(classId: string, file: ProjectFile | undefined): ClassProgress {
  const check = file && getOwnCheck(file);
  const rules = check?.rules ?? [];
  const passedCount = rules.filter(({ status }) => status === "passed").length;
  function describeProgress(): string {
    if (!file) return "deleted";
    if (isUntouchedSkeleton(file)) return "to do";
    if (!check) return "edited";
    return rules.length > 0 ? `${passedCount}/${rules.length}` : "broken";
  }
  return {
    className: formatClassName(classId),
    passedCount,
    ruleCount: rules.length,
    text: describeProgress(),
  };
}

function describePresence({ isOnline, lastSeenAt }: GridStudent, now: number): string {
  if (isOnline) return "Online";
  return lastSeenAt === undefined
    ? "Has not joined yet"
    : `Last seen ${formatDuration(now - lastSeenAt)} ago`;
}
