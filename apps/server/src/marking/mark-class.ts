import type { ClassMark } from "@peaches/protocol/projects";
import { type CheckerPool, listRuleIds } from "@peaches/sandbox";
import { ImportGraph } from "../import-graph";
import type { SubmittedFile } from "../storage/projects/submission-store";
import type { ClassId } from "../storage/projects/tables";

export interface ClassSubmission {
  readonly studentId: string;
  readonly classId: ClassId;
  /** The files of the student's whole group. */
  readonly files: readonly SubmittedFile[];
}

const NOTHING_SUBMITTED = "Nothing was handed in.";
const BUILT_INS_SOURCE = 'export * from "peaches-adventure";';

/**
 * A group-mate's class neither earns nor costs marks. The built-in replaces their version of `classId`. If the student
 * imports another of their classes and loses a mark, the check is repeated with built-ins, and the better result counts.
 */
export async function markClass(
  pool: Pick<CheckerPool, "checkClass">,
  { studentId, classId, files }: ClassSubmission,
): Promise<ClassMark> {
  const ruleCount = listRuleIds(classId).length;
  const entry = files.find((file) => file.memberId === studentId && file.classId === classId);
  if (!entry?.text.trim()) return { classId, passedCount: 0, ruleCount, problem: NOTHING_SUBMITTED };

  const checkWithBuiltIns = async (replacedFiles: readonly SubmittedFile[]): Promise<ClassMark> => {
    const texts = Object.fromEntries(
      files.map((file) => [file.name, replacedFiles.includes(file) ? BUILT_INS_SOURCE : file.text]),
    );
    const { statuses, problem } = await pool.checkClass({ classId, entry: entry.name, texts });
    const passedCount = Object.values(statuses).filter((status) => status === "passed").length;
    return { classId, passedCount, ruleCount, problem };
  };

  const groupMateClasses = files.filter((file) => file.memberId !== studentId && file.classId);
  const mark = await checkWithBuiltIns(groupMateClasses.filter((file) => file.classId === classId));
  if (mark.passedCount === ruleCount) return mark;
  const importedFiles = new ImportGraph(files).listImports([entry]);
  if (!importedFiles.some((file) => groupMateClasses.includes(file))) return mark;
  const independentMark = await checkWithBuiltIns(groupMateClasses);
  return independentMark.passedCount > mark.passedCount ? independentMark : mark;
}
