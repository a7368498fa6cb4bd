// Chooses the revisions to delete from a file's history.
import { PROJECT_LIMITS, type RevisionInfo } from "@peaches/protocol/projects";

/** A history past a limit shrinks to this share of it, so that few saves pay for thinning. */
const TARGET_RATIO = 0.75;
const RECENT_REVISION_COUNT = 20;
/** Added to each age, so that the ratio of a gap to an age is finite. */
const MIN_AGE_MS = 60_000;

/** Revisions are deleted from the lowest priority first. */
const Priority = { ordinary: 0, notable: 1, conflict: 2 } as const;

export function exceedsHistoryLimits(revisionCount: number, byteCount: number, ratio = 1): boolean {
  const { revisionsPerFile, historyBytesPerFile } = PROJECT_LIMITS;
  return revisionCount > revisionsPerFile * ratio || byteCount > historyBytesPerFile * ratio;
}

/**
 * `history` is oldest first. The gaps between the remaining revisions grow with their age. The first, the last and
 * `currentRevision` always remain.
 */
export function selectRevisionsToDelete(history: readonly RevisionInfo[], currentRevision: number): number[] {
  const latestTime = Math.max(...history.map(({ savedAt }) => savedAt));
  const remaining = history.map((info, index) => ({ ...info, priority: getPriority(history, index) }));
  const deleted: number[] = [];
  const countBytes = (): number => remaining.reduce((sum, { byteCount }) => sum + byteCount, 0);
  while (exceedsHistoryLimits(remaining.length, countBytes(), TARGET_RATIO)) {
    const candidates = remaining.flatMap(({ revision, savedAt, priority }, index) => {
      const [previous, next] = [remaining[index - 1], remaining[index + 1]];
      if (!previous || !next || revision === currentRevision) return [];
      const relativeGap = (next.savedAt - previous.savedAt) / (latestTime - savedAt + MIN_AGE_MS);
      return [{ index, revision, priority, relativeGap }];
    });
    const [lowest] = candidates.sort((a, b) => a.priority - b.priority || a.relativeGap - b.relativeGap);
    if (!lowest) break;
    remaining.splice(lowest.index, 1);
    deleted.push(lowest.revision);
  }
  return deleted;
}

/**
 * Each save during an unresolved conflict is another conflict, so only the last of a series is one of its two sides. A
 * revision is notable if it is recent, or is on either side of the loss of half the text.
 */
function getPriority(history: readonly RevisionInfo[], index: number): number {
  const [previous, info, next] = [history[index - 1], history[index], history[index + 1]];
  if (Boolean(info?.isConflict) !== Boolean(next?.isConflict)) return Priority.conflict;
  const isRecent = index >= history.length - RECENT_REVISION_COUNT;
  const isNotable = isRecent || isLoss(info, next) || isLoss(previous, info);
  return isNotable ? Priority.notable : Priority.ordinary;
}

function isLoss(before: RevisionInfo | undefined, after: RevisionInfo | undefined): boolean {
  return before !== undefined && after !== undefined && after.byteCount < before.byteCount / 2;
}
