import { Store } from "@peaches/client/store";
import type { ProjectFile, ProjectState } from "@peaches/protocol/projects";
import type { RequestOptions } from "./api";
import type { ApiError } from "./api-error";
import type { DraftStorage, FileContent } from "./draft-storage";
import { isRefused, Outbox, type PendingDraft } from "./outbox";

export type SyncedFile = ProjectFile & FileContent;

export interface SyncState {
  /** Undefined until the first response. Its files are the server's. */
  readonly project?: Omit<ProjectState, "files"> & { readonly files: readonly SyncedFile[] };
  /** The server's files, with this tab's drafts applied. */
  readonly files: readonly SyncedFile[];
  /** Everything is saved exactly when this is empty. */
  readonly drafts: readonly Readonly<PendingDraft>[];
  /** From the latest poll. */
  readonly pollError?: ApiError;
  /** Why the drafts could not be sent. */
  readonly saveError?: ApiError;
}

export interface SyncDependencies {
  /** Sends the member's request to `path` under `/api/projects/current`. Rejects with an `ApiError`. */
  request<Body = object>(path: string, options?: Omit<RequestOptions, "secret">): Promise<Body>;
  createDraftStorage(projectId: string, memberId: string): DraftStorage;
  generateId(): string;
}

/** One tab's replica of a project. It has no timers: its owner calls `poll` and `flush`. */
export class ProjectSync {
  readonly state = new Store<SyncState>({ files: [], drafts: [] });
  private project: ProjectState | undefined;
  private serverFiles = new Map<string, SyncedFile>();
  /** The files that a save has updated since the current poll began. Its response may be older. */
  private readonly savedFileIds = new Set<string>();
  private outbox: Outbox | undefined;
  private pollError: ApiError | undefined;
  private polling: Promise<void> | undefined;

  constructor(readonly dependencies: SyncDependencies) {}

  /** Fetches the changes up to now. It never rejects: see `pollError`. */
  async poll(): Promise<void> {
    while (this.polling) await this.polling;
    this.polling = this.fetchChanges().finally(() => (this.polling = undefined));
    await this.polling;
  }

  /** Sends the drafts, and returns whether everything is saved. */
  async flush(): Promise<boolean> {
    await this.outbox?.flush();
    return this.state.get().drafts.length === 0;
  }

  editFile(fileId: string, changes: Partial<FileContent>): void {
    const file = this.state.get().files.find(({ id }) => id === fileId);
    if (file) this.outbox?.add(fileId, { ...file, ...changes }, file.revision);
  }

  /** Returns the new file's id. */
  createFile(name: string, text: string, isExcluded = false): string {
    const fileId = this.dependencies.generateId();
    this.outbox?.add(fileId, { name, text, isExcluded, isDeleted: false }, 0);
    return fileId;
  }

  /** Resolves a conflict by replacing the server's revision, which stays in the history, with the draft. */
  keepDraft(fileId: string): void {
    const draft = this.outbox?.findDraft(fileId);
    if (draft && isRefused(draft)) this.outbox?.rebase(draft, this.serverFiles.get(fileId)?.revision ?? 0);
  }

  /** Sends a refused draft again. It can still conflict. */
  retryDraft(fileId: string): void {
    const draft = this.outbox?.findDraft(fileId);
    if (draft && isRefused(draft)) this.outbox?.rebase(draft, draft.edit.baseRevision);
  }

  /** Discards a refused draft. After a conflict, its text is in the file's history. */
  discardDraft(fileId: string): void {
    const draft = this.outbox?.findDraft(fileId);
    if (draft && isRefused(draft)) this.outbox?.remove(draft);
  }

  /** For a project that has been deleted. */
  discardAllDrafts(): void {
    for (const draft of this.outbox?.drafts ?? []) this.outbox?.remove(draft);
  }

  private async fetchChanges(): Promise<void> {
    this.savedFileIds.clear();
    try {
      const { request } = this.dependencies;
      let project = await request<ProjectState>(`?since=${this.project?.version ?? 0}`);
      // After a restore from a backup, the server may omit a text that this tab does not have.
      if (!project.files.every((file) => this.mergeFile(file))) project = await request<ProjectState>("");
      const files = project.files.flatMap((file) => this.mergeFile(file) ?? []);
      const savedFiles = [...this.savedFileIds].flatMap((id) => this.serverFiles.get(id) ?? []);
      this.serverFiles = new Map([...savedFiles, ...files].map((file) => [file.id, file]));
      this.project = project;
      this.outbox ??= this.createOutbox(project);
      this.pollError = undefined;
    } catch (error) {
      this.pollError = error as ApiError;
    }
    this.publish();
  }

  /** Completes a polled file. Undefined if its text is unknown. */
  private mergeFile(file: ProjectFile): SyncedFile | undefined {
    const known = this.serverFiles.get(file.id);
    if (known && known.revision > file.revision && this.savedFileIds.has(file.id)) return known;
    const text = file.text ?? (known?.revision === file.revision ? known.text : undefined);
    return text === undefined ? undefined : { ...file, text };
  }

  private createOutbox({ id, memberId = "" }: ProjectState): Outbox {
    const { request, createDraftStorage, generateId } = this.dependencies;
    return new Outbox({
      storage: createDraftStorage(id, memberId),
      generateId,
      sendEdit: (fileId, body) => request(`/files/${fileId}`, { method: "PUT", body }),
      onRevision: (fileId, { revision, ...content }) => {
        const known = this.serverFiles.get(fileId);
        if (known && known.revision >= revision) return;
        this.serverFiles.set(fileId, { ...this.applyContent(fileId, content), revision });
        this.savedFileIds.add(fileId);
      },
      onChange: () => this.publish(),
    });
  }

  /** The server's file `id`, or a new file of this member, with `content`. */
  private applyContent(id: string, { name, text, isExcluded, isDeleted }: FileContent): SyncedFile {
    const newFile = { id, ownerId: this.project?.memberId ?? "", revision: 0, updatedAt: 0 };
    return { ...(this.serverFiles.get(id) ?? newFile), name, text, isExcluded, isDeleted };
  }

  private publish(): void {
    const drafts = (this.outbox?.drafts ?? []).map((draft) => ({ ...draft }));
    const files = new Map(this.serverFiles);
    for (const { fileId, edit } of drafts) files.set(fileId, this.applyContent(fileId, edit));
    this.state.set({
      project: this.project && { ...this.project, files: [...this.serverFiles.values()] },
      files: [...files.values()],
      drafts,
      pollError: this.pollError,
      saveError: this.outbox?.error,
    });
  }
}
