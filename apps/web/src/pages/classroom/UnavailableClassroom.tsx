import { PROJECT_PATHS } from "@peaches/protocol/projects";
import type { ReactElement } from "react";
import { Link } from "wouter";
import type { ApiError } from "../../projects/api-error";
import { LoadingPage, MessagePage } from "../../ui/MessagePage";

interface UnavailableClassroomProps {
  readonly secret: string | undefined;
  readonly error: ApiError | undefined;
}

/** Shown in place of a teacher's page that is loading, or has no valid link. */
export function UnavailableClassroom({ secret, error }: UnavailableClassroomProps): ReactElement {
  if (secret !== undefined && !error) return <LoadingPage />;
  if (error?.isRetryable) return <LoadingPage>{error.message} Trying again…</LoadingPage>;
  const actions = (
    <>
      <Link className="button" href={PROJECT_PATHS.classrooms}>
        My classrooms
      </Link>
      <Link className="button" href={PROJECT_PATHS.join}>
        I’m a student
      </Link>
    </>
  );
  return (
    <MessagePage title="This page is for the teacher" action={actions}>
      {error?.code === "unauthorized"
        ? "This link no longer works. It is incomplete, it was replaced, or the classroom was deleted."
        : "Open the teacher’s link that you kept when you made the classroom."}
    </MessagePage>
  );
}
