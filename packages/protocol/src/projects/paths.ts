// Separate from the schemas, so that a page that only links to a project does not download Zod.
import type { Credentials } from "./common";

/** The page addresses, relative to the site's root. They are public names. */
export const PROJECT_PATHS = {
  projects: "/projects",
  getProject: (id: string) => `/projects/${id}`,
  getMemberLink: ({ id, secret }: Credentials) => `/projects/${id}#key=${secret}`,
  getInvitationLink: ({ id, secret }: Credentials) => `/projects/${id}#invitation=${secret}`,
  /** Where a student types the short code of a card. */
  join: "/join",
  classrooms: "/classroom",
  getClassroom: (id: string) => `/classroom/${id}`,
  getTeacherLink: ({ id, secret }: Credentials) => `/classroom/${id}#key=${secret}`,
  getCards: (id: string) => `/classroom/${id}/cards`,
  getWall: (id: string) => `/classroom/${id}/wall`,
} as const;
