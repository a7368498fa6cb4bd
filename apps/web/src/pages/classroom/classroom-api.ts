import type { ClassroomState } from "@peaches/protocol/projects";
import { type RequestOptions, requestJson } from "../../projects/api";

/** The teacher's routes are below this path. */
export const CLASSROOM_ROUTE = "/api/classrooms/current";

/** What the panels of the teacher's page share. */
export interface ClassroomSession {
  readonly state: ClassroomState;
  readonly secret: string;
  /** Polls `state` at once. */
  refresh(): void;
}

/** Sends a change to `path`, which is relative to `CLASSROOM_ROUTE`, and then refreshes the session. */
export async function sendChange<Body = object>(
  session: ClassroomSession,
  method: RequestOptions["method"],
  path: string,
  body?: object,
): Promise<Body> {
  const response = await requestJson<Body>(CLASSROOM_ROUTE + path, { method, secret: session.secret, body });
  session.refresh();
  return response;
}
