import type { Position, View } from "@peaches/rules";

/** The visible stashes: a Thief's own, or all of them without fog. */
export function listStashPositions({ you, players }: View): Position[] {
  return [you?.notes.stash, ...players.map(({ stash }) => stash)].filter((at) => at !== undefined);
}
