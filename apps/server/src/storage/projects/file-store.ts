import { isSameName } from "@peaches/protocol";
import type {
  CheckReport,
  FileCheck,
  ImportResult,
  ProjectFile,
  SavedFile,
  SaveFileRequest,
} from "@peaches/protocol/projects";
import { ApiError, createUnauthorizedError } from "../../api-error";
import type { Database } from "../database";
import {
  encodeEditId,
  type FileEdit,
  selectFiles,
  updateFile,
  validateEdit,
  writeConflict,
  writeEdit,
} from "./file-writes";
import type { MemberLink } from "./link-store";
import { withProjectLock } from "./locks";
import { type FileRow, ProjectReader, toProjectFile } from "./project-reader";
import { generateId, unpackText } from "./values";

export type ImportedFile = Pick<FileEdit, "name" | "text" | "isExcluded">;

/** A method resolves only once its change is committed. */
export class FileStore {
  constructor(private readonly database: Database) {}

  /** Compare-and-set on `baseRevision`. After a conflict, it returns the file as it stands. */
  save(
    member: MemberLink,
    fileId: string,
    request: SaveFileRequest,
  ): Promise<SavedFile | { current: ProjectFile }> {
    // UTF-8 cannot hold a lone surrogate.
    const edit = { ...request, text: Buffer.from(request.text).toString() };
    validateEdit(edit);
    return withProjectLock(this.database, member.projectId, async (transaction) => {
      const files = await selectFiles(transaction, member.projectId);
      const file = files.find(({ id }) => id === fileId);
      if (file) validateOwner(file, member);
      else await validateMembership(transaction, member);
      if (file && file.revision !== edit.baseRevision) return resolveStaleEdit(transaction, file, edit);
      const key = { project_id: member.projectId, id: fileId, owner_id: member.memberId };
      return { revision: await writeEdit(transaction, key, edit, files) };
    });
  }

  /** Ignores a report that is older than the stored one. */
  saveCheck(member: MemberLink, fileId: string, report: CheckReport): Promise<void> {
    return withProjectLock(this.database, member.projectId, async (transaction) => {
      const file = (await selectFiles(transaction, member.projectId)).find(({ id }) => id === fileId);
      if (!file) throw new ApiError("notFound", "There is no such file.");
      validateOwner(file, member);
      if (report.revision > file.revision)
        throw new ApiError("invalid", `The file has no revision ${report.revision} yet.`);
      const previous = toProjectFile(file).check;
      if (previous && previous.revision > report.revision && previous.revision <= file.revision) return;
      const check = toFileCheck(report, previous);
      await updateFile(transaction, file, { check_report: JSON.stringify(check) });
    });
  }

  /** Each file becomes a new file of `member`, or a new revision of their file of that name. */
  importFiles(member: MemberLink, importedFiles: readonly ImportedFile[]): Promise<ImportResult> {
    return withProjectLock(this.database, member.projectId, async (transaction) => {
      await validateMembership(transaction, member);
      const importedNames: string[] = [];
      const skipped: { name: string; reason: string }[] = [];
      for (const file of importedFiles) {
        try {
          await importFile(transaction, member, { ...file, editId: generateId(), isDeleted: false });
          importedNames.push(file.name);
        } catch (error) {
          if (!(error instanceof ApiError)) throw error;
          skipped.push({ name: file.name, reason: error.message });
        }
      }
      return { importedNames, skipped };
    });
  }
}

function validateOwner(file: FileRow, { memberId }: MemberLink): void {
  if (file.owner_id !== memberId)
    throw new ApiError("forbidden", `${file.name} belongs to another member, and only they can change it.`);
}

/** The member may have been removed since the request was authenticated. */
async function validateMembership(transaction: Database, { memberId }: MemberLink): Promise<void> {
  const query = transaction.selectFrom("project_members").select("id").where("id", "=", memberId);
  if (!(await query.executeTakeFirst())) throw createUnauthorizedError();
}

async function readText(transaction: Database, file: FileRow): Promise<string | undefined> {
  return new ProjectReader(transaction).findRevisionText(file.project_id, file.id, file.revision);
}

/** An edit of an earlier revision is a repeated request, a change that was already made, or a conflict. */
async function resolveStaleEdit(
  transaction: Database,
  file: FileRow,
  edit: FileEdit,
): Promise<SavedFile | { current: ProjectFile }> {
  const attempts = await transaction
    .selectFrom("file_revisions")
    .select(["revision", "is_conflict", "content"])
    .where(({ and }) => and({ project_id: file.project_id, file_id: file.id }))
    .where("edit_id", "=", encodeEditId(edit.editId))
    .orderBy("revision", "desc")
    .execute();
  const attempt = attempts.find(({ content }) => unpackText(content) === edit.text);
  if (attempt && !attempt.is_conflict) return { revision: attempt.revision };
  const current = toProjectFile(file, await readText(transaction, file));
  const isApplied = (["name", "text", "isExcluded", "isDeleted"] as const).every(
    (field) => current[field] === edit[field],
  );
  if (isApplied) return { revision: file.revision };
  if (!attempt) await writeConflict(transaction, file, edit);
  return { current };
}

async function importFile(transaction: Database, member: MemberLink, edit: FileEdit): Promise<void> {
  validateEdit(edit);
  const files = await selectFiles(transaction, member.projectId);
  const existing = files.find(({ name, is_deleted }) => !is_deleted && isSameName(name, edit.name));
  if (existing) {
    if ((await readText(transaction, existing)) === edit.text)
      throw new ApiError("conflict", "The project already has it.");
    validateOwner(existing, member);
  }
  const key = { project_id: member.projectId, id: existing?.id ?? generateId(), owner_id: member.memberId };
  await writeEdit(transaction, key, edit, files);
}

/** Half-typed code does not load, which must not restart the clock of a rule that keeps failing. */
function toFileCheck(report: CheckReport, previous: FileCheck | undefined): FileCheck {
  if (!report.error) return report;
  const previousError = previous?.error && { message: previous.error.message, since: previous.errorSince };
  const lastFailure = previous?.rules.length ? previousError : previous?.lastFailure;
  const sameError = [previousError, lastFailure].find((error) => error?.message === report.error?.message);
  return {
    ...report,
    errorSince: sameError?.since ?? Date.now(),
    lastFailure: report.rules.length === 0 ? lastFailure : undefined,
  };
}
