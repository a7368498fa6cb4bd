// A classroom's routes, under /api/classrooms. Those under /current need the teacher's secret.
//
//   POST   /roster                    no secret   rosterSchema -> RosterPreview; stores nothing
//   POST   /                          no secret   createClassroomSchema -> Credentials of the teacher
//   GET    /current                   -> ClassroomState
//   DELETE /current                   deletes its projects, submissions, marks and replays too
//   POST   /current/key               replaces the teacher's link -> Credentials
//   GET    /current/cards             -> StudentCard[]
//   POST   /current/students          addStudentSchema -> StudentCard
//   POST   /current/students/:id/key  replaces the link and the short code -> StudentCard
//   DELETE /current/students/:id
//   GET    /current/projects/:id      -> ProjectState
//   GET    /current/projects/:id/files/:file/revisions[/:revision]   as a member's route
//   PUT    /current/deadline          deadlineSchema
//   POST   /current/freeze            copies every student's files as their submission, and starts marking
//   GET    /current/marks             -> MarksState; continues any marking that a restart interrupted
//   GET    /current/marks.csv         one row for each student; 409 until marking is complete
//   GET    /current/submissions.zip   one directory for each student
//   POST   /current/wall              startWallSchema -> WallState
//   GET    /current/wall              -> WallState of the latest run, or 404; continues one that a restart interrupted
import { z } from "zod";
import { createLineSchema } from "../client-messages";
import { LIMITS } from "../constants";
import type { ClassNotice } from "../snapshot";
import { type Credentials, displayNameSchema, PROJECT_LIMITS } from "./common";
import type { ProjectFile, ProjectMember } from "./project";

/** The delay between the requests of the teacher's page. */
export const GRID_POLL_MS = 750;
/** How long after a browser's last report of a class the server checks it, to shorten marking. */
export const PRECHECK_DELAY_MS = 20_000;

export const rosterSchema = z.object({
  roster: z.string(),
  groupSize: z.int().min(1).max(PROJECT_LIMITS.groupSize),
});
export const createClassroomSchema = rosterSchema.extend({ name: displayNameSchema });
export const addStudentSchema = z.object({ name: displayNameSchema, projectId: z.string().max(64) });
/** `null` removes the deadline. */
export const deadlineSchema = z.object({ deadline: z.int().min(0).nullable() });
export const startWallSchema = z.object({ seed: createLineSchema(LIMITS.seed).optional() });

/** How a pasted roster is read, for the teacher to confirm. */
export interface RosterPreview {
  /** The students' names, by group. */
  readonly groups: readonly (readonly string[])[];
  /** What was skipped or changed, such as a header or a repeated name. */
  readonly notices: readonly string[];
}

export interface GridStudent extends ProjectMember {
  readonly lastSeenAt?: number;
  /** Without `text`. `revision` is 1 for a skeleton that was never edited. */
  readonly files: readonly ProjectFile[];
}

export interface ClassroomState {
  readonly id: string;
  readonly name: string;
  readonly now: number;
  readonly deadline?: number;
  readonly frozenAt?: number;
  readonly groups: readonly {
    readonly projectId: string;
    readonly name: string;
    readonly students: readonly GridStudent[];
  }[];
}

export interface StudentCard extends Pick<ProjectMember, "id" | "name" | "locationClass" | "playerClass"> {
  readonly groupName: string;
  readonly credentials: Credentials;
  readonly shortCode: string;
}

export interface ClassMark {
  readonly classId: string;
  readonly passedCount: number;
  readonly ruleCount: number;
  /** Such as "Nothing was handed in.", or why the file does not load. */
  readonly problem?: string;
}

export interface MarksState {
  /** Undefined until the submissions are frozen. */
  readonly frozenAt?: number;
  /** The server's last attempt to mark a file failed through no fault of the file. Each request retries it. */
  readonly isFailing: boolean;
  readonly markedFileCount: number;
  readonly fileCount: number;
  /** `marks` is undefined until both of the student's classes are marked. */
  readonly students: readonly {
    readonly id: string;
    readonly name: string;
    /** From the roster. */
    readonly studentNumber?: string;
    readonly groupName: string;
    readonly marks?: readonly ClassMark[];
  }[];
}

/**
 * The server plays the wall's games in turn, with no room or socket, and the page plays their replays side by side. A
 * game with neither `result` nor `problem` is still queued or running.
 */
export interface WallGame {
  readonly projectId: string;
  readonly groupName: string;
  readonly notices: readonly ClassNotice[];
  /** Why the game has no result. */
  readonly problem?: string;
  readonly result?: {
    readonly isWon: boolean;
    readonly stockpile: number;
    /** What Home held before the first round. */
    readonly initialStockpile: number;
    readonly round: number;
    readonly replayId?: string;
  };
}

export interface WallState {
  readonly seed: string;
  readonly startedAt: number;
  readonly games: readonly WallGame[];
}
