import { mkdtempDisposable, realpath } from "node:fs/promises";
import { availableParallelism, tmpdir } from "node:os";
import { basename, join, resolve } from "node:path";
import { mapConcurrently } from "../../async";
import { checkFile, type FileResult, NO_REPLACEMENT } from "./check-file";
import { describeUnsupported, isCheckable } from "./file-names";
import { restorePaths, type StagedFile, type StagedSubmission, stageSubmission } from "./staging";
import { findSubmissions, readGroupFilePaths } from "./submissions";

const HAS_CODE = "The folder should hold some code.";
const IS_READABLE = "The file should be TypeScript or JavaScript, or a zip file of them.";
const MAX_LISTED_NAMES = 3;

export interface StudentResult {
  readonly student: string;
  /** Never empty. */
  readonly results: readonly FileResult[];
}

interface CheckResults {
  readonly students: readonly StudentResult[];
  /** Entries of a given directory that belong to no student. */
  readonly skippedPaths: readonly string[];
}

/** Checks every submission in `paths`, in parallel on all cores. The results keep their order. */
export async function checkFiles(
  paths: readonly string[],
  onProgress: (checkedCount: number, fileCount: number) => void,
): Promise<CheckResults> {
  const { submissions, skippedPaths } = await findSubmissions(paths);
  await using temporary = await mkdtempDisposable(join(await realpath(tmpdir()), "peaches-check-"));
  const staged: StagedSubmission[] = [];
  for (const each of submissions)
    staged.push(await stageSubmission(each, join(temporary.path, `${staged.length}`)));

  const groupFilePaths = new Set((await Promise.all(submissions.map(readGroupFilePaths))).flat());
  const jobs = staged.flatMap((submission) =>
    selectFiles(submission, paths)
      .filter(({ path }) => !groupFilePaths.has(path))
      .map((file) => ({ submission, file })),
  );
  const resultsByFile = new Map<StagedFile, FileResult>();
  onProgress(0, jobs.length);
  await mapConcurrently(jobs, availableParallelism(), async ({ submission, file }) => {
    resultsByFile.set(file, await checkStagedFile(file, submission));
    onProgress(resultsByFile.size, jobs.length);
  });

  // A module that exports no class is covered by the files that import it.
  const importedPaths = new Set(
    resultsByFile.values().flatMap(({ problem, inputs = [] }) => (problem === NO_REPLACEMENT ? [] : inputs)),
  );
  const isSharedModule = (file: StagedFile): boolean =>
    resultsByFile.get(file)?.problem === NO_REPLACEMENT && importedPaths.has(resolve(file.diskPath));
  const students = staged.flatMap((submission): StudentResult[] => {
    const { student, path } = submission;
    const files = submission.files.filter((file) => resultsByFile.has(file));
    if (files.length === 0) return [{ student, results: [describeMissingCode(submission)] }];
    const results = files.flatMap((file) => (isSharedModule(file) ? [] : (resultsByFile.get(file) ?? [])));
    if (results.length > 0) return [{ student, results }];
    skippedPaths.push(path);
    return [];
  });
  return { students, skippedPaths };
}

/** The files that get their own result. A file in `namedPaths` is compiled whatever its extension. */
function selectFiles({ files }: StagedSubmission, namedPaths: readonly string[]): StagedFile[] {
  return files.filter(({ path, relativePath, problem }) => {
    const name = basename(relativePath);
    return problem || isCheckable(name) || describeUnsupported(name) || namedPaths.includes(path);
  });
}

async function checkStagedFile(file: StagedFile, submission: StagedSubmission): Promise<FileResult> {
  const cause = file.problem ?? describeUnsupported(file.name);
  if (cause)
    return {
      file: file.path,
      verdicts: [],
      problem: { expected: IS_READABLE, got: restorePaths(cause, submission) },
    };
  const result = await checkFile(file.diskPath, submission.importRoot);
  if (file.diskPath === file.path) return result;
  const restore = <Part extends { got: string }>(part: Part): Part => ({
    ...part,
    got: restorePaths(part.got, submission),
  });
  const { verdicts, problem, inputs } = result;
  return {
    file: file.path,
    isCopy: true,
    verdicts: verdicts.map(restore),
    problem: problem === NO_REPLACEMENT ? problem : problem && restore(problem),
    inputs,
  };
}

function describeMissingCode({ path, files }: StagedSubmission): FileResult {
  const names = files.slice(0, MAX_LISTED_NAMES).map(({ relativePath }) => basename(relativePath));
  const others =
    names.length > 0 ? `, only ${names.join(", ")}${files.length > names.length ? " and more" : ""}` : "";
  const got =
    files.length === 1 && files[0]?.path === path
      ? "It is not a .ts or .js file."
      : `It holds no .ts or .js file${others}.`;
  return { file: path, verdicts: [], problem: { expected: HAS_CODE, got } };
}
