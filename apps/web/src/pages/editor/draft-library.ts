// The index of this browser's map drafts, and which of them this tab has open.
import { Store } from "@peaches/client/store";
import { generateSecret } from "../../storage/identity";
import { createPersistentStore, isArrayOf, isString } from "../../storage/create-store";
import {
  createRecord,
  type DraftOrigin,
  type DraftRecord,
  isDraftRecord,
  MapDraft,
  parseMap,
} from "./map-draft";
import { DEFAULT_MAP, MapFile } from "./map-file";

const DEFAULT_FILE = new MapFile(DEFAULT_MAP);

export const draftIds = createPersistentStore("mapDraftIds", [], isArrayOf(isString));
/** Newest first. In sessionStorage, so that a deletion frees space in localStorage and can still be undone. */
export const deletedDrafts = createPersistentStore(
  "mapDraftsDeleted",
  [],
  isArrayOf(isDraftRecord),
  "sessionStorage",
);
const currentDraftId = createPersistentStore("openMapDraft", "", isString, "sessionStorage");
const drafts = new Map<string, MapDraft>();

migrateSingleDraft();
export const currentDraft = new Store(findInitialDraft());

/** The stored drafts, most recently saved first. */
export function listDrafts(): MapDraft[] {
  const getSavedAt = ({ record }: MapDraft): number => record.get()?.savedAt ?? 0;
  return draftIds
    .get()
    .map(getDraft)
    .filter(({ record }) => record.get())
    .sort((a, b) => getSavedAt(b) - getSavedAt(a));
}

export function selectDraft(draft: MapDraft): void {
  currentDraftId.set(draft.id);
  currentDraft.set(draft);
}

/** Opens `file` as a new draft, or the existing draft with the same text. No other draft changes. */
export function openAsDraft({ text }: MapFile, origin: DraftOrigin): void {
  selectDraft(findOrAddDraft(createRecord(text, origin)));
}

export function deleteDraft(draft: MapDraft): void {
  draft.record.refresh();
  const record = draft.record.get();
  if (record) deletedDrafts.update((records) => [record, ...records]);
  draftIds.update((ids) => ids.filter((id) => id !== draft.id));
  draft.record.remove();
  if (draft === currentDraft.get()) selectDraft(findInitialDraft());
}

export function restoreDraft(record: DraftRecord): void {
  deletedDrafts.update((records) => records.filter((other) => other !== record));
  findOrAddDraft(record);
}

function findOrAddDraft(record: DraftRecord): MapDraft {
  draftIds.refresh();
  const existing = listDrafts().find((draft) => draft.record.get()?.text === record.text);
  if (existing) return existing;
  const draft = getDraft(generateSecret());
  draft.load(record);
  return draft;
}

function getDraft(id: string): MapDraft {
  const draft =
    drafts.get(id) ??
    new MapDraft(id, DEFAULT_FILE, {
      onSave: () => draftIds.update((ids) => (ids.includes(id) ? ids : [id, ...ids])),
      onDisplaced: (text, origin) => parseMap(text) && findOrAddDraft(createRecord(text, origin)),
    });
  drafts.set(id, draft);
  return draft;
}

/** This tab's draft, else the latest that the user worked on, else a new one, which is stored at its first edit. */
function findInitialDraft(): MapDraft {
  const all = listDrafts();
  const isUserAuthored = ({ record, history }: MapDraft): boolean =>
    history.get().past.length > 0 || ["new", "file"].includes(record.get()?.origin ?? "");
  const draft =
    all.find(({ id }) => id === currentDraftId.get()) ??
    all.find(isUserAuthored) ??
    getDraft(generateSecret());
  currentDraftId.set(draft.id);
  return draft;
}

/** Release 0.1 stored one draft in `mapDrafts`, as its undo steps followed by its text. */
function migrateSingleDraft(): void {
  const legacy = createPersistentStore("mapDrafts", [], isArrayOf(isString));
  const texts = legacy.get().filter((text) => parseMap(text));
  const text = texts.at(-1);
  if (!text) return;
  const draft = findOrAddDraft(createRecord(text, "new", texts.slice(0, -1)));
  // With full storage, the old key stays until the copy has been written.
  if (draft.record.isSaved && draftIds.isSaved) legacy.remove();
}
