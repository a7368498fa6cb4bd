import { useEffectEvent, useLayoutEffect } from "react";

/** In the capture phase, `window` also receives the events of `document`. */
type EventMap = WindowEventMap & Pick<DocumentEventMap, "visibilitychange">;

/** Calls the latest `listener` for each `type` event on `window`, while the component is mounted. */
export function useWindowEvent<Type extends keyof EventMap>(
  type: Type,
  listener: (event: EventMap[Type]) => void,
  { capture = false } = {},
): void {
  const onEvent = useEffectEvent(listener);
  // A passive effect runs after the first paint, and so could miss a key press.
  useLayoutEffect(() => {
    const handleEvent = (event: Event): void => onEvent(event as EventMap[Type]);
    window.addEventListener(type, handleEvent, capture);
    return () => window.removeEventListener(type, handleEvent, capture);
  }, [type, capture]);
}
