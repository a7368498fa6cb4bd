import type { ChatLine, Hold, Results } from "@peaches/protocol";
import type { LineUp, ModLabel } from "@peaches/rules";
import type { DailyAttempt } from "../daily/daily-attempt";
import type { ScenarioFile } from "../match/room-scenario";
import type { Journal, SavedMatch } from "../match/saved-match";
import type { SavedRoomMods } from "../mods/room-mod";
import type { SavedRoster } from "../people/roster";
import type { SavedSeating } from "../people/seating";
import type { RoomConfig } from "./room-config";

/** The part of a saved room that each full save replaces. Its field names are stored keys. */
export interface SavedSnapshot {
  /** A room that was saved without `worldKind` has rings. */
  readonly choices: Omit<RoomConfig, "worldKind"> & Partial<RoomConfig>;
  readonly scenario?: ScenarioFile;
  readonly droppyScenario?: ScenarioFile;
  readonly suspendedScenario?: ScenarioFile;
  readonly peachesLineUp?: LineUp;
  /** The server's mods that its seats, scenario and game require. */
  readonly mods?: readonly ModLabel[];
  readonly ownMods?: SavedRoomMods;
  readonly daily?: DailyAttempt;
  /** A result of `RoomProject.save`. */
  readonly project?: unknown;
  readonly people: SavedRoster;
  readonly seating: SavedSeating;
  readonly chat: readonly ChatLine[];
  readonly hold: Hold;
  readonly speed: number;
  readonly gameNumber: number;
  readonly match?: SavedMatch;
  readonly results?: Results;
}

export interface SavedRoom {
  readonly snapshot: SavedSnapshot;
  readonly journal: Journal;
}
