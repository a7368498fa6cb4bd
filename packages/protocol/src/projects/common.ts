// What projects and classrooms share. Their HTTP routes are private to this release's own pages. A request carries its
// link's secret as `Authorization: Bearer SECRET`, and a page's address carries it in the fragment, so that no log
// has it. The secret alone selects the project or the classroom.
import { z } from "zod";
import { createLineSchema } from "../client-messages";

export const PROJECT_LIMITS = {
  /** In characters. */
  name: 60,
  fileName: 60,
  fileBytes: 64 * 1024,
  files: 60,
  projectBytes: 1024 * 1024,
  members: 12,
  /** Older revisions of a file are thinned out, never refused. */
  revisionsPerFile: 200,
  historyBytesPerFile: 4 * 1024 * 1024,
  /** Beyond this count, the file that was deleted first loses its history. */
  deletedFiles: 60,
  zipBytes: 5 * 1024 * 1024,
  zipEntries: 2000,
  students: 400,
  groupSize: 6,
  rosterBytes: 128 * 1024,
  /** Since the last use. */
  keepDays: 365,
} as const;

export const LOCATION_CLASSES = ["home", "grove", "pit", "den"] as const;
export const PLAYER_CLASSES = ["helper", "hunter", "finder", "smarty", "thief"] as const;
export type LocationClassId = (typeof LOCATION_CLASSES)[number];
export type PlayerClassId = (typeof PLAYER_CLASSES)[number];

export const displayNameSchema = createLineSchema(PROJECT_LIMITS.name);
export const classChoiceSchema = z.object({
  locationClass: z.enum(LOCATION_CLASSES),
  playerClass: z.enum(PLAYER_CLASSES),
});

/** The body of every response whose status is 400 or more. */
export interface ApiErrorBody {
  /**
   * `unauthorized` (401): no secret, or one that is unknown, replaced or deleted. `forbidden` (403): a valid secret
   * without this right. `limit` is 413. `unavailable` (503) and `rateLimited` (429) may be retried.
   */
  readonly code:
    | "invalid"
    | "unauthorized"
    | "forbidden"
    | "notFound"
    | "conflict"
    | "limit"
    | "rateLimited"
    | "unavailable";
  /** A sentence for the user, which names the cause. */
  readonly error: string;
}

/** What a link opens. */
export interface Credentials {
  /** The id of the project or the classroom. */
  readonly id: string;
  readonly secret: string;
}
