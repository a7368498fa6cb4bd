// The workshop's stored settings.
import { PRESET_NAMES, type PresetName } from "@peaches/rules";
import { createPersistentStore, isString } from "../storage/create-store";

/** A seed on which the starter Hunter scores well. */
export const DEFAULT_SEED = "7";

/** The `EditorFile.id` that was last open: a role id or a file name. */
export const lastOpenedId = createPersistentStore("workshopRole", "hunter", isString, "sessionStorage");
export const lastSeed = createPersistentStore("workshopSeed", DEFAULT_SEED, isString);

export const lastPreset = createPersistentStore<PresetName>("workshopPreset", "classic", isPresetName);

function isPresetName(value: unknown): value is PresetName {
  return PRESET_NAMES.some((name) => name === value);
}
