import { PROJECT_POLL_MS, SAVE_THROTTLE_MS } from "@peaches/protocol/projects";
import { useEffect, useState } from "react";
import { generateSecret } from "../storage/identity";
import { useWindowEvent } from "../ui/use-window-event";
import { type RequestOptions, requestJson } from "./api";
import { DraftStorage } from "./draft-storage";
import { isRefused } from "./outbox";
import { ProjectSync } from "./project-sync";

export const PROJECT_ROUTE = "/api/projects/current";
const RETRY_MS = 2500;

/** The project that `secret` opens, polled and saved while the component is mounted. `secret` must not change. */
export function useProjectSync(secret: string): ProjectSync {
  const [sync] = useState(
    () =>
      new ProjectSync({
        request: <Body>(path: string, options?: RequestOptions) =>
          requestJson<Body>(PROJECT_ROUTE + path, { ...options, secret }),
        createDraftStorage: (projectId, memberId) => new DraftStorage(projectId, memberId),
        generateId: generateSecret,
      }),
  );
  useEffect(() => startPolling(sync), [sync]);
  useEffect(() => startSaving(sync), [sync]);
  useWindowEvent("online", () => void sync.flush());
  useWindowEvent("visibilitychange", () => void (document.hidden ? sync.flush() : sync.poll()), {
    capture: true,
  });
  // The browser's copy of a draft does not survive a computer that is wiped at logout.
  useWindowEvent("beforeunload", (event) => sync.state.get().drafts.length > 0 && event.preventDefault());
  return sync;
}

/** Returns a function that stops it. */
function startPolling(sync: ProjectSync): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let isStopped = false;
  async function pollProject(): Promise<void> {
    if (!document.hidden || !sync.state.get().project) await sync.poll();
    if (!isStopped && sync.state.get().pollError?.code !== "unauthorized")
      timer = setTimeout(pollProject, PROJECT_POLL_MS);
  }
  void pollProject();
  return () => {
    isStopped = true;
    clearTimeout(timer);
  };
}

/** Returns a function that sends the remaining drafts once, and stops. */
function startSaving(sync: ProjectSync): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let isStopped = false;
  function scheduleSave(): void {
    const { drafts, saveError } = sync.state.get();
    if (isStopped || timer || drafts.every(isRefused) || saveError?.code === "unauthorized") return;
    timer = setTimeout(saveDrafts, saveError ? RETRY_MS : SAVE_THROTTLE_MS);
  }
  async function saveDrafts(): Promise<void> {
    await sync.flush();
    timer = undefined;
    scheduleSave();
  }
  const unsubscribe = sync.state.subscribe(scheduleSave);
  return () => {
    isStopped = true;
    unsubscribe();
    clearTimeout(timer);
    void sync.flush();
  };
}
