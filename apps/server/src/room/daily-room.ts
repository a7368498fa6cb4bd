import type { MessageType } from "@peaches/protocol";
import { type Attempt, type ClassRegistry, refuse } from "@peaches/rules";
import { type DailyChallenge, getDailyLineUp } from "../daily/daily-attempt";
import type { RoomConfig } from "./room-config";

/** These change neither the game's configuration nor its driver. */
const NEUTRAL_TYPES: readonly MessageType[] = [
  "act",
  "cancel",
  "ping",
  "pause",
  "rename",
  "ready",
  "announceStart",
  "heartbeat",
];
/** These start or retry the daily game, or turn the room into an ordinary one. */
const EXIT_TYPES: readonly MessageType[] = ["start", "lobby"];

/** The room is locked, because a spectator could tell the player what they see. */
export function getDailyConfig(challenge: DailyChallenge, registry: ClassRegistry): Partial<RoomConfig> {
  return { mode: challenge.mode, lineUp: getDailyLineUp(challenge, registry), locked: true, chat: false };
}

export function checkDailyMessage(type: MessageType): Attempt {
  if (NEUTRAL_TYPES.includes(type) || EXIT_TYPES.includes(type)) return undefined;
  return refuse("daily", "The daily game is the same for everybody, so that cannot be done in it.");
}
