import { useSyncExternalStore } from "react";
import { hasFinishedGame, isBeginner } from "../storage/experience";

/** Whether the purse, the wares and the basket size are still hidden. */
export function useIsBeginner(): boolean {
  return useSyncExternalStore(hasFinishedGame.subscribe, isBeginner);
}
