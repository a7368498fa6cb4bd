import { createPersistentStore, isArrayOf, isBoolean, isString } from "./create-store";

/** Playing writes at least one of these keys, in every release. */
const PLAY_KEYS = ["peaches.browser", "peaches.recentGames", "peaches.hintsSeen", "peaches.droppyBest"];

/** Undefined until `initializeExperience`. */
export const hasFinishedGame = createPersistentStore<boolean | undefined>(
  "hasFinishedGame",
  undefined,
  isBoolean,
);
const lessonsSeen = createPersistentStore("lessonsSeen", [], isArrayOf(isString));

/** True if storage is blocked, since a finished game could not be recorded. */
function mayHavePlayed(): boolean {
  try {
    return PLAY_KEYS.some((key) => window.localStorage.getItem(key) !== null);
  } catch {
    return true;
  }
}

/** Call before this release writes any of `PLAY_KEYS`, which until then are an earlier release's. */
export function initializeExperience(): void {
  hasFinishedGame.update((value) => value ?? mayHavePlayed());
}

/** Whether this browser has yet to finish a game of Peaches. False if that could not be stored. */
export function isBeginner(): boolean {
  return !(hasFinishedGame.get() ?? mayHavePlayed()) && hasFinishedGame.isSaved;
}

/** Returns true once for each `role` while `isBeginner`, and false if that cannot be stored. */
export function claimLesson(role: string): boolean {
  initializeExperience();
  if (!isBeginner() || lessonsSeen.get().includes(role)) return false;
  lessonsSeen.update((roles) => [...roles, role]);
  return lessonsSeen.isSaved;
}
