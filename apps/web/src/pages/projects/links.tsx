// The dialogs that show a member's personal link and the project's invitation.
import { type Credentials, PROJECT_PATHS } from "@peaches/protocol/projects";
import type { ReactElement, ReactNode } from "react";
import { useHistoryState } from "wouter/use-browser-location";
import { rememberLink } from "../../projects/known-links";
import { Button } from "../../ui/Button";
import { closeDialog, Dialog } from "../../ui/Dialog";
import { downloadFile } from "../../ui/download-file";
import { resolveUrl } from "../../urls";
import { Confirmation, DialogButton, LinkField } from "./controls";
import type { ProjectHistoryState } from "./MemberForm";
import { changeProject, type Session } from "./session";

interface SessionProps {
  readonly session: Session;
}

function PersonalLink({ session: { project, member, secret } }: SessionProps): ReactElement {
  const path = PROJECT_PATHS.getMemberLink({ id: project.id, secret });
  const text = `${project.name}\n${member.name}\n${resolveUrl(path)}\n`;
  return (
    <div className="stack">
      <p>
        This link opens the project as{" "}
        <b>
          <bdi>{member.name}</bdi>
        </b>{" "}
        on any computer. There is no password, so send it to yourself or save it, and show it to nobody.
      </p>
      <LinkField label="Your personal link" path={path} />
      <div className="row">
        <Button
          className="small"
          icon="download"
          onClick={() => downloadFile(new File([text], "my-peaches-link.txt"))}
        >
          Save it as a file
        </Button>
      </div>
    </div>
  );
}

/** Offers the personal link once, after creating or joining a project, or replacing the link. */
export function WelcomeDialog({ session }: SessionProps): ReactNode {
  return (
    useHistoryState<ProjectHistoryState | null>()?.isNewMember && (
      <Dialog title="Keep your personal link" onClose={() => history.replaceState(null, "")}>
        <PersonalLink session={session} />
        <Button tone="peach" onClick={closeDialog}>
          I have kept it
        </Button>
      </Dialog>
    )
  );
}

export function PersonalLinkButton({ session }: SessionProps): ReactElement {
  const { sync, project, member } = session;
  async function replaceLink(): Promise<void> {
    await sync.flush();
    const credentials = await sync.dependencies.request<Credentials>(`/members/${member.id}/key`, {
      method: "POST",
    });
    rememberLink({
      ...credentials,
      kind: "project",
      name: project.name,
      memberId: member.id,
      memberName: member.name,
    });
    history.replaceState({ isNewMember: true } satisfies ProjectHistoryState, "");
  }
  return (
    <DialogButton label="My link" title="Your personal link" icon="link">
      <PersonalLink session={session} />
      <div className="row">
        <small>Has somebody else seen it?</small>
        <DialogButton label="Replace my link…" title="Replace your link">
          <Confirmation label="Replace it" onConfirm={replaceLink}>
            <p>
              You get a new link. The old one stops working, and so does{" "}
              {project.classroom ? "your card" : "the project’s invitation link"}.
            </p>
          </Confirmation>
        </DialogButton>
      </div>
    </DialogButton>
  );
}

export function InviteButton({ session }: SessionProps): ReactNode {
  const { project, member } = session;
  if (!project.invitation) return undefined;
  return (
    <DialogButton
      label="Invite"
      title="Invite your group"
      icon="plus"
      tone={project.members.length > 1 ? "plain" : "peach"}
    >
      <p>Whoever opens this link can join the project. They choose their classes, and get a personal link.</p>
      <LinkField
        label="Invitation link"
        path={PROJECT_PATHS.getInvitationLink({ id: project.id, secret: project.invitation })}
      />
      {member.isCreator && (
        <div className="row">
          <DialogButton label="Replace the invitation…" title="Replace the invitation">
            <Confirmation
              label="Replace it"
              onConfirm={() => changeProject(session, "/invitation", { method: "POST" })}
            >
              <p>The old invitation link stops working. Those who have joined keep their personal links.</p>
            </Confirmation>
          </DialogButton>
        </div>
      )}
    </DialogButton>
  );
}
