import { REPLACEABLE, SKELETONS } from "@peaches/checker/skeletons";
import { type ReactElement, useState } from "react";
import { toClassFile } from "../../user-files/mod-files";
import { Button } from "../../ui/Button";
import { closeDialog, Dialog } from "../../ui/Dialog";
import { ClassLabel } from "./ClassLabel";
import type { Workspace } from "./workspace";
import { addUploads, type Upload } from "./file-operations";
import { FilePickerButton } from "../../ui/FilePickerButton";

const EXAMPLES = Object.entries(
  import.meta.glob<string>("../../../../../examples/mods/*.ts", {
    query: "?raw",
    import: "default",
    eager: true,
  }),
).map(([path, text]) => ({ name: path.slice(path.lastIndexOf("/") + 1), text }));

const SHARED_FILE_TEMPLATE = `// Your other files can use this one: import { STING } from "./shared";
export const STING = 5;
`;

interface NewFileDialogProps {
  readonly workspace: Workspace;
  onAdded(name: string): void;
  onClose(): void;
}

export default function NewFileDialog({ workspace, onAdded, onClose }: NewFileDialogProps): ReactElement {
  const [errorMessage, setErrorMessage] = useState<string>();
  const restorableFiles = workspace.listDeletedFiles();

  function showFile(name: string): void {
    closeDialog();
    onAdded(name);
  }

  function showNewFile(addFile: () => string): void {
    try {
      showFile(addFile());
    } catch (error) {
      setErrorMessage((error as Error).message);
    }
  }

  const createFile = (name: string, text: string): void => showNewFile(() => workspace.addFile(name, text));

  async function uploadFiles(files: readonly File[]): Promise<void> {
    try {
      const name = addUploads(await Promise.all(files.map(readUpload)), workspace).at(-1);
      if (name) showFile(name);
    } catch (error) {
      setErrorMessage((error as Error).message);
    }
  }

  return (
    <Dialog title="New file" onClose={onClose}>
      {restorableFiles.length > 0 && (
        <section className="stack">
          <h3>Bring back a deleted file</h3>
          <div className="row">
            {restorableFiles.map((file, index) => (
              <Button key={index} icon="undo" onClick={() => showNewFile(file.restore)}>
                {file.name}
              </Button>
            ))}
          </div>
        </section>
      )}
      <section className="stack">
        <h3>Write your own in place of a built-in</h3>
        <div className="workshop-skeletons">
          {REPLACEABLE.map((id) => (
            <Button key={id} onClick={() => createFile(`my-${id}`, SKELETONS[id])}>
              <ClassLabel id={id} />
            </Button>
          ))}
        </div>
      </section>
      <section className="stack">
        <h3>Start from an example of something new</h3>
        <div className="row">
          {EXAMPLES.map(({ name, text }) => (
            <Button key={name} onClick={() => createFile(name, text)}>
              {name}
            </Button>
          ))}
        </div>
      </section>
      <section className="stack">
        <h3>Or</h3>
        <div className="row">
          <Button onClick={() => createFile("shared", SHARED_FILE_TEMPLATE)}>A file to import</Button>
          <FilePickerButton accept=".ts,.js,.mjs" multiple onFiles={(files) => void uploadFiles(files)}>
            Open files…
          </FilePickerButton>
        </div>
        {errorMessage && (
          <p className="problem" role="alert">
            {errorMessage}
          </p>
        )}
      </section>
    </Dialog>
  );
}

async function readUpload(file: File): Promise<Upload> {
  try {
    return [file.name, await toClassFile(file).readText()];
  } catch (error) {
    throw new Error(`${file.name}: ${(error as Error).message}`, { cause: error });
  }
}
