// A project's routes, under /api/projects. Times are epoch milliseconds by the server's clock.
//
//   POST   /                        no secret    createProjectSchema -> Credentials of the creator
//   GET    /invitation              invitation   -> InvitationInfo
//   POST   /members                 invitation   joinProjectSchema -> Credentials
//   POST   /codes                   no secret    redeemCodeSchema -> Credentials
//   GET    /current?since=VERSION   member       -> ProjectState, which also marks the member as online
//   DELETE /current                 creator
//   POST   /current/invitation      creator      replaces the invitation link -> Credentials
//   PUT    /current/classes         member, but no student: classChoiceSchema; adds the skeletons, and keeps the old files
//   POST   /current/members/:id/key creator, or that member: replaces the personal link -> Credentials
//   DELETE /current/members/:id     creator      the member's files stay, and pass to the creator
//   PUT    /current/files/:id       owner        saveFileSchema -> SavedFile, or 409 with SaveConflict
//   PUT    /current/files/:id/check owner        checkReportSchema
//   GET    /current/files/:id/revisions            member -> RevisionInfo[], newest first
//   GET    /current/files/:id/revisions/:revision  member -> { text }
//   GET    /current/zip             member       -> a zip that `peaches check` reads
//   POST   /current/zip             member       the zip's bytes -> ImportResult
//   POST   /current/play            member       opens or finds the project's room -> RoomTicket
//
// Replacing a personal link or removing a member also replaces the invitation. A route with no result answers `{}`.
import { z } from "zod";
import { createLineSchema } from "../client-messages";
import {
  type ApiErrorBody,
  classChoiceSchema,
  displayNameSchema,
  type LocationClassId,
  type PlayerClassId,
  PROJECT_LIMITS,
} from "./common";

/** The delay between a project page's polls. */
export const PROJECT_POLL_MS = 2000;
/** The delay between its saves, while its user types. */
export const SAVE_THROTTLE_MS = 700;

export const joinProjectSchema = classChoiceSchema.extend({ memberName: displayNameSchema });
export const createProjectSchema = joinProjectSchema.extend({ name: displayNameSchema });
export const redeemCodeSchema = z.object({ code: z.string().max(64) });

/** Creates, edits, renames, deletes or restores a file. The client chooses a new file's id. */
export const saveFileSchema = z.object({
  /** The revision that this edit started from, or 0 for a new file. */
  baseRevision: z.int().min(0),
  /** Unique to this edit, so that a request that is repeated after a lost response succeeds. */
  editId: z.string().min(8).max(64),
  name: createLineSchema(PROJECT_LIMITS.fileName),
  text: z.string(),
  /** An excluded file is left out of games. */
  isExcluded: z.boolean(),
  /** A deleted file keeps its history, and can be restored. */
  isDeleted: z.boolean(),
});
export type SaveFileRequest = z.infer<typeof saveFileSchema>;

/** Sent only once the edit is committed and on the disk. */
export interface SavedFile {
  readonly revision: number;
}

/** The file has changed since `baseRevision`. The refused text is kept in its history. */
export interface SaveConflict extends ApiErrorBody {
  readonly current: ProjectFile;
}

/** The result of Check in the owner's browser. It shows progress, and is never a mark. */
export const checkReportSchema = z.object({
  revision: z.int().min(1),
  rules: z
    .array(
      z.object({ rule: z.string().max(8), status: z.enum(["passed", "inherited", "failed", "blocked"]) }),
    )
    .max(64),
  /** Why the file does not load, or else the first failed rule. */
  error: z.object({ message: z.string().max(500), line: z.int().min(1).optional() }).optional(),
});
export type CheckReport = z.infer<typeof checkReportSchema>;

export interface FileCheck extends CheckReport {
  /** Since when the same `error` has been reported. */
  readonly errorSince?: number;
  /** While the file does not load, the failed rule before that. If it returns, so does its `errorSince`. */
  readonly lastFailure?: { readonly message: string; readonly since?: number };
}

export interface ProjectFile {
  readonly id: string;
  /** Unique among the project's files that are not deleted. */
  readonly name: string;
  readonly ownerId: string;
  /** Set for the file that holds one of its owner's two classes. */
  readonly classId?: LocationClassId | PlayerClassId;
  readonly revision: number;
  /** Omitted if it has not changed after the version in `since`. */
  readonly text?: string;
  readonly isExcluded: boolean;
  readonly isDeleted: boolean;
  readonly updatedAt: number;
  readonly check?: FileCheck;
}

export interface ProjectMember {
  readonly id: string;
  readonly name: string;
  readonly locationClass: LocationClassId;
  readonly playerClass: PlayerClassId;
  readonly isCreator: boolean;
  readonly isOnline: boolean;
}

export interface ProjectState {
  readonly id: string;
  readonly name: string;
  /** Increases with every change to a file. */
  readonly version: number;
  readonly now: number;
  /** The caller's member id. Undefined for the teacher. */
  readonly memberId?: string;
  readonly members: readonly ProjectMember[];
  readonly files: readonly ProjectFile[];
  /** The invitation link's secret. A classroom's project has none, and no creator. */
  readonly invitation?: string;
  readonly classroom?: { readonly name: string; readonly deadline?: number; readonly frozenAt?: number };
  /** When a member last pressed Play together, so that the others are invited. */
  readonly playStartedAt?: number;
}

export interface InvitationInfo {
  readonly name: string;
  readonly members: readonly Pick<ProjectMember, "name" | "locationClass" | "playerClass">[];
}

export interface RevisionInfo {
  readonly revision: number;
  readonly savedAt: number;
  readonly byteCount: number;
  /** It was refused as a conflict, and never became the file's text. */
  readonly isConflict: boolean;
}

export interface ImportResult {
  readonly importedNames: readonly string[];
  readonly skipped: readonly { readonly name: string; readonly reason: string }[];
}

/** Joins the room `code` as the person who has `token`. */
export interface RoomTicket {
  readonly code: string;
  readonly token: string;
  readonly name: string;
}
