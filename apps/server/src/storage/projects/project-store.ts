import type { Credentials } from "@peaches/protocol/projects";
import { ApiError, createUnauthorizedError } from "../../api-error";
import type { Database } from "../database";
import { addSkeletons, incrementVersion, selectFiles, updateFile } from "./file-writes";
import type { MemberLink } from "./link-store";
import { withProjectLock } from "./locks";
import { addMembers, type ClassChoice, insertProject, type NewMember } from "./member-writes";
import type { FileRow, MemberRow } from "./project-reader";
import { generateSecret } from "./values";

/** Changes a project and its members. */
export class ProjectStore {
  constructor(private readonly database: Database) {}

  /** Returns the creator's credentials. */
  create(name: string, creator: NewMember): Promise<Credentials> {
    return this.database.transaction().execute(async (transaction) => {
      const projectId = await insertProject(transaction, name);
      return addMember(transaction, projectId, { ...creator, isCreator: true });
    });
  }

  addMember(projectId: string, member: NewMember): Promise<Credentials> {
    return withProjectLock(this.database, projectId, (transaction) =>
      addMember(transaction, projectId, member),
    );
  }

  replaceInvitation(projectId: string): Promise<Credentials> {
    return replaceInvitation(this.database, projectId);
  }

  /** Also replaces the invitation, which the old link could read. Only a student's `shortCode` is stored. */
  replaceSecret(projectId: string, memberId: string, shortCode: string): Promise<Credentials> {
    return withProjectLock(this.database, projectId, async (transaction, { classroom_id }) => {
      const secret = generateSecret();
      const { numUpdatedRows } = await transaction
        .updateTable("project_members")
        .set({ secret, short_code: classroom_id === null ? null : shortCode })
        .where(({ and }) => and({ id: memberId, project_id: projectId }))
        .executeTakeFirst();
      if (numUpdatedRows === 0n) throw createUnknownMemberError();
      if (classroom_id === null) await replaceInvitation(transaction, projectId);
      return { id: projectId, secret };
    });
  }

  /** The files pass to `creator`. The invitation is replaced, since the removed member knows it. */
  removeMember({ projectId, memberId: creatorId }: MemberLink, memberId: string): Promise<void> {
    return withProjectLock(this.database, projectId, async (transaction) => {
      const { numDeletedRows } = await transaction
        .deleteFrom("project_members")
        .where(({ and }) => and({ id: memberId, project_id: projectId }))
        .executeTakeFirst();
      if (numDeletedRows === 0n) throw createUnknownMemberError();
      for (const file of await selectFiles(transaction, projectId))
        if (file.owner_id === memberId)
          await updateFile(transaction, file, { ...getReleasedFields(file), owner_id: creatorId });
      await incrementVersion(transaction, projectId);
      await replaceInvitation(transaction, projectId);
    });
  }

  /** A class that the member had before gets its old file back, if that still has the class's name. */
  chooseClasses({ projectId, memberId }: MemberLink, choice: ClassChoice): Promise<void> {
    return withProjectLock(this.database, projectId, async (transaction) => {
      const { numUpdatedRows } = await transaction
        .updateTable("project_members")
        .set({ location_class: choice.locationClass, player_class: choice.playerClass })
        .where("id", "=", memberId)
        .executeTakeFirst();
      if (numUpdatedRows === 0n) throw createUnauthorizedError();
      const classIds = [choice.locationClass, choice.playerClass];
      const files = await selectFiles(transaction, projectId);
      const ownFiles = files.filter(({ owner_id }) => owner_id === memberId);
      for (const file of ownFiles)
        if (file.class_id && (file.is_deleted || !classIds.includes(file.class_id)))
          await updateFile(transaction, file, getReleasedFields(file));
      const liveFiles = ownFiles.filter(({ is_deleted }) => !is_deleted);
      const missingClasses = [];
      for (const classId of classIds) {
        if (liveFiles.some(({ class_id }) => class_id === classId)) continue;
        const namePattern = new RegExp(`^${classId}(-\\d+)?\\.ts$`);
        const oldFile = liveFiles.find(({ name, class_id }) => !class_id && namePattern.test(name));
        if (oldFile) await updateFile(transaction, oldFile, { class_id: classId, is_excluded: 0 });
        else missingClasses.push({ ownerId: memberId, classId });
      }
      await addSkeletons(transaction, projectId, missingClasses, files);
      await incrementVersion(transaction, projectId);
    });
  }
}

/** For a file that no longer holds a member's class. An unedited skeleton would only disable the built-in. */
function getReleasedFields({ class_id, revision, is_excluded }: FileRow): Partial<FileRow> {
  return { class_id: null, is_excluded: class_id && revision === 1 ? 1 : is_excluded };
}

async function addMember(transaction: Database, projectId: string, member: NewMember): Promise<Credentials> {
  const [{ secret }] = (await addMembers(transaction, projectId, [member])) as [MemberRow];
  return { id: projectId, secret };
}

async function replaceInvitation(database: Database, id: string): Promise<Credentials> {
  const secret = generateSecret();
  await database.updateTable("projects").set({ invitation: secret }).where("id", "=", id).execute();
  return { id, secret };
}

function createUnknownMemberError(): ApiError {
  return new ApiError("notFound", "This project has no such member.");
}
