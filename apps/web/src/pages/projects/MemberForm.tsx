import { isBlank } from "@peaches/protocol";
import { type Credentials, PROJECT_LIMITS, PROJECT_PATHS } from "@peaches/protocol/projects";
import { type ReactElement, useState } from "react";
import { useLocation } from "wouter";
import { requestJson } from "../../projects/api";
import { selectLink } from "../../projects/known-links";
import { Button } from "../../ui/Button";
import { ValidatedField } from "../../ui/ValidatedField";
import { type ClassChoice, ClassPicker, type OtherMember, suggestClasses } from "./ClassPicker";
import { ErrorMessage } from "./controls";
import { useAction } from "../../ui/use-action";

/** The `history.state` of a project's page. */
export interface ProjectHistoryState {
  /** The secret of an invitation that has not been accepted. */
  readonly invitation?: string;
  /** The member has not been offered their personal link yet. */
  readonly isNewMember?: boolean;
}

interface MemberFormProps {
  /** Without it, the form creates a project. */
  readonly invitation?: { readonly secret: string; readonly members: readonly OtherMember[] };
}

/** Creates or joins a project, and opens it. */
export function MemberForm({ invitation }: MemberFormProps): ReactElement {
  const members = invitation?.members ?? [];
  const [name, setName] = useState("");
  const [memberName, setMemberName] = useState("");
  const [chosenClasses, setChosenClasses] = useState<ClassChoice>();
  const classes = chosenClasses ?? suggestClasses(members);
  const action = useAction();
  const [, navigate] = useLocation();

  async function submitForm(): Promise<void> {
    if (!invitation && isBlank(name)) throw new Error("Give the project a name.");
    if (isBlank(memberName)) throw new Error("Type your name.");
    const credentials = await requestJson<Credentials>(`/api/projects${invitation ? "/members" : ""}`, {
      method: "POST",
      secret: invitation?.secret,
      body: { ...(!invitation && { name }), memberName, ...classes },
    });
    selectLink(credentials);
    const state: ProjectHistoryState = { isNewMember: true };
    navigate(PROJECT_PATHS.getProject(credentials.id), { state, replace: invitation !== undefined });
  }

  const fieldProps = { errorMessage: undefined, required: true, maxLength: PROJECT_LIMITS.name, dir: "auto" };
  return (
    <form
      className="stack member-form"
      autoComplete="off"
      onSubmit={(event) => {
        event.preventDefault();
        action.runTask(submitForm);
      }}
    >
      {!invitation && (
        <ValidatedField
          label="Project name"
          {...fieldProps}
          value={name}
          onChange={({ target }) => setName(target.value)}
        />
      )}
      <ValidatedField
        label="Your name"
        {...fieldProps}
        value={memberName}
        onChange={({ target }) => setMemberName(target.value)}
      />
      <ClassPicker members={members} value={classes} onChange={setChosenClasses} />
      <div className="row">
        <Button type="submit" tone="leaf" aria-busy={action.isPending}>
          {invitation ? "Join the project" : "Create the project"}
        </Button>
        <small>You can change your classes later.</small>
      </div>
      <ErrorMessage>{action.errorMessage}</ErrorMessage>
    </form>
  );
}
