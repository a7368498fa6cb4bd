import { useEffect, useEffectEvent, useState } from "react";
import { resolveUrl } from "../urls";

interface JsonOptions {
  /** The polling interval. Without it, there is one request. */
  readonly refreshMs?: number;
  readonly headers?: Readonly<Record<string, string>>;
}

interface JsonResult<Body> {
  /** The body of the last successful response. */
  readonly body?: Body;
  /** Whether a request has failed and none has succeeded. */
  readonly hasFailed?: boolean;
}

/** Fetches JSON from `path` on this server. */
export function useJson<Body>(path: string, { refreshMs, headers }: JsonOptions = {}): JsonResult<Body> {
  const [result, setResult] = useState<JsonResult<Body>>({});
  const getHeaders = useEffectEvent(() => headers);
  useEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    async function refresh(): Promise<void> {
      try {
        const response = await fetch(resolveUrl(path), { headers: getHeaders(), signal });
        if (!response.ok) throw new Error(`GET ${path} returned status ${response.status}.`);
        setResult({ body: (await response.json()) as Body });
      } catch {
        if (!signal.aborted) setResult((previous) => (previous.body ? previous : { hasFailed: true }));
      }
    }
    void refresh();
    if (refreshMs !== undefined) {
      const timer = setInterval(refresh, refreshMs);
      signal.addEventListener("abort", () => clearInterval(timer));
      // Timers stop in a suspended tab.
      document.addEventListener("visibilitychange", refresh, { signal });
    }
    return () => controller.abort();
  }, [path, refreshMs]);
  return result;
}
