import { useEffect, useEffectEvent, useRef } from "react";

/** Calls `effect` in a task of its own after `value` changes, at most once in `intervalMs`. */
export function useThrottledEffect(effect: () => void, value: unknown, intervalMs: number): void {
  const lastRunAt = useRef(-Infinity);
  const runEffect = useEffectEvent(effect);
  useEffect(() => {
    const timer = setTimeout(
      () => {
        lastRunAt.current = performance.now();
        runEffect();
      },
      Math.max(0, lastRunAt.current + intervalMs - performance.now()),
    );
    return () => clearTimeout(timer);
  }, [value, intervalMs]);
}
