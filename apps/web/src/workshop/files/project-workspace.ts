import { Store } from "@peaches/client/store";
import { isSameName } from "@peaches/protocol";
import { LOCATION_CLASSES, PROJECT_LIMITS } from "@peaches/protocol/projects";
import type { ProjectSync, SyncedFile } from "../../projects/project-sync";
import { normalizeName } from "../../user-files/file-store";
import { declaresGameClass, type FileTexts } from "../../user-files/program";
import { rewriteImports } from "../../user-files/rewrite-imports";
import type { EditorFile } from "./editor-files";
import type { DeletedEntry, FileEntry, Workspace } from "./workspace";

/** Leaves room for a number and the extension. */
const MAX_STEM_LENGTH = PROJECT_LIMITS.fileName - "-99.ts".length;

/** The text of one file. `set` is an edit by the user, and `receive` a change from the project. */
class FileTextStore extends Store<string> {
  constructor(
    text: string,
    private readonly onEdit: (text: string) => void,
  ) {
    super(text);
  }

  override set(text: string): void {
    if (text !== this.get()) this.onEdit(text);
  }

  /** Line endings are normalized as in the editor, which would otherwise report the difference as an edit. */
  receive(text: string): void {
    super.set(text.replace(/\r\n?/g, "\n"));
  }
}

/** A project's files. Every member reads all of them, and edits their own. */
export class ProjectWorkspace implements Workspace {
  readonly deletionHint = "New can bring it back, with its history.";
  readonly subscribe: Workspace["subscribe"];
  private readonly textStores = new Map<string, FileTextStore>();

  constructor(private readonly sync: ProjectSync) {
    this.subscribe = sync.state.subscribe;
    this.subscribe(() => {
      for (const { id, text } of sync.state.get().files) this.textStores.get(id)?.receive(text);
    });
  }

  isOwnFile({ ownerId }: SyncedFile): boolean {
    return ownerId === this.sync.state.get().project?.memberId;
  }

  /** Without the deleted ones. The member's own come first, starting with their Location and their Player. */
  listProjectFiles(): SyncedFile[] {
    const getRank = (file: SyncedFile): number =>
      (this.isOwnFile(file) ? 0 : 3) +
      (LOCATION_CLASSES.some((id) => id === file.classId) ? 0 : file.classId ? 1 : 2);
    return this.sync.state
      .get()
      .files.filter((file) => !file.isDeleted)
      .sort((a, b) => getRank(a) - getRank(b) || a.name.localeCompare(b.name));
  }

  findFile(name: string): SyncedFile | undefined {
    return this.listProjectFiles().find((file) => file.name === name);
  }

  getEditorFile(file: SyncedFile): EditorFile {
    const { id, name } = file;
    const text = this.textStores.get(id) ?? new FileTextStore("", (text) => this.sync.editFile(id, { text }));
    if (!this.textStores.has(id)) text.receive(file.text);
    this.textStores.set(id, text);
    // The undo history is per member, because a tab may change hands.
    const historyKey = `${this.sync.state.get().project?.memberId}/${id}`;
    return { id: name, name, text, historyKey, isReadOnly: !this.isOwnFile(file) };
  }

  listFiles(): FileEntry[] {
    const members = this.sync.state.get().project?.members ?? [];
    return this.listProjectFiles().map((file) => {
      const ownerName = members.find(({ id }) => id === file.ownerId)?.name ?? "A former member";
      const group = this.isOwnFile(file) ? "Your files" : `${ownerName}’s files`;
      return { name: file.name, group, isExcluded: file.isExcluded };
    });
  }

  listDeletedFiles(): DeletedEntry[] {
    const deletedFiles = this.sync.state.get().files.filter((file) => file.isDeleted && this.isOwnFile(file));
    return deletedFiles.map((file) => ({
      name: file.name,
      restore: () => {
        this.validateNewFile(file.name, file.text);
        const name = this.getUniqueName(file.name);
        this.sync.editFile(file.id, { name, isDeleted: false });
        return name;
      },
    }));
  }

  /**
   * One file for each of the members' classes: the open one, or else the member's own, or else a group-mate's. The
   * built-in class plays for a skeleton that was never edited.
   */
  listGameFileNames(openName: string): string[] {
    const files = this.listProjectFiles();
    const candidates = [
      ...files.filter(({ name }) => name === openName),
      ...files.filter(
        ({ isExcluded, classId, id, revision }) =>
          !isExcluded && (!classId || revision > 1 || this.hasDraft(id)),
      ),
    ].filter(({ text }) => declaresGameClass(text));
    return candidates
      .filter(
        (file, index) =>
          index ===
          candidates.findIndex((other) => (other.classId ?? other.id) === (file.classId ?? file.id)),
      )
      .map(({ name }) => name);
  }

  getTexts(): FileTexts {
    // A draft may have the name of another member's new file. The member's own has precedence.
    const files = this.listProjectFiles().reverse();
    return Object.fromEntries(files.map(({ name, text }) => [name, text]));
  }

  getUniqueName(requestedName: string, reservedNames: readonly string[] = []): string {
    const takenNames = [...this.listProjectFiles().map(({ name }) => name), ...reservedNames];
    const stem = [...normalizeName(requestedName).slice(0, -".ts".length)].slice(0, MAX_STEM_LENGTH).join("");
    let name = `${stem}.ts`;
    for (let copyNumber = 2; takenNames.some((taken) => isSameName(taken, name)); copyNumber++)
      name = `${stem}-${copyNumber}.ts`;
    return name;
  }

  addFile(requestedName: string, text: string): string {
    this.validateNewFile(requestedName, text);
    const name = this.getUniqueName(requestedName);
    this.sync.createFile(name, text);
    return name;
  }

  renameFile(name: string, requestedName: string): string {
    const file = this.findFile(name);
    if (!file || normalizeName(requestedName) === name) return name;
    const newName = this.getUniqueName(requestedName);
    this.sync.editFile(file.id, { name: newName });
    for (const importer of this.listProjectFiles().filter((other) => this.isOwnFile(other))) {
      const text = rewriteImports(importer.text, (imported) => (imported === name ? newName : imported));
      if (text !== importer.text) this.sync.editFile(importer.id, { text });
    }
    return newName;
  }

  setFileExcluded(name: string, isExcluded: boolean): void {
    const file = this.findFile(name);
    if (file) this.sync.editFile(file.id, { isExcluded });
  }

  deleteFile(name: string): void {
    const file = this.findFile(name);
    if (file) this.sync.editFile(file.id, { isDeleted: true });
  }

  private hasDraft(id: string): boolean {
    return this.sync.state.get().drafts.some(({ fileId }) => fileId === id);
  }

  private validateNewFile(name: string, text: string): void {
    const { files, fileBytes } = PROJECT_LIMITS;
    if (this.listProjectFiles().length >= files)
      throw new Error(`A project has at most ${files} files. Delete one first.`);
    if (new Blob([text]).size > fileBytes)
      throw new Error(`${name} is too large. A file has at most ${fileBytes / 1024} KB.`);
  }
}
