import type { RoomInfo } from "@peaches/protocol";
import { pluralize, type Position, type Role } from "@peaches/rules";

export { formatDistance, isolateBidi } from "@peaches/rules";

export function findRole(
  { catalogue }: Pick<RoomInfo, "catalogue">,
  id: string | undefined,
): Role | undefined {
  return catalogue.roles.find((role) => role.id === id);
}

export function getRoleName(facts: Pick<RoomInfo, "catalogue">, id: string): string {
  return findRole(facts, id)?.name ?? id;
}

/** Formats an exact offset, such as "2 up and 1 left", for screen readers. */
export function formatOffset(from: Position, to: Position): string {
  const [down, right] = [to[0] - from[0], to[1] - from[1]];
  const parts = [
    down !== 0 && `${Math.abs(down)} ${down > 0 ? "down" : "up"}`,
    right !== 0 && `${Math.abs(right)} ${right > 0 ? "right" : "left"}`,
  ];
  return parts.filter(Boolean).join(" and ") || "here";
}

/** Formats a duration as minutes and seconds, such as "4:05". */
export function formatClockTime(milliseconds: number): string {
  const seconds = Math.max(0, Math.ceil(milliseconds / 1000));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** Formats `rounds` as seconds in the live pace, and as rounds in the turn-based pace. */
export function formatDuration(
  rounds: number,
  { pace, roundMs }: Pick<RoomInfo["choices"], "pace" | "roundMs">,
): string {
  const roundCount = Math.max(0, rounds);
  return pace === "live" ? `${Math.ceil((roundCount * roundMs) / 1000)} s` : pluralize(roundCount, "round");
}
