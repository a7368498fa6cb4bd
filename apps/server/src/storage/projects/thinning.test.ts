import { PROJECT_LIMITS, type RevisionInfo } from "@peaches/protocol/projects";
import { expect, it } from "vitest";
import { DAY_MS } from "../retention";
import { exceedsHistoryLimits, selectRevisionsToDelete } from "./thinning";

/** Appends each revision, and thins the history as a save does. */
function buildHistory(revisions: readonly Partial<RevisionInfo>[]): RevisionInfo[] {
  let history: RevisionInfo[] = [];
  for (const [index, info] of revisions.entries()) {
    history.push({ revision: index + 1, savedAt: index * 1000, byteCount: 2000, isConflict: false, ...info });
    const byteCount = history.reduce((sum, each) => sum + each.byteCount, 0);
    if (!exceedsHistoryLimits(history.length, byteCount)) continue;
    const deleted = selectRevisionsToDelete(history, index + 1);
    history = history.filter(({ revision }) => !deleted.includes(revision));
  }
  return history;
}

it("keeps the end of each lesson, and the text before an accidental deletion", () => {
  const revisions = Array.from({ length: 1500 }, (_, index) => ({
    savedAt: Math.floor(index / 500) * 7 * DAY_MS + (index % 500) * 4000,
    byteCount: index === 250 ? 0 : 2000,
  }));
  const kept = buildHistory(revisions).map(({ revision }) => revision);
  expect(kept).toEqual(expect.arrayContaining([1, 250, 500, 1000, 1499, 1500]));
  expect(kept.length).toBeLessThanOrEqual(PROJECT_LIMITS.revisionsPerFile);
});

it("bounds the bytes of a large file's history, even if it holds only conflicts", () => {
  const { fileBytes, historyBytesPerFile } = PROJECT_LIMITS;
  const history = buildHistory(Array(300).fill({ byteCount: fileBytes, isConflict: true }));
  expect(history.length * fileBytes).toBeLessThanOrEqual(historyBytesPerFile);
  expect(history.at(-1)?.revision).toBe(300);
});

it("keeps both sides of a conflict, and the work around it, when typing continues before it is resolved", () => {
  const revisions = Array.from({ length: 1000 }, (_, index) => ({
    savedAt: index * 1000 + (index >= 50 ? 7 * DAY_MS : 0),
    isConflict: index >= 100 && index < 600,
  }));
  const kept = buildHistory(revisions).map(({ revision }) => revision);
  expect(kept).toEqual(expect.arrayContaining([50, 100, 600, 990]));
});
