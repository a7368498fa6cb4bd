// All of QuickJS's state is in its WebAssembly memory, so a copy of that is a copy of the engine.
import type { EngineSnapshot } from "../messages/requests";
import type { WasmMemory } from "../messages/web-assembly";

export const PAGE_BYTES = 64 * 1024;

/** The snapshot can be restored into any memory that has the state of `memory` before `action`. */
export function takeSnapshotAfter(memory: WasmMemory, action: () => void): EngineSnapshot {
  // A page that `action` clears must be overwritten too.
  const earlierIndexes = listUsedPages(memory);
  action();
  const pageIndexes = [...new Set([...earlierIndexes, ...listUsedPages(memory)])];
  const pages = new SharedArrayBuffer(pageIndexes.length * PAGE_BYTES);
  for (const [position, index] of pageIndexes.entries())
    getPage(pages, position).set(getPage(memory.buffer, index));
  return { pageCount: memory.buffer.byteLength / PAGE_BYTES, pageIndexes, pages };
}

export function restoreSnapshot(memory: WasmMemory, { pageIndexes, pages }: EngineSnapshot): void {
  for (const [position, index] of pageIndexes.entries())
    getPage(memory.buffer, index).set(getPage(pages, position));
}

function listUsedPages({ buffer }: WasmMemory): number[] {
  const blankPage = Buffer.alloc(PAGE_BYTES);
  return Array.from({ length: buffer.byteLength / PAGE_BYTES }, (_, index) => index).filter(
    (index) => !blankPage.equals(getPage(buffer, index)),
  );
}

function getPage(buffer: ArrayBufferLike, index: number): Uint8Array {
  return new Uint8Array(buffer, index * PAGE_BYTES, PAGE_BYTES);
}
