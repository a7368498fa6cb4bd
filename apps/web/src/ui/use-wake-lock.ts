import { useEffect } from "react";

/** The lock is released whenever the tab is hidden, and Safari grants it only after a user gesture. */
const RETRY_EVENTS = ["visibilitychange", "pointerup", "keydown"];

/** Holds a screen wake lock while mounted, where supported. */
export function useWakeLock(): void {
  useEffect(() => {
    if (!("wakeLock" in navigator)) return;
    const controller = new AbortController();
    let lock = Promise.resolve<WakeLockSentinel | undefined>(undefined);
    // Requests are chained, so that at most one lock is held.
    const acquireLock = (): void => {
      lock = lock.then((sentinel) =>
        sentinel?.released === false ? sentinel : navigator.wakeLock.request().catch(() => undefined),
      );
    };
    acquireLock();
    for (const type of RETRY_EVENTS)
      document.addEventListener(type, acquireLock, { capture: true, signal: controller.signal });
    return () => {
      controller.abort();
      void lock.then((sentinel) => sentinel?.release());
    };
  }, []);
}
