// Groups the paths given to `check` by student.
import { readFile } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { type FileEntry, readEntry } from "./entries";
import { isCheckable, isSupportFile, isZipFile, parseLmsName, removeTextSuffix } from "./file-names";

export interface SubmittedFile extends FileEntry {
  /** Its path within the submission, under the name that the student's imports use. */
  readonly relativePath: string;
}

/** One student's files. The list may be empty. */
export interface Submission {
  readonly student: string;
  /** Its directory, zip file or first file. */
  readonly path: string;
  /** The directory that imports must stay in, if the files are compiled in place. */
  readonly importRoot: string;
  readonly files: readonly SubmittedFile[];
}

interface Submissions {
  readonly submissions: Submission[];
  /** Files directly in a named directory that belong to no student. */
  readonly skippedPaths: string[];
}

/** Each entry of a named directory or zip file is one student's, unless an LMS's names group several. */
export async function findSubmissions(paths: readonly string[]): Promise<Submissions> {
  const found: Submissions = { submissions: [], skippedPaths: [] };
  for (const path of paths) {
    const root = await readEntry(path, basename(path), path);
    const entries = listStudentEntries(root);
    const isSkipped = ({ name, children }: FileEntry): boolean =>
      !children && isSupportFile(name) && !parseLmsName(name);
    const submissions = groupByStudent(
      entries.filter((entry) => !isSkipped(entry)),
      path,
    );
    found.skippedPaths.push(...entries.filter(isSkipped).map((entry) => entry.path));
    if (submissions.length === 0) {
      const files = root.children ? [] : [{ ...root, relativePath: root.name }];
      found.submissions.push({ student: path, path, importRoot: dirname(path), files });
    }
    for (const each of submissions)
      found.submissions.push(paths.length > 1 ? { ...each, student: join(path, each.student) } : each);
  }
  return { ...found, submissions: removeDuplicates(found.submissions) };
}

/**
 * The paths of a group-mate's files, which the student's own may import and which earn the student no marks. A
 * classroom's download lists their names in `group-files.json`.
 */
export async function readGroupFilePaths({ files }: Submission): Promise<string[]> {
  const list = files.find(({ name, problem }) => name === "group-files.json" && !problem);
  if (!list) return [];
  try {
    const names = JSON.parse(new TextDecoder().decode(list.bytes ?? (await readFile(list.path)))) as string[];
    return names.map((name) => join(dirname(list.path), name));
  } catch {
    return [];
  }
}

/** Compressing a directory puts that one directory in the archive. */
function listStudentEntries({ name, children = [] }: FileEntry): readonly FileEntry[] {
  const [first] = children;
  const isWrapper =
    isZipFile(name) &&
    children.length === 1 &&
    first?.children &&
    !isZipFile(first.name) &&
    !parseLmsName(first.name);
  return isWrapper ? (first.children ?? []) : children;
}

function groupByStudent(entries: readonly FileEntry[], importRoot: string): Submission[] {
  const groups = Map.groupBy(entries, ({ name }) => {
    const lmsName = parseLmsName(name);
    return lmsName ? `${lmsName.student}/${lmsName.key}` : name;
  });
  const submissions = Array.from(groups.values(), (group) => {
    const { name, path, children, problem } = group[0] as FileEntry;
    const lmsName = parseLmsName(name);
    const student = lmsName?.student ?? (children || problem ? name.replace(/\.zip$/i, "") : name);
    const files = group.flatMap((entry) => listFiles(entry, getOwnName(entry)));
    return { student, path, importRoot, files };
  });
  const submissionsByStudent = Map.groupBy(submissions, ({ student }) => student);
  return submissions.map((each) =>
    submissionsByStudent.get(each.student)?.length === 1 ? each : { ...each, student: basename(each.path) },
  );
}

function getOwnName({ name, children }: FileEntry): string {
  return children ? name : (parseLmsName(name)?.fileName ?? name);
}

function listFiles(entry: FileEntry, relativePath: string): SubmittedFile[] {
  if (!entry.children) return [{ ...entry, relativePath: removeTextSuffix(relativePath) }];
  return entry.children.flatMap((child) => listFiles(child, join(relativePath, child.name)));
}

/** A path may be given twice, or be inside another given path. */
function removeDuplicates(submissions: readonly Submission[]): Submission[] {
  const seenPaths = new Set<string>();
  return submissions.filter(({ path, files }) => {
    const paths = [path, ...files.filter(({ name }) => isCheckable(name)).map((file) => file.path)].map(
      (each) => resolve(each),
    );
    const isDuplicate = paths.every((each) => seenPaths.has(each));
    for (const each of paths) seenPaths.add(each);
    return !isDuplicate;
  });
}
