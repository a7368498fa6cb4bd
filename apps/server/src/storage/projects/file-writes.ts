// Changes to a project's files. Each needs a transaction that holds the project's lock.
import { SKELETONS } from "@peaches/checker/skeletons";
import { isSameName } from "@peaches/protocol";
import { PROJECT_LIMITS, type SaveFileRequest } from "@peaches/protocol/projects";
import { ApiError } from "../../api-error";
import type { Database } from "../database";
import { FILE_NAME_RULE, getUniqueName, isValidFileName } from "./names";
import { type FileRow, ProjectReader } from "./project-reader";
import type { ClassId } from "./tables";
import { exceedsHistoryLimits, selectRevisionsToDelete } from "./thinning";
import { generateId, packText } from "./values";

export type FileEdit = Omit<SaveFileRequest, "baseRevision">;

export const FILE_TOO_LARGE = `A file has at most ${PROJECT_LIMITS.fileBytes / 1024} KB.`;

export function selectFiles(transaction: Database, projectId: string): Promise<FileRow[]> {
  return transaction.selectFrom("project_files").selectAll().where("project_id", "=", projectId).execute();
}

export async function updateFile(
  transaction: Database,
  { project_id, id }: FileRow,
  changes: Partial<FileRow>,
): Promise<void> {
  const update = transaction.updateTable("project_files").set(changes);
  await update.where("project_id", "=", project_id).where("id", "=", id).execute();
}

/** Returns the new version. */
export async function incrementVersion(transaction: Database, projectId: string): Promise<number> {
  const { version } = await transaction
    .updateTable("projects")
    .set((row) => ({ version: row("version", "+", 1) }))
    .where("id", "=", projectId)
    .returning("version")
    .executeTakeFirstOrThrow();
  return version;
}

export function validateEdit({ name, text }: FileEdit): void {
  if (!isValidFileName(name)) throw new ApiError("invalid", FILE_NAME_RULE);
  if (Buffer.byteLength(text) > PROJECT_LIMITS.fileBytes) throw new ApiError("limit", FILE_TOO_LARGE);
}

/** Throws unless the project has room for a file of `byteCount` bytes beside `otherFiles`. */
function validateSpace(otherFiles: readonly FileRow[], byteCount: number): void {
  const { files, projectBytes } = PROJECT_LIMITS;
  if (otherFiles.length >= files)
    throw new ApiError("limit", `A project has at most ${files} files. Delete one first.`);
  if (otherFiles.reduce((sum, file) => sum + file.byte_count, byteCount) > projectBytes)
    throw new ApiError("limit", `A project's files have at most ${projectBytes / 2 ** 20} MB in all.`);
}

/**
 * Makes `edit` the current revision of a new or existing file, and returns its number. `files` are all of the
 * project's. An `ApiError` is thrown before any write.
 */
export async function writeEdit(
  transaction: Database,
  key: Pick<FileRow, "project_id" | "id" | "owner_id">,
  edit: FileEdit,
  files: readonly FileRow[],
): Promise<number> {
  const existing = files.find(({ id }) => id === key.id);
  const otherFiles = files.filter((file) => file !== existing && !file.is_deleted);
  const byteCount = Buffer.byteLength(edit.text);
  if (!edit.isDeleted) {
    if (otherFiles.some(({ name }) => isSameName(name, edit.name)))
      throw new ApiError("invalid", `The project already has a file named ${edit.name}.`);
    validateSpace(otherFiles, byteCount);
  }
  const revision = (existing?.last_revision ?? 0) + 1;
  const changes = {
    name: edit.name,
    revision,
    last_revision: revision,
    byte_count: byteCount,
    is_excluded: Number(edit.isExcluded),
    is_deleted: Number(edit.isDeleted),
    updated_at: Date.now(),
    version: await incrementVersion(transaction, key.project_id),
  };
  const file = { class_id: null, check_report: null, ...existing, ...key, ...changes };
  if (existing) await updateFile(transaction, file, changes);
  else await transaction.insertInto("project_files").values(file).execute();
  await addRevision(transaction, file, edit, { isConflict: false });
  const deletedFiles = files.filter((other) => other !== existing && other.is_deleted);
  if (edit.isDeleted) await purgeDeletedFiles(transaction, deletedFiles);
  else await inheritClass(transaction, file, deletedFiles);
  return revision;
}

