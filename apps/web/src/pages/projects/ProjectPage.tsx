import { PROJECT_PATHS } from "@peaches/protocol/projects";
import { type ReactElement, useEffect, useLayoutEffect } from "react";
import { Link } from "wouter";
import { useHistoryState } from "wouter/use-browser-location";
import { type Draft, DraftStorage } from "../../projects/draft-storage";
import { knownLinks, rememberLink } from "../../projects/known-links";
import { useProjectSync } from "../../projects/use-project-sync";
import { readFragment, removeFragment, useSecret } from "../../projects/use-secret";
import { LoadingPage, MessagePage } from "../../ui/MessagePage";
import { useStore } from "../../ui/use-store";
import { useWindowEvent } from "../../ui/use-window-event";
import { DraftDownloads } from "./controls";
import { InvitationPage } from "./InvitationPage";
import type { ProjectHistoryState } from "./MemberForm";
import { ProjectWorkshop } from "./ProjectWorkshop";

const PROJECTS_LINK = (
  <Link className="button" href={PROJECT_PATHS.projects}>
    Group projects
  </Link>
);

/** Moves an invitation's secret from the address to `history.state`, which survives a reload. */
function consumeInvitation(): void {
  const invitation = readFragment("invitation");
  if (invitation === undefined) return;
  removeFragment();
  history.replaceState({ invitation } satisfies ProjectHistoryState, "");
}

export default function ProjectPage({ id }: { readonly id: string }): ReactElement {
  const secret = useSecret(id);
  const historyState = useHistoryState<ProjectHistoryState | null>();
  const invitation = readFragment("invitation") ?? historyState?.invitation;
  useLayoutEffect(consumeInvitation);
  useWindowEvent("hashchange", consumeInvitation);
  if (invitation) return <InvitationPage id={id} secret={invitation} />;
  if (secret) return <MemberPage key={secret} secret={secret} />;
  return (
    <MessagePage title="Open it with your link" action={PROJECTS_LINK}>
      This computer does not know this project. Open your personal link, or ask your group for its invitation
      link. If your teacher gave you a card, <Link href={PROJECT_PATHS.join}>type its code</Link>.
    </MessagePage>
  );
}

function MemberPage({ secret }: { readonly secret: string }): ReactElement {
  const sync = useProjectSync(secret);
  const { project, drafts, pollError } = useStore(sync.state);
  const member = project?.members.find(({ id }) => id === project.memberId);
  const [id, memberId, memberName] = [project?.id, member?.id, member?.name];
  const name = project && [project.classroom?.name, project.name].filter(Boolean).join(": ");
  useEffect(() => {
    if (id && name) rememberLink({ kind: "project", id, secret, name, memberId, memberName });
  }, [id, secret, name, memberId, memberName]);

  if (pollError && !pollError.isRetryable)
    return <RefusedLinkPage drafts={project ? drafts : listStoredDrafts(secret)} />;
  if (!project || !member)
    return <LoadingPage>{pollError && `${pollError.message} Trying again…`}</LoadingPage>;
  return <ProjectWorkshop session={{ sync, secret, project, member }} />;
}

function listStoredDrafts(secret: string): Draft[] {
  const link = knownLinks.get().find((known) => known.secret === secret);
  return link?.memberId ? new DraftStorage(link.id, link.memberId).list() : [];
}

function RefusedLinkPage({ drafts }: { readonly drafts: readonly Draft[] }): ReactElement {
  return (
    <MessagePage
      title="This link does not work"
      action={drafts.length > 0 ? <DraftDownloads drafts={drafts} /> : PROJECTS_LINK}
    >
      It may have been replaced or copied only in part, or you may have been removed, or the project deleted.
      Ask the project’s creator or your teacher for a new link.
      {drafts.length > 0 && (
        <b>
          {" "}
          Some of your edits are not saved. Download them now. Opening your new link in this browser also
          sends them.
        </b>
      )}
    </MessagePage>
  );
}
