import { type ImportResult, PROJECT_LIMITS } from "@peaches/protocol/projects";
import { type ReactElement, useState } from "react";
import { downloadResponse } from "../../projects/api";
import { PROJECT_ROUTE } from "../../projects/use-project-sync";
import { Button } from "../../ui/Button";
import { FilePickerButton } from "../../ui/FilePickerButton";
import { useStore } from "../../ui/use-store";
import { fileNames, getUserFileTexts, normalizeName } from "../../user-files/file-store";
import { rewriteImports } from "../../user-files/rewrite-imports";
import type { ProjectWorkspace } from "../../workshop/files/project-workspace";
import { ErrorMessage } from "./controls";
import { changeProject, saveDrafts, type Session } from "./session";
import { useAction } from "../../ui/use-action";

interface TransferProps {
  readonly session: Session;
  readonly workspace: ProjectWorkspace;
}

/** Downloads or imports a zip file, and copies files from the browser-only workshop. */
export function TransferPanel({ session, workspace }: TransferProps): ReactElement {
  const action = useAction();
  const [result, setResult] = useState<ImportResult>();
  const browserFileNames = useStore(fileNames);

  async function downloadZip(): Promise<void> {
    await saveDrafts(session);
    const fileName = normalizeName(session.project.name).replace(/ts$/, "zip");
    await downloadResponse(`${PROJECT_ROUTE}/zip`, session.secret, fileName);
  }

  async function importZip(body: File): Promise<void> {
    setResult(undefined);
    const { zipBytes } = PROJECT_LIMITS;
    if (body.size > zipBytes) throw new Error(`A zip file has at most ${zipBytes / 2 ** 20} MB.`);
    await saveDrafts(session);
    setResult(await changeProject<ImportResult>(session, "/zip", { method: "POST", body }));
  }

  return (
    <>
      <section className="stack" aria-busy={action.isPending}>
        <div className="row">
          <Button tone="leaf" icon="download" onClick={() => action.runTask(downloadZip)}>
            Download as a zip
          </Button>
          <FilePickerButton accept=".zip" onFiles={([file]) => action.runTask(() => importZip(file))}>
            Import a zip…
          </FilePickerButton>
        </div>
        <small>
          An imported file replaces your own file of that name, whose old text stays in its history.
        </small>
        <ErrorMessage>{action.errorMessage}</ErrorMessage>
        <div role="status">
          {result && <p>Imported: {result.importedNames.join(", ") || "nothing"}.</p>}
          {result?.skipped.map(({ name, reason }, index) => (
            <p key={index}>
              Left out <b>{name}</b>: {reason}
            </p>
          ))}
        </div>
      </section>
      {browserFileNames.length > 0 && <BrowserFilesForm session={session} workspace={workspace} />}
    </>
  );
}

const [SKIP, NEW_FILE] = ["skip", "new"];

/** A file can replace the text of one of the member's classes, since only those two files are marked. */
function BrowserFilesForm({ session, workspace }: TransferProps): ReactElement {
  const names = useStore(fileNames);
  const classFiles = workspace.listProjectFiles().filter((file) => file.classId && workspace.isOwnFile(file));
  /** By browser file name: `SKIP`, `NEW_FILE` or the id of the file to replace. */
  const [targets, setTargets] = useState<Readonly<Record<string, string>>>(() =>
    Object.fromEntries(
      classFiles.filter(({ revision }) => revision === 1).map(({ id, classId }) => [`my-${classId}.ts`, id]),
    ),
  );
  const [copiedNames, setCopiedNames] = useState<readonly string[]>([]);
  const action = useAction();
  const selectedNames = names.filter((name) => (targets[name] ?? SKIP) !== SKIP);

  async function copyFiles(): Promise<void> {
    await saveDrafts(session);
    const texts = getUserFileTexts();
    const newNames = new Map<string, string>();
    for (const name of selectedNames) {
      const replacedName = classFiles.find(({ id }) => id === targets[name])?.name;
      newNames.set(name, replacedName ?? workspace.getUniqueName(name, [...newNames.values()]));
    }
    setTargets({});
    for (const [name, newName] of newNames) {
      const text = rewriteImports(texts[name] ?? "", (imported) => newNames.get(imported) ?? imported);
      const replacedFile = classFiles.find(({ id }) => id === targets[name]);
      if (replacedFile) session.sync.editFile(replacedFile.id, { text });
      else workspace.addFile(newName, text);
    }
    await saveDrafts(session);
    setCopiedNames([...newNames.values()]);
  }

  return (
    <section className="stack">
      <h3>Move in files from this browser’s workshop</h3>
      {names.map((name) => (
        <label key={name} className="row project-row">
          <span>{name}</span>
          <select
            value={targets[name] ?? SKIP}
            onChange={({ target }) => setTargets({ ...targets, [name]: target.value })}
          >
            <option value={SKIP}>Leave it</option>
            <option value={NEW_FILE}>As a new file</option>
            {classFiles.map((file) => (
              <option
                key={file.id}
                value={file.id}
                disabled={selectedNames.some((other) => other !== name && targets[other] === file.id)}
              >
                In place of {file.name}
              </option>
            ))}
          </select>
        </label>
      ))}
      <div className="row">
        <Button tone="leaf" disabled={selectedNames.length === 0} onClick={() => action.runTask(copyFiles)}>
          Move in
        </Button>
        <small role="status">
          {copiedNames.length > 0 && `Now in the project: ${copiedNames.join(", ")}. `}The workshop keeps its
          copies.
        </small>
      </div>
      <ErrorMessage>{action.errorMessage}</ErrorMessage>
    </section>
  );
}
