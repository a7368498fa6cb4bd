import type { ProjectMember, ProjectState } from "@peaches/protocol/projects";
import type { ReactElement, ReactNode } from "react";
import type { SyncedFile } from "../../projects/project-sync";
import { Icon } from "../../ui/Icon";
import { ClassLabel } from "../../workshop/files/ClassLabel";
import type { ProjectWorkspace } from "../../workshop/files/project-workspace";
import { STATUS_ICONS } from "../../workshop/RuleResults";
import { DialogButton } from "./controls";
import { InviteButton, PersonalLinkButton } from "./links";
import { ProjectSettings } from "./ProjectSettings";
import type { Session } from "./session";
import { TransferPanel } from "./TransferPanel";

const formatTime = (time: number): string =>
  new Date(time).toLocaleString("en-GB", { dateStyle: "full", timeStyle: "short" });

interface GroupPanelProps {
  readonly session: Session;
  readonly workspace: ProjectWorkspace;
  onGoToLine(file: string, line: number): void;
}

/** The members, their classes' progress, and the project's commands. */
export function GroupPanel({ session, workspace, onGoToLine }: GroupPanelProps): ReactElement {
  const { project, member: ownMember } = session;
  const files = workspace.listProjectFiles();
  const members = [ownMember, ...project.members.filter((member) => member !== ownMember)];
  return (
    <section className="workshop-group card stack" aria-label="Group" tabIndex={0} data-own-keys>
      <div className="row">
        <InviteButton session={session} />
        <PersonalLinkButton session={session} />
        <DialogButton label="Import and export" icon="download">
          <TransferPanel session={session} workspace={workspace} />
        </DialogButton>
        {!project.classroom && (
          <DialogButton label="Settings" icon="menu">
            <ProjectSettings session={session} />
          </DialogButton>
        )}
      </div>
      {project.classroom && <DeadlineNotice {...project.classroom} />}
      <ul className="stack">
        {members.map((member) => (
          <li key={member.id} className="group-member">
            <MemberHeading member={member} isOwn={member === ownMember} />
            {[member.locationClass, member.playerClass].map((classId) => {
              const file = files.find((other) => other.ownerId === member.id && other.classId === classId);
              return (
                <div key={classId} className="group-class">
                  <p>
                    <ClassLabel id={classId} />{" "}
                    {file && (
                      <button
                        type="button"
                        className="file-link"
                        onClick={() => onGoToLine(file.name, file.check?.error?.line ?? 1)}
                      >
                        {file.name}
                      </button>
                    )}
                  </p>
                  {file ? <CheckSummary {...file} /> : <small>Its file has been deleted.</small>}
                </div>
              );
            })}
          </li>
        ))}
      </ul>
    </section>
  );
}

function MemberHeading({
  member,
  isOwn,
}: {
  readonly member: ProjectMember;
  readonly isOwn: boolean;
}): ReactElement {
  return (
    <h2>
      <bdi>{member.name}</bdi>{" "}
      <small data-online={member.isOnline}>{isOwn ? "you" : member.isOnline ? "online" : "offline"}</small>
    </h2>
  );
}

function CheckSummary({ check, revision }: SyncedFile): ReactElement {
  // Revision 1 is the skeleton, whose failures say nothing about the member's code.
  if (revision === 1) return <small>Not started.</small>;
  if (!check || check.revision === 1) return <small>Not checked yet.</small>;
  const { rules, error } = check;
  if (rules.length === 0)
    return (
      <small className="problem" title={error?.message}>
        {error?.line && `Line ${error.line}: `}
        {error?.message}
      </small>
    );
  return (
    <p className="group-rules">
      <small>
        {rules.filter(({ status }) => status === "passed").length} of {rules.length} passed
      </small>
      {rules.map(({ rule, status }) => (
        <span
          key={rule}
          role="img"
          aria-label={`${rule} ${status}`}
          title={`${rule} ${status}`}
          data-status={status}
        >
          <Icon name={STATUS_ICONS[status]} />
          {rule}
        </span>
      ))}
    </p>
  );
}

function DeadlineNotice({ deadline, frozenAt }: NonNullable<ProjectState["classroom"]>): ReactNode {
  // A deadline after the last freeze replaces its submissions, so edits still count.
  if (deadline !== undefined && deadline > (frozenAt ?? 0))
    return (
      <p className="workshop-stale">
        <Icon name="calendar" /> Whatever is saved on {formatTime(deadline)} is handed in for you.
        {frozenAt !== undefined && " It replaces what was handed in earlier."}
      </p>
    );
  return (
    frozenAt !== undefined && (
      <p className="workshop-stale">
        <Icon name="lock" /> Your files were handed in on {formatTime(frozenAt)}. You can go on editing and
        playing, but that does not change your marks.
      </p>
    )
  );
}
