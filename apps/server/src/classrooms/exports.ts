// What a teacher downloads: the marks, and the submissions.
import type { MarksState } from "@peaches/protocol/projects";
import { toCsv } from "../csv";
import { ImportGraph } from "../import-graph";
import { toDirectoryName, type ZipEntry } from "../projects/zip-writer";
import { getUniqueName } from "../storage/projects/names";
import type { SubmissionStore, SubmittedFile } from "../storage/projects/submission-store";

const MARK_COLUMNS = [
  "student",
  "student number",
  "group",
  "passed",
  "rules",
  "location class",
  "location passed",
  "location rules",
  "player class",
  "player passed",
  "player rules",
  "problems",
] as const;

export function formatMarksCsv(students: MarksState["students"]): string {
  const rows = students.map(({ name, studentNumber, groupName, marks: [location, player] = [] }) => {
    return {
      student: name,
      "student number": studentNumber,
      group: groupName,
      passed: (location?.passedCount ?? 0) + (player?.passedCount ?? 0),
      rules: (location?.ruleCount ?? 0) + (player?.ruleCount ?? 0),
      "location class": location?.classId,
      "location passed": location?.passedCount,
      "location rules": location?.ruleCount,
      "player class": player?.classId,
      "player passed": player?.passedCount,
      "player rules": player?.ruleCount,
      problems: [location, player]
        .flatMap((mark) => (mark?.problem ? `${mark.classId}: ${mark.problem}` : []))
        .join(" "),
    };
  });
  return toCsv(MARK_COLUMNS, rows);
}

/**
 * One directory for each student. It also holds the group-mates' files that the student's import, and lists them in
 * `group-files.json`, so that `peaches check` gives no marks for them.
 */
export async function* listSubmissionEntries(
  submissions: SubmissionStore,
  classroomId: string,
): AsyncGenerator<ZipEntry> {
  const directories: string[] = [];
  const rows = [];
  let group:
    | { projectId: string; files: SubmittedFile[]; importGraph: ImportGraph<SubmittedFile> }
    | undefined;
  for (const { id, name, groupName, projectId } of await submissions.listStudents(classroomId)) {
    if (group?.projectId !== projectId) {
      const files = await submissions.listFiles(projectId);
      group = { projectId, files, importGraph: new ImportGraph(files) };
    }
    const directory = getUniqueName(toDirectoryName(name), directories);
    directories.push(directory);
    rows.push({ student: name, group: groupName, directory });
    const ownFiles = group.files.filter(({ memberId }) => memberId === id);
    const groupFiles = group.importGraph.listImports(ownFiles);
    yield { path: `${directory}/`, text: "" };
    for (const file of [...ownFiles, ...groupFiles])
      yield { path: `${directory}/${file.name}`, text: file.text };
    if (groupFiles.length > 0)
      yield {
        path: `${directory}/group-files.json`,
        text: JSON.stringify(groupFiles.map((file) => file.name)),
      };
  }
  yield { path: "students.csv", text: toCsv(["student", "group", "directory"], rows) };
}
