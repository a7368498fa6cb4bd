import { type RefObject, useLayoutEffect, useRef } from "react";

/** Keeps a list scrolled to its end when `lastItem` changes, unless the user has scrolled back. */
export function useAutoScroll<List extends HTMLElement>(lastItem: unknown): RefObject<List | null> {
  const list = useRef<List>(null);
  const previousMaxScroll = useRef(0);
  useLayoutEffect(() => {
    const element = list.current;
    if (!element) return;
    const scrollToEnd = (): void => {
      const maxScroll = element.scrollHeight - element.clientHeight;
      if (element.scrollTop >= Math.min(previousMaxScroll.current, maxScroll) - element.clientHeight / 2)
        element.scrollTop = maxScroll;
      previousMaxScroll.current = maxScroll;
    };
    scrollToEnd();
    if (element.clientHeight > 0) return;
    // In a dialog that is not yet open, the list has no height.
    const resizeObserver = new ResizeObserver(scrollToEnd);
    resizeObserver.observe(element);
    return () => resizeObserver.disconnect();
  }, [lastItem]);
  return list;
}