/** Keeps `edit` in the history, without changing the file. */
export async function writeConflict(transaction: Database, file: FileRow, edit: FileEdit): Promise<void> {
  const changes = { last_revision: file.last_revision + 1 };
  await updateFile(transaction, file, changes);
  await addRevision(transaction, { ...file, ...changes }, edit, { isConflict: true });
}

/** JSON escapes a NUL, which PostgreSQL cannot store as text. */
export function encodeEditId(editId: string): string {
  return JSON.stringify(editId);
}

async function addRevision(
  transaction: Database,
  { project_id, id, revision, last_revision }: FileRow,
  { editId, text }: FileEdit,
  { isConflict }: { isConflict: boolean },
): Promise<void> {
  await transaction
    .insertInto("file_revisions")
    .values({
      project_id,
      file_id: id,
      revision: last_revision,
      edit_id: encodeEditId(editId),
      saved_at: Date.now(),
      byte_count: Buffer.byteLength(text),
      is_conflict: Number(isConflict),
      content: packText(text),
    })
    .execute();
  const totals = await transaction
    .selectFrom("file_revisions")
    .select(({ fn }) => [fn.countAll().as("count"), fn.sum("byte_count").as("byteCount")])
    .where(({ and }) => and({ project_id, file_id: id }))
    .executeTakeFirstOrThrow();
  if (!exceedsHistoryLimits(Number(totals.count), Number(totals.byteCount))) return;
  const history = await new ProjectReader(transaction).listRevisions(project_id, id);
  await transaction
    .deleteFrom("file_revisions")
    .where(({ and }) => and({ project_id, file_id: id }))
    .where("revision", "in", selectRevisionsToDelete(history.toReversed(), revision))
    .execute();
}

/** Makes room for one more deleted file, by removing those that were deleted first. */
async function purgeDeletedFiles(transaction: Database, deletedFiles: readonly FileRow[]): Promise<void> {
  const excess = deletedFiles
    .toSorted((a, b) => b.version - a.version)
    .slice(PROJECT_LIMITS.deletedFiles - 1);
  for (const { project_id, id } of excess)
    await transaction
      .deleteFrom("project_files")
      .where(({ and }) => and({ project_id, id }))
      .execute();
}

/** A file that takes the name of its owner's deleted class file now holds that class, and is marked as it. */
async function inheritClass(
  transaction: Database,
  file: FileRow,
  deletedFiles: readonly FileRow[],
): Promise<void> {
  const predecessor = deletedFiles.find(
    ({ owner_id, class_id, name }) => owner_id === file.owner_id && class_id && isSameName(name, file.name),
  );
  if (!predecessor || file.class_id) return;
  await updateFile(transaction, file, { class_id: predecessor.class_id });
  await updateFile(transaction, predecessor, { class_id: null });
}

/** Adds a file with each class's skeleton, named like `home.ts` or `home-2.ts`. `files` are all of the project's. */
export async function addSkeletons(
  transaction: Database,
  projectId: string,
  classes: readonly { readonly ownerId: string; readonly classId: ClassId }[],
  files: readonly FileRow[],
): Promise<void> {
  if (classes.length === 0) return;
  const version = await incrementVersion(transaction, projectId);
  const liveFiles = files.filter((file) => !file.is_deleted);
  const skeletons = classes.map(({ ownerId, classId }) => {
    const text = SKELETONS[classId];
    const takenNames = liveFiles.map(({ name }) => name);
    const file: FileRow = {
      project_id: projectId,
      id: generateId(),
      name: getUniqueName(`${classId}.ts`, takenNames, (copyNumber) => `${classId}-${copyNumber}.ts`),
      owner_id: ownerId,
      class_id: classId,
      revision: 1,
      last_revision: 1,
      byte_count: Buffer.byteLength(text),
      is_excluded: 0,
      is_deleted: 0,
      updated_at: Date.now(),
      version,
      check_report: null,
    };
    validateSpace(liveFiles, file.byte_count);
    liveFiles.push(file);
    return { file, text };
  });
  const revisions = skeletons.map(({ file, text }) => ({
    project_id: projectId,
    file_id: file.id,
    revision: 1,
    edit_id: "",
    saved_at: file.updated_at,
    byte_count: file.byte_count,
    is_conflict: 0,
    content: packText(text),
  }));
  await transaction
    .insertInto("project_files")
    .values(skeletons.map(({ file }) => file))
    .execute();
  await transaction.insertInto("file_revisions").values(revisions).execute();
}
