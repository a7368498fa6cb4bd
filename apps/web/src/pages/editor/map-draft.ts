import { Store } from "@peaches/client/store";
import type { PersistentStore } from "../../storage/persistent-store";
import { createPersistentStore, hasShape, isArrayOf, isString } from "../../storage/create-store";
import { createDownload, type MapEdit, MapFile } from "./map-file";

const MAX_UNDO_STEPS = 1000;
/** In each direction, storage holds at least `MIN_STORED_STEPS`, and more while they fit in `MAX_STORED_LENGTH`. */
const MIN_STORED_STEPS = 5;
const MAX_STORED_LENGTH = 20_000;
/** An edit that discards this many redo steps is treated as accidental, and the newest of them is kept. */
const MIN_RESCUED_REDO_STEPS = 5;

export type DraftOrigin = "new" | "link" | "file" | "other-tab" | "undone";

/** The stored form of a draft. In `past` and `future`, the step nearest to `text` is last. */
export interface DraftRecord {
  readonly text: string;
  readonly past: readonly string[];
  readonly future: readonly string[];
  readonly origin: DraftOrigin;
  /** Unix time in milliseconds. */
  readonly savedAt: number;
}

interface History {
  readonly past: readonly string[];
  readonly file: MapFile;
  readonly future: readonly string[];
}

/** One drag, compared by identity. Its changes are one undo step. */
export interface Stroke {
  /** Each change applies to the map as it was before the stroke, so only the last has an effect. */
  readonly keepsOnlyLastChange?: boolean;
}

interface DraftListener {
  onSave(id: string): void;
  /** Receives a version that the draft no longer holds and that must be kept. */
  onDisplaced(text: string, origin: DraftOrigin): void;
}

export function createRecord(text: string, origin: DraftOrigin, past: readonly string[] = []): DraftRecord {
  return { text, past, future: [], origin, savedAt: Date.now() };
}

export function isDraftRecord(value: unknown): value is DraftRecord {
  const hasScalars = hasShape({ text: "", origin: "", savedAt: 0 })(value);
  return hasScalars && ["past", "future"].every((field) => isArrayOf(isString)(Reflect.get(value, field)));
}

/** Undefined if `text` is not a valid map. */
export function parseMap(text: string): MapFile | undefined {
  try {
    return new MapFile(text);
  } catch {
    return undefined;
  }
}

/** One map with its undo history, under its own storage key. Another tab's edit arrives as an undo step. */
export class MapDraft {
  readonly record: PersistentStore<DraftRecord | undefined>;
  readonly history: Store<History>;
  private activeStroke: { readonly stroke: Stroke; readonly base: History } | undefined;

  /** `defaultFile` is shown while no valid record is stored. */
  constructor(
    readonly id: string,
    defaultFile: MapFile,
    private readonly listener: DraftListener,
  ) {
    this.record = createPersistentStore<DraftRecord | undefined>(`mapDraft.${id}`, undefined, isDraftRecord, {
      toFile: () => createDownload(this.history.get().file),
      onConflict: (record) => record && listener.onDisplaced(record.text, "other-tab"),
    });
    const { text = "", past = [], future = [] } = this.record.get() ?? {};
    this.history = new Store({ past, file: parseMap(text) ?? defaultFile, future });
    this.record.subscribe((record) => record && this.adoptText(record.text));
  }

  /** Replaces the content and history with `record`, and stores it. */
  load(record: DraftRecord): void {
    this.history.set({ past: record.past, file: new MapFile(record.text), future: record.future });
    this.record.set(record);
    this.listener.onSave(this.id);
  }

  /** Throws a `ScenarioError`, and changes nothing, if the result would be invalid. */
  change(getChanges: (file: MapFile) => readonly MapEdit[], stroke?: Stroke): void {
    this.record.refresh();
    const current = this.history.get();
    const base = stroke && this.activeStroke?.stroke === stroke ? this.activeStroke.base : current;
    const source = stroke?.keepsOnlyLastChange ? base.file : current.file;
    const file = source.with(getChanges(source));
    if (file.text === current.file.text) return;
    const [newestUndone] = current.future;
    if (newestUndone && current.future.length >= MIN_RESCUED_REDO_STEPS)
      this.listener.onDisplaced(newestUndone, "undone");
    const past = [...base.past.slice(1 - MAX_UNDO_STEPS), base.file.text];
    this.save(file.text === base.file.text ? base : { past, file, future: [] });
    this.activeStroke = stroke && { stroke, base };
  }

  undo(): void {
    this.record.refresh();
    const { past, file, future } = this.history.get();
    const text = past.at(-1);
    if (text)
      this.save({ past: past.slice(0, -1), file: parseMap(text) ?? file, future: [...future, file.text] });
  }

  redo(): void {
    this.record.refresh();
    const { past, file, future } = this.history.get();
    const text = future.at(-1);
    if (text)
      this.save({ past: [...past, file.text], file: parseMap(text) ?? file, future: future.slice(0, -1) });
  }

  private save(history: History): void {
    this.activeStroke = undefined;
    this.history.set(history);
    this.record.set({
      ...createRecord(history.file.text, this.record.get()?.origin ?? "new", trimSteps(history.past)),
      future: trimRedoSteps(history.future),
    });
    this.listener.onSave(this.id);
  }

  private adoptText(text: string): void {
    const { past, file } = this.history.get();
    const newFile = text === file.text ? undefined : parseMap(text);
    if (!newFile) return;
    this.activeStroke = undefined;
    this.history.set({ past: [...past.slice(1 - MAX_UNDO_STEPS), file.text], file: newFile, future: [] });
  }
}

function trimSteps(steps: readonly string[]): readonly string[] {
  let totalLength = 0;
  const overflowIndex = steps.findLastIndex((text) => (totalLength += text.length) > MAX_STORED_LENGTH);
  return steps.slice(Math.max(0, Math.min(overflowIndex + 1, steps.length - MIN_STORED_STEPS)));
}

/** Always keeps `steps[0]`, the newest version of the map. */
function trimRedoSteps(steps: readonly string[]): readonly string[] {
  return [...steps.slice(0, 1), ...trimSteps(steps.slice(1))];
}
