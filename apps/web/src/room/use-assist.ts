import type { RoomSnapshot } from "@peaches/protocol";
import type { PersistentStore } from "../storage/persistent-store";
import { assist, assistOnEasy } from "../storage/preferences";
import { useStore } from "../ui/use-store";
import { useRoom } from "./room-context";

/** The preference that controls Assist in this room. Undefined in Droppy and Classic, which have no switch. */
export function findAssistPreference({
  choices,
  scenario,
}: RoomSnapshot): PersistentStore<boolean> | undefined {
  if (choices.mode !== "peaches") return undefined;
  if (scenario) return assist;
  if (choices.preset === "classic") return undefined;
  return choices.difficulty === "easy" ? assistOnEasy : assist;
}

/** Whether the large button also chooses destinations, as it always does in Classic. */
export function useAssist(): boolean {
  const preference = findAssistPreference(useRoom().snapshot);
  return useStore(preference ?? assist) || preference === undefined;
}
