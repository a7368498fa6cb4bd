import type { WallState } from "@peaches/protocol/projects";
import { useState } from "react";
import { requestJson } from "../../projects/api";
import type { ApiError } from "../../projects/api-error";
import { usePolling } from "../../projects/use-polling";
import { isPending } from "./wall-schedule";

const WALL_PATH = "/api/classrooms/current/wall";
const POLL_MS = 1000;

interface Wall {
  /** Undefined until it has loaded, and null if the classroom has no run. */
  readonly run: WallState | null | undefined;
  readonly error: ApiError | undefined;
  /** Replaces the run. Resolves to whether that succeeded. */
  startRun(): Promise<boolean>;
}

/** The classroom's latest run, which is polled while any of its games is pending. */
export function useWall(secret: string | undefined): Wall {
  const [intervalMs, setIntervalMs] = useState<number>();
  const [start, setStart] = useState<{ run?: WallState; error?: ApiError }>({});
  const { body, error } = usePolling<WallState>(WALL_PATH, { secret, intervalMs });
  // Until the next poll, `body` is the run that was replaced.
  const run = start.run && start.run.startedAt > (body?.startedAt ?? 0) ? start.run : body;
  const expectedIntervalMs = run?.games.some(isPending) ? POLL_MS : undefined;
  if (intervalMs !== expectedIntervalMs) setIntervalMs(expectedIntervalMs);

  async function startRun(): Promise<boolean> {
    try {
      setStart({ run: await requestJson<WallState>(WALL_PATH, { method: "POST", secret }) });
      return true;
    } catch (caught) {
      setStart({ ...start, error: caught as ApiError });
      return false;
    }
  }

  if (error?.code === "notFound") return { run: run ?? null, error: start.error, startRun };
  return { run, error: start.error ?? error, startRun };
}
