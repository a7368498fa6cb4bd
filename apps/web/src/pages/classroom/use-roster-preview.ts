import type { RosterPreview } from "@peaches/protocol/projects";
import { useEffect, useState } from "react";
import { requestJson } from "../../projects/api";
import type { ApiError } from "../../projects/api-error";

const DEBOUNCE_MS = 300;
const RETRY_MS = 3000;

interface PreviewResult {
  readonly preview?: RosterPreview;
  readonly error?: ApiError;
}

/** How the server reads `roster`. While `isCurrent` is false, the result is that of an earlier input. */
export function useRosterPreview(roster: string, groupSize: number): PreviewResult & { isCurrent: boolean } {
  const key = `${groupSize} ${roster}`;
  const isEmpty = roster.trim() === "";
  const [result, setResult] = useState<PreviewResult & { key: string }>();
  useEffect(() => {
    if (isEmpty) return;
    let isCancelled = false;
    async function loadPreview(): Promise<void> {
      const body = { roster, groupSize };
      const outcome = await requestJson<RosterPreview>("/api/classrooms/roster", {
        method: "POST",
        body,
      }).then(
        (preview): PreviewResult => ({ preview }),
        (error: ApiError): PreviewResult => ({ error }),
      );
      if (isCancelled) return;
      setResult({ ...outcome, key });
      if (outcome.error?.isRetryable) timer = setTimeout(loadPreview, RETRY_MS);
    }
    let timer = setTimeout(loadPreview, DEBOUNCE_MS);
    return () => {
      isCancelled = true;
      clearTimeout(timer);
    };
  }, [key, isEmpty, roster, groupSize]);
  return isEmpty ? { isCurrent: true } : { ...result, isCurrent: result?.key === key };
}
