import type { ProjectFile, SaveConflict, SavedFile, SaveFileRequest } from "@peaches/protocol/projects";
import type { ApiError } from "./api-error";
import type { Draft, DraftStorage, FileContent } from "./draft-storage";

/** A draft and its state in this tab. */
export interface PendingDraft extends Draft {
  /** The `editId` under which it is in `DraftStorage`. After a failed write, that is an earlier edit's. */
  storedEditId?: string;
  edit: SaveFileRequest;
  sentEdit?: SaveFileRequest;
  /** The server's latest refusal. It is outdated if `editId` differs from that of `edit`. */
  refusal?: { readonly editId: string; readonly error: ApiError };
}

interface OutboxDependencies {
  readonly storage: DraftStorage;
  generateId(): string;
  /** Rejects with an `ApiError`. */
  sendEdit(fileId: string, edit: SaveFileRequest): Promise<SavedFile>;
  /** Receives the server's revision of a file, from the response to a save. */
  onRevision(fileId: string, file: FileContent & Pick<ProjectFile, "revision">): void;
  onChange(): void;
}

export function isRefused({ refusal, edit }: PendingDraft): boolean {
  return refusal?.editId === edit.editId;
}

/** A member's unconfirmed edits. Each is stored in the browser at once, and removed only when the server has it. */
export class Outbox {
  /** In sending order. A file has several only if they were adopted from several tabs. */
  drafts: readonly PendingDraft[];
  /** Why the latest `flush` stopped early. */
  error: ApiError | undefined;
  private flushing: Promise<void> | undefined;

  constructor(private readonly dependencies: OutboxDependencies) {
    this.drafts = dependencies.storage.list().map((draft) => ({ ...draft, storedEditId: draft.edit.editId }));
  }

  findDraft(fileId: string): PendingDraft | undefined {
    return this.drafts.findLast((draft) => draft.fileId === fileId);
  }

  /** `baseRevision` applies only if the file has no draft yet. */
  add(fileId: string, content: FileContent, baseRevision: number): void {
    const { name, text, isExcluded, isDeleted } = content;
    const existing = this.findDraft(fileId);
    const edit = {
      ...{ name, text, isExcluded, isDeleted },
      baseRevision: existing?.edit.baseRevision ?? baseRevision,
      editId: this.dependencies.generateId(),
    };
    const draft = existing ?? { fileId, createdAt: Date.now(), edit };
    if (!existing) this.drafts = [...this.drafts, draft];
    this.update(draft, { edit });
  }

  /** Makes `draft` an edit of `baseRevision`, so that it is sent again. */
  rebase(draft: PendingDraft, baseRevision: number): void {
    const edit = { ...draft.edit, baseRevision, editId: this.dependencies.generateId() };
    this.update(draft, { edit, refusal: undefined });
  }

  remove(draft: PendingDraft): void {
    this.drafts = this.drafts.filter((other) => other !== draft);
    if (draft.storedEditId) this.dependencies.storage.remove(draft.storedEditId);
    this.dependencies.onChange();
  }

  /** Sends the drafts that exist now, one at a time. It never rejects: see `error` and each `refusal`. */
  async flush(): Promise<void> {
    while (this.flushing) await this.flushing;
    this.flushing = this.sendDrafts().finally(() => (this.flushing = undefined));
    await this.flushing;
  }

  private async sendDrafts(): Promise<void> {
    try {
      for (const draft of this.drafts) {
        if (draft.sentEdit) await this.sendEdit(draft, draft.sentEdit);
        if (!isRefused(draft)) await this.sendEdit(draft, draft.edit);
      }
      this.error = undefined;
    } catch (error) {
      this.error = error as ApiError;
    }
    this.dependencies.onChange();
  }

  /** Throws if the server has neither accepted nor refused `edit`. */
  private async sendEdit(draft: PendingDraft, edit: SaveFileRequest): Promise<void> {
    if (!this.drafts.includes(draft)) return;
    const { sendEdit, onRevision } = this.dependencies;
    this.update(draft, { sentEdit: edit });
    try {
      const { revision } = await sendEdit(draft.fileId, edit);
      onRevision(draft.fileId, { ...edit, revision });
      if (draft.edit.editId === edit.editId) return this.remove(draft);
      const rebasedEdit = { ...draft.edit, baseRevision: revision };
      this.update(draft, { edit: rebasedEdit, sentEdit: undefined, refusal: undefined });
    } catch (caught) {
      const error = caught as ApiError;
      if (error.isRetryable || error.code === "unauthorized") throw error;
      const { current } = error.body as Partial<SaveConflict>;
      if (current?.text !== undefined) onRevision(draft.fileId, { ...current, text: current.text });
      this.update(draft, { sentEdit: undefined, refusal: { editId: edit.editId, error } });
    }
  }

  private update(draft: PendingDraft, changes: Partial<PendingDraft>): void {
    const { storage, onChange } = this.dependencies;
    const { edit, storedEditId } = Object.assign(draft, changes);
    if (this.drafts.includes(draft) && storage.write(draft)) {
      if (storedEditId && storedEditId !== edit.editId) storage.remove(storedEditId);
      draft.storedEditId = edit.editId;
    }
    onChange();
  }
}
