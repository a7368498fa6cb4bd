import type { Difficulty } from "@peaches/rules";
import { createPersistentStore, isArrayOf, isBoolean, isNumber, isString } from "./create-store";

export const muted = createPersistentStore("muted", false, isBoolean);
/** Assist has its own switch for Easy, where it starts on. */
export const assist = createPersistentStore("assist", false, isBoolean);
export const assistOnEasy = createPersistentStore("assistOnEasy", true, isBoolean);
export const hintsSeen = createPersistentStore("hintsSeen", [], isArrayOf(isString));
export const droppyBest = createPersistentStore("droppyBest", 0, isNumber);
/** Whether a large play screen shows its side panels. */
export const showsDetails = createPersistentStore("showsDetails", false, isBoolean);
/** The difficulty of the rooms that the start page creates. */
export const startDifficulty = createPersistentStore<Difficulty>(
  "difficulty",
  "normal",
  (value) => value === "easy" || value === "normal" || value === "hard",
);
