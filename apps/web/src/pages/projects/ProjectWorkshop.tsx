import { PROJECT_PATHS, type RoomTicket } from "@peaches/protocol/projects";
import { type ReactElement, useEffect, useState } from "react";
import { Link } from "wouter";
import type { SyncedFile } from "../../projects/project-sync";
import { PROJECT_ROUTE } from "../../projects/use-project-sync";
import { PlayTogetherButton } from "../../room/components/PlayTogetherButton";
import { createPersistentStore, isString } from "../../storage/create-store";
import { IconButton } from "../../ui/Button";
import { closeDialog, Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { MessagePage } from "../../ui/MessagePage";
import { RadioGroup } from "../../ui/RadioGroup";
import { useStore } from "../../ui/use-store";
import { useTitle } from "../../ui/use-title";
import { NewFileButton } from "../../workshop/files/FileBar";
import { ProjectWorkspace } from "../../workshop/files/project-workspace";
import { FileHistory } from "../../workshop/history/FileHistory";
import type { Execution } from "../../workshop/runs/run";
import { useLinkedLine } from "../../workshop/use-linked-line";
import { Workshop } from "../../workshop/Workshop";
import { AutoChecker } from "./auto-checker";
import { GroupPanel } from "./GroupPanel";
import { WelcomeDialog } from "./links";
import { SaveNotices, SaveStatus } from "./SaveStatus";
import { saveDrafts, type Session } from "./session";

const lastFileId = createPersistentStore("projectFile", "", isString, "sessionStorage");

/** The workshop, on a project's files. */
export function ProjectWorkshop({ session }: { readonly session: Session }): ReactElement {
  const { sync, project } = session;
  const [workspace] = useState(() => new ProjectWorkspace(sync));
  const [execution, setExecution] = useState<Execution>();
  const fileId = useStore(lastFileId);
  const files = workspace.listProjectFiles();
  const file = files.find(({ id }) => id === fileId) ?? files[0];
  const linkedLine = useLinkedLine(files.map(({ name }) => name));
  useTitle(project.name);
  useEffect(() => new AutoChecker(sync, workspace).start(), [sync, workspace]);

  function openFile(name: string): void {
    const id = workspace.findFile(name)?.id;
    if (id) lastFileId.set(id);
  }

  async function requestTicket(): Promise<RoomTicket> {
    await saveDrafts(session);
    return sync.dependencies.request("/play", { method: "POST" });
  }

  if (!file)
    return (
      <MessagePage
        title="This project has no files"
        action={<NewFileButton workspace={workspace} onAdded={openFile} />}
      >
        Press New to add one, or to bring back one that you deleted.
      </MessagePage>
    );
  const isOwnFile = workspace.isOwnFile(file);
  const ownClassFiles = files.filter((other) => other.classId && workspace.isOwnFile(other));
  return (
    <>
      <Workshop
        project={{
          name: project.name,
          workspace,
          fileTabs: ownClassFiles.length > 0 && (
            <RadioGroup<string>
              label="Your classes"
              hideLabel
              options={ownClassFiles.map(({ name }) => [name, name])}
              value={file.name}
              onChange={openFile}
            />
          ),
          fileButtons: <HistoryButton session={session} file={file} />,
          notices: (
            <>
              <SaveNotices sync={sync} />
              {!isOwnFile && (
                <p className="project-owner">
                  <Icon name="lock" /> Only{" "}
                  <bdi>{project.members.find(({ id }) => id === file.ownerId)?.name}</bdi> can change this
                  file.
                </p>
              )}
            </>
          ),
          renderGroupPanel: (showLine) => (
            <GroupPanel session={session} workspace={workspace} onGoToLine={showLine} />
          ),
        }}
        roles={[]}
        editorFile={workspace.getEditorFile(file)}
        onOpen={openFile}
        linkedLine={linkedLine}
        execution={execution}
        onExecute={setExecution}
        exitLink={
          <Link
            className="button round"
            href={PROJECT_PATHS.projects}
            aria-label="Group projects"
            title="Group projects"
          >
            <Icon name="leave" />
          </Link>
        }
      >
        <PlayTogetherButton project={project} requestTicket={requestTicket} />
        <SaveStatus sync={sync} />
      </Workshop>
      <WelcomeDialog session={session} />
    </>
  );
}

function HistoryButton({
  session,
  file,
}: {
  readonly session: Session;
  readonly file: SyncedFile;
}): ReactElement {
  const { sync, secret, member } = session;
  const [isOpen, setOpen] = useState(false);

  async function restoreText(text: string): Promise<void> {
    // The text that is replaced must reach the history first.
    await sync.flush();
    sync.editFile(file.id, { text });
    closeDialog();
  }

  return (
    <>
      <IconButton icon="clock" label="History" onClick={() => setOpen(true)} />
      {isOpen && (
        <Dialog title={`History of ${file.name}`} onClose={() => setOpen(false)}>
          <FileHistory
            path={`${PROJECT_ROUTE}/files/${file.id}`}
            secret={secret}
            name={file.name}
            text={file.text}
            onRestore={file.ownerId === member.id ? (text) => void restoreText(text) : undefined}
          />
        </Dialog>
      )}
    </>
  );
}
