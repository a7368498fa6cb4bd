import { type Credentials, PROJECT_PATHS, type ProjectMember } from "@peaches/protocol/projects";
import { type ReactElement, useState } from "react";
import { useLocation } from "wouter";
import { forgetLink } from "../../projects/known-links";
import { Button } from "../../ui/Button";
import { closeDialog } from "../../ui/Dialog";
import { type ClassChoice, ClassPicker } from "./ClassPicker";
import { Confirmation, DialogButton, ErrorMessage, LinkField } from "./controls";
import { changeProject, type Session } from "./session";
import { useAction } from "../../ui/use-action";

/** The member's choice of classes, and what only the creator can do. */
export function ProjectSettings({ session }: { readonly session: Session }): ReactElement {
  const { sync, secret, project, member } = session;
  const { locationClass, playerClass } = member;
  const [classes, setClasses] = useState<ClassChoice>({ locationClass, playerClass });
  const action = useAction();
  const [, navigate] = useLocation();
  const otherMembers = project.members.filter(({ id }) => id !== member.id);

  async function changeClasses(): Promise<void> {
    await sync.flush();
    await changeProject(session, "/classes", { method: "PUT", body: classes });
    closeDialog();
  }

  async function deleteProject(): Promise<void> {
    await sync.dependencies.request("", { method: "DELETE" });
    sync.discardAllDrafts();
    navigate(PROJECT_PATHS.projects, { replace: true });
    forgetLink({ secret });
  }

  return (
    <>
      <ClassPicker members={otherMembers} value={classes} onChange={setClasses} />
      <div className="row">
        <Button
          tone="leaf"
          disabled={classes.locationClass === locationClass && classes.playerClass === playerClass}
          onClick={() => action.runTask(changeClasses)}
        >
          Change my classes
        </Button>
        <small>You keep your old files.</small>
      </div>
      <ErrorMessage>{action.errorMessage}</ErrorMessage>
      {member.isCreator && (
        <section className="stack">
          <h3>As the project’s creator</h3>
          {otherMembers.map((other) => (
            <MemberRow key={other.id} session={session} member={other} />
          ))}
          <div className="row">
            <DialogButton label="Delete the project…" title="Delete the project" icon="bin">
              <Confirmation label="Delete it for everyone" onConfirm={deleteProject}>
                <p>
                  Everyone’s files and their history are deleted. This cannot be undone, so download the
                  project first if you want a copy.
                </p>
              </Confirmation>
            </DialogButton>
          </div>
        </section>
      )}
    </>
  );
}

function MemberRow({
  session,
  member,
}: {
  readonly session: Session;
  readonly member: ProjectMember;
}): ReactElement {
  const [credentials, setCredentials] = useState<Credentials>();
  const path = `/members/${member.id}`;
  const name = <bdi>{member.name}</bdi>;
  return (
    <>
      <div className="row project-row">
        <p>{name}</p>
        <DialogButton
          label="Replace link…"
          title="Replace a link"
          aria-label={`Replace link of ${member.name}`}
        >
          <Confirmation
            label="Replace it"
            onConfirm={async () =>
              setCredentials(await changeProject<Credentials>(session, `${path}/key`, { method: "POST" }))
            }
          >
            <p>
              You get a new link to give to {name}. Their old link stops working, and so does the invitation
              link.
            </p>
          </Confirmation>
        </DialogButton>
        <DialogButton label="Remove…" title="Remove a member" aria-label={`Remove ${member.name}`}>
          <Confirmation
            label="Remove them"
            onConfirm={() => changeProject(session, path, { method: "DELETE" })}
          >
            <p>
              {name} can no longer open the project, and their files become yours. The invitation link is
              replaced too.
            </p>
          </Confirmation>
        </DialogButton>
      </div>
      {credentials && (
        <>
          <p role="status">Give this new link to {name} only:</p>
          <LinkField label={`New link for ${member.name}`} path={PROJECT_PATHS.getMemberLink(credentials)} />
        </>
      )}
    </>
  );
}
