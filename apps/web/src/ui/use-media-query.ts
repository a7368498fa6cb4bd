import { useSyncExternalStore } from "react";

function createMediaQueryHook(query: string): () => boolean {
  const media = matchMedia(query);
  const subscribe = (onChange: () => void): (() => void) => {
    media.addEventListener("change", onChange);
    return () => media.removeEventListener("change", onChange);
  };
  return function useMedia(): boolean {
    return useSyncExternalStore(subscribe, () => media.matches);
  };
}

/** True if the viewport is too small for side panels. In ems, because the panels scale with the font size. */
export const useSmallScreen = createMediaQueryHook("(max-width: 59.99em), (max-height: 34.99em)");
export const useTouchScreen = createMediaQueryHook("(pointer: coarse), (max-width: 37.49em)");
export const useReducedMotion = createMediaQueryHook("(prefers-reduced-motion: reduce)");
