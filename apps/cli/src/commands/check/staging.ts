// The compiler reads imports from disk, so files that are zipped or renamed are copied under their own names.
import { mkdir, writeFile } from "node:fs/promises";
import { basename, dirname, join, relative, sep } from "node:path";
import { SCENARIO_LIMITS } from "@peaches/scenario";
import { readBytes } from "../../files";
import { isImportable } from "./file-names";
import type { Submission, SubmittedFile } from "./submissions";

export interface StagedFile extends SubmittedFile {
  /** Where the compiler finds it. */
  readonly diskPath: string;
}

export interface StagedSubmission extends Submission {
  readonly files: readonly StagedFile[];
}

/** Copies the submission into `directory`, unless it can be compiled where it is. */
export async function stageSubmission(submission: Submission, directory: string): Promise<StagedSubmission> {
  const isCode = ({ relativePath, problem }: SubmittedFile): boolean =>
    !problem && isImportable(basename(relativePath));
  const needsCopy = submission.files.some(
    (file) => isCode(file) && (file.bytes || basename(file.relativePath) !== file.name),
  );
  if (!needsCopy)
    return { ...submission, files: submission.files.map((file) => ({ ...file, diskPath: file.path })) };

  // The compiler's messages name each file relative to the working directory.
  const importRoot = relative(".", directory);
  const usedPaths = new Set<string>();
  const files: StagedFile[] = [];
  for (const file of submission.files) {
    // Of home.ts and home.ts.txt, or of two attempts, the later one gets a prefix.
    const isTaken = usedPaths.has(file.relativePath.toLowerCase());
    usedPaths.add(file.relativePath.toLowerCase());
    const diskPath = join(
      importRoot,
      isTaken
        ? join(dirname(file.relativePath), `${files.length}-${basename(file.relativePath)}`)
        : file.relativePath,
    );
    try {
      if (isCode(file)) await copyFile(file, diskPath);
      files.push({ ...file, diskPath });
    } catch (error) {
      files.push({ ...file, diskPath, problem: (error as Error).message });
    }
  }
  return { ...submission, importRoot, files };
}

/** Replaces the paths of staged copies in `message` with the original paths. */
export function restorePaths(message: string, { files, importRoot, path }: StagedSubmission): string {
  const copies = files
    .filter((file) => file.diskPath !== file.path)
    .sort((a, b) => b.diskPath.length - a.diskPath.length);
  let restored = message;
  for (const file of copies)
    for (const spelling of [file.diskPath, file.diskPath.replaceAll(sep, "/")])
      restored = restored.replaceAll(spelling, () => file.path);
  return copies.length > 0 ? restored.replaceAll(importRoot, () => path) : restored;
}

async function copyFile({ path, bytes }: SubmittedFile, diskPath: string): Promise<void> {
  await mkdir(dirname(diskPath), { recursive: true });
  await writeFile(diskPath, bytes ?? (await readBytes(path, SCENARIO_LIMITS.fileSize)), { flag: "wx" });
}
