import { type Credentials, type InvitationInfo, PROJECT_PATHS } from "@peaches/protocol/projects";
import type { ReactElement } from "react";
import { Link } from "wouter";
import { knownLinks, selectLink } from "../../projects/known-links";
import { usePolling } from "../../projects/use-polling";
import { LoadingPage, MessagePage } from "../../ui/MessagePage";
import { PageHeader } from "../../ui/PageHeader";
import { useStore } from "../../ui/use-store";
import { MemberForm } from "./MemberForm";

/** A group often joins at the same moment, so the taken classes are kept current. */
const REFRESH_MS = 2000;

export function InvitationPage({ id, secret }: Credentials): ReactElement {
  const { body, error } = usePolling<InvitationInfo>("/api/projects/invitation", {
    secret,
    intervalMs: REFRESH_MS,
  });
  const continueLinks = useStore(knownLinks)
    .filter((link) => link.id === id)
    .map((link) => (
      <Link
        key={link.secret}
        className="button"
        data-tone="peach"
        href={PROJECT_PATHS.getProject(id)}
        replace
        onClick={() => selectLink(link)}
      >
        Continue as <bdi>{link.memberName}</bdi>
      </Link>
    ));
  if (error && !error.isRetryable)
    return (
      <MessagePage title="This invitation does not work" action={continueLinks}>
        It may have been replaced, or copied only in part. Ask your group for a new one.
      </MessagePage>
    );
  if (!body) return <LoadingPage>{error?.message}</LoadingPage>;
  return (
    <main className="page meadow projects invitation">
      <PageHeader title="Join a project" />
      <section className="card stack">
        <h2>
          <bdi>{body.name}</bdi>
        </h2>
        <p>
          With <bdi>{body.members.map(({ name }) => name).join(", ")}</bdi>. If you have joined before, open
          your personal link instead.
        </p>
        {continueLinks.length > 0 && <div className="row">{continueLinks}</div>}
        <MemberForm invitation={{ secret, members: body.members }} />
      </section>
    </main>
  );
}
