import type { SaveFileRequest } from "@peaches/protocol/projects";

export type FileContent = Pick<SaveFileRequest, "name" | "text" | "isExcluded" | "isDeleted">;

/** An edit of one file that the server has not confirmed. */
export interface Draft {
  readonly fileId: string;
  readonly createdAt: number;
  /** Every change to it has a new `editId`. */
  readonly edit: SaveFileRequest;
  /** An earlier request whose outcome is unknown. It is repeated first, because `edit` may have to follow it. */
  readonly sentEdit?: SaveFileRequest;
}

/**
 * One member's drafts in Web Storage. Each has its own key, so tabs never overwrite each other's. It is not a
 * `PersistentStore`, whose failure raises an alert although the server may have the edit.
 */
export class DraftStorage {
  private readonly prefix: string;

  constructor(
    projectId: string,
    memberId: string,
    private readonly getStorage: () => Pick<
      Storage,
      "length" | "key" | "getItem" | "setItem" | "removeItem"
    > = () => localStorage,
  ) {
    this.prefix = `peaches.projectDraft.${projectId}.${memberId}.`;
  }

  /** The drafts of every tab, oldest first. */
  list(): Draft[] {
    try {
      const storage = this.getStorage();
      return Array.from({ length: storage.length }, (_, index) => storage.key(index) ?? "")
        .filter((key) => key.startsWith(this.prefix))
        .flatMap((key) => parseDraft(storage.getItem(key)) ?? [])
        .sort((a, b) => a.createdAt - b.createdAt);
    } catch {
      return [];
    }
  }

  /** Returns false if the storage is full or blocked. */
  write({ fileId, createdAt, edit, sentEdit }: Draft): boolean {
    try {
      const json = JSON.stringify({ fileId, createdAt, edit, sentEdit });
      this.getStorage().setItem(this.prefix + edit.editId, json);
      return true;
    } catch {
      return false;
    }
  }

  remove(editId: string): void {
    try {
      this.getStorage().removeItem(this.prefix + editId);
    } catch {
      // Blocked storage holds nothing.
    }
  }
}

function parseDraft(json: string | null): Draft | undefined {
  try {
    const draft = JSON.parse(json ?? "") as Draft;
    return typeof draft.edit.text === "string" ? draft : undefined;
  } catch {
    return undefined;
  }
}
