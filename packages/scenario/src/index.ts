export { buildPeachesScenario } from "./file/build-scenario";
export { decodeText } from "./file/decode-text";
export { setJsonValue } from "./file/edit-json";
export { detectFileType, getFileTypeError } from "./file/file-type";
export { normalizeScenarioText, parseScenario } from "./file/parse-scenario";
export { type JsonPath, ScenarioError } from "./file/scenario-error";
export { DEFAULT_PEACH, type PeachesFile } from "./file/scenario-schema";
export { formatCommands, isStandbyIntent } from "./file/script-commands";
export type {
  DroppyResult,
  PeachesResult,
  PlaceResult,
  PlayerResult,
  ScenarioResult,
  ScenarioRun,
  TranscriptLine,
} from "./run/result";
export { runDroppyScenario } from "./run/run-droppy";
export { runPeachesScenario } from "./run/run-peaches";
export { type RefusalListener, type SavedScripts, ScriptDriver } from "./run/script-driver";
export {
  type DroppyCommand,
  type DroppyScenario,
  getTrialSeed,
  type PeachesScenario,
  type Scenario,
  SCENARIO_FORMAT,
  SCENARIO_LIMITS,
} from "./scenario";
export { getUnwinnableReason } from "./winnable";
