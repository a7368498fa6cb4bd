import { useCallback, useEffect, useState } from "react";
import { requestJson } from "./api";
import type { ApiError } from "./api-error";

interface PollingOptions {
  readonly secret?: string;
  /** The delay between a response and the next request. Without it, only a retryable failure is repeated. */
  readonly intervalMs?: number;
}

export interface PollingResult<Body> {
  /** The last successful response for this path and secret. */
  readonly body?: Body;
  /** Set if the latest request failed. */
  readonly error?: ApiError;
  /** Sends a request now, and discards the response to any earlier one. */
  refresh(): void;
}

const RETRY_MS = 3000;

/** Polls `GET path`, one request at a time. It pauses in a hidden tab, and stops when `secret` is refused. */
export function usePolling<Body>(
  path: string | undefined,
  { secret, intervalMs }: PollingOptions = {},
): PollingResult<Body> {
  const key = `${secret} ${path}`;
  const [result, setResult] = useState<{ key: string; body?: Body; error?: ApiError }>();
  const [refreshCount, setRefreshCount] = useState(0);
  const refresh = useCallback(() => setRefreshCount((count) => count + 1), []);

  useEffect(() => {
    if (path === undefined) return;
    const controller = new AbortController();
    const { signal } = controller;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const poll = async (): Promise<void> => {
      let delayMs = intervalMs;
      try {
        const body = await requestJson<Body>(path, { secret });
        if (!signal.aborted) setResult({ key, body });
      } catch (caught) {
        const error = caught as ApiError;
        if (!signal.aborted)
          setResult((previous) => ({ key, body: previous?.key === key ? previous.body : undefined, error }));
        if (error.isRetryable) delayMs = RETRY_MS;
        else if (error.code === "unauthorized") delayMs = undefined;
      }
      if (delayMs !== undefined && !signal.aborted) timer = setTimeout(pollWhenVisible, delayMs);
    };
    const pollWhenVisible = (): void => {
      if (document.hidden) document.addEventListener("visibilitychange", poll, { once: true, signal });
      else void poll();
    };
    void poll();
    return () => {
      controller.abort();
      clearTimeout(timer);
    };
  }, [key, path, secret, intervalMs, refreshCount]);

  return result?.key === key ? { body: result.body, error: result.error, refresh } : { refresh };
}
