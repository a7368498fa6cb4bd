import { type ReactElement, type ReactNode, Suspense, useState } from "react";
import { Button, IconButton } from "../../ui/Button";
import { LIMITS } from "@peaches/protocol";
import { Switch } from "../../ui/Switch";
import { closeDialog, Dialog } from "../../ui/Dialog";
import { useStore } from "../../ui/use-store";
import type { FileEntry, Workspace } from "./workspace";
import { BotDraft } from "./bot-drafts";
import type { Role } from "@peaches/rules";
import { downloadFile } from "../../ui/download-file";
import type { EditorFile } from "./editor-files";
import { lazyWithFallback } from "../../ui/lazy-with-fallback";

const NewFileDialog = lazyWithFallback(() => import("./NewFileDialog"));

interface NewFileButtonProps {
  readonly workspace: Workspace;
  onAdded(name: string): void;
}

export function NewFileButton(props: NewFileButtonProps): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button tone="leaf" icon="plus" onClick={() => setOpen(true)}>
        New
      </Button>
      <Suspense>{isOpen && <NewFileDialog {...props} onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}

interface FileMenuButtonProps {
  readonly workspace: Workspace;
  readonly isExcluded: boolean;
  readonly name: string;
  onRenamed(name: string): void;
}

/** Opens a dialog that renames, excludes or deletes a user file. */
function FileMenuButton(props: FileMenuButtonProps): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <IconButton icon="menu" label="This file" onClick={() => setOpen(true)} />
      {isOpen && <FileDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}

function FileDialog(props: FileMenuButtonProps & { onClose(): void }): ReactElement {
  const { workspace, name, isExcluded, onRenamed, onClose } = props;
  const [newName, setNewName] = useState(name);
  const [isConfirming, setConfirming] = useState(false);
  return (
    <Dialog title={name} onClose={onClose}>
      <form
        className="row"
        onSubmit={(event) => {
          event.preventDefault();
          closeDialog();
          onRenamed(workspace.renameFile(name, newName));
        }}
      >
        <input
          aria-label="Name"
          value={newName}
          required
          maxLength={LIMITS.fileName}
          onChange={({ target }) => setNewName(target.value)}
        />
        <Button type="submit">Rename</Button>
      </form>
      <Switch checked={!isExcluded} onChange={(checked) => workspace.setFileExcluded(name, !checked)}>
        Play it along with my other files
      </Switch>
      <div className="row">
        <Button
          tone={isConfirming ? "alarm" : "plain"}
          ignoresDoubleClick
          onClick={() => {
            if (!isConfirming) return setConfirming(true);
            closeDialog();
            workspace.deleteFile(name);
          }}
        >
          {isConfirming ? "Yes, delete it" : "Delete…"}
        </Button>
        {isConfirming && <small>{workspace.deletionHint}</small>}
      </div>
    </Dialog>
  );
}

function ResetButton({ draft }: { readonly draft: BotDraft }): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <IconButton icon="refresh" label="Reset" onClick={() => setOpen(true)} />
      {isOpen && <ResetDialog draft={draft} onClose={() => setOpen(false)} />}
    </>
  );
}

function ResetDialog({ draft, onClose }: { readonly draft: BotDraft; onClose(): void }): ReactElement {
  const isEdited = useStore(draft.text) !== draft.starter;
  const hasBackup = useStore(draft.backup) !== "";
  const withClose = (action: () => void) => (): void => {
    closeDialog();
    action();
  };
  return (
    <Dialog title="Reset to the starter" onClose={onClose}>
      <p>
        {isEdited
          ? "Your draft will be set aside, and you can bring it back from here."
          : "The editor holds the starter."}{" "}
        {isEdited && hasBackup && "The one that you set aside earlier will move to your files."}
      </p>
      <div className="row">
        {isEdited && (
          <Button tone="peach" icon="refresh" onClick={withClose(() => draft.reset())}>
            Reset to the starter
          </Button>
        )}
        {hasBackup && (
          <Button onClick={withClose(() => draft.swapWithBackup())}>
            {isEdited ? "Swap with the earlier draft" : "Bring my draft back"}
          </Button>
        )}
      </div>
    </Dialog>
  );
}

interface FileBarProps {
  /** Rendered before the list of files. */
  readonly tabs: ReactNode;
  readonly workspace: Workspace;
  readonly files: readonly FileEntry[];
  readonly roles: readonly Role[];
  readonly editorFile: EditorFile;
  /** Further buttons, after New. */
  readonly children: ReactNode;
  onOpen(id: string): void;
}

export function FileBar(props: FileBarProps): ReactElement {
  const { tabs, workspace, files, roles, editorFile, children, onOpen } = props;
  const groups = [...new Set(files.map(({ group }) => group))];
  return (
    <div className="row workshop-files">
      {tabs}
      <select aria-label="File" value={editorFile.id} onChange={({ target }) => onOpen(target.value)}>
        {groups.map((group) => (
          <optgroup key={group} label={group}>
            {files
              .filter((file) => file.group === group)
              .map(({ name, isExcluded }) => (
                <option key={name} value={name}>
                  {isExcluded ? `${name} (left out)` : name}
                </option>
              ))}
          </optgroup>
        ))}
        {roles.length > 0 && (
          <optgroup label="Bots">
            {roles.map(({ id, name }) => (
              <option key={id} value={id}>
                {name} bot
              </option>
            ))}
          </optgroup>
        )}
      </select>
      <NewFileButton workspace={workspace} onAdded={onOpen} />
      {children}
      {editorFile.role && <ResetButton draft={BotDraft.forRole(editorFile.role.id)} />}
      {!editorFile.role && !editorFile.isReadOnly && (
        <FileMenuButton
          workspace={workspace}
          name={editorFile.name}
          isExcluded={files.some(({ name, isExcluded }) => name === editorFile.name && isExcluded)}
          onRenamed={onOpen}
        />
      )}
      <IconButton
        icon="download"
        label="Download"
        onClick={() => downloadFile(new File([editorFile.text.get()], editorFile.name))}
      />
    </div>
  );
}
