import {
  type Cell,
  getDistanceFromCell,
  PeachThief,
  type PingPhrase,
  type PlayerView,
  type Position,
  stepsBetween,
  type View,
} from "@peaches/rules";
import type { Decision } from "../bot";
import { GOALS } from "../goals";
import type { Memory } from "../memory";
import { isHazard } from "../navigation/hazards";
import { hasForagerRole, type Situation } from "../situation";
import { seemsSafe, walkToAny } from "./walking";

/** A bot pings only if a person whom it concerns is within this many steps of the cell. */
const AUDIENCE_STEPS = { come: 20, danger: 6, take: 6 } as const;
/** A smaller crop is not worth claiming. */
const MIN_CLAIMED_CROP = 20;

/** Returns what the bot has to tell `people`, if anything: a danger, a tree to shake, or the crop that it is after. */
export function choosePing(
  view: View,
  { goalCode, route }: Memory,
  people: readonly PlayerView[],
): { readonly at: Position; readonly phrase: PingPhrase } | undefined {
  const { you, players } = view;
  if (!you) return undefined;
  const foragers = people.filter(hasForagerRole);
  const thief = players.find(({ role, status }) => role === PeachThief.role.id && status === "active");
  const hasFallen = you.notes.lame === true && isHazard(view.tileAt(you.at));
  const isAfterCrop = route !== undefined && (view.tileAt(route.to)?.peaches ?? 0) >= MIN_CLAIMED_CROP;
  const candidates = [
    { phrase: "danger", at: thief?.at, audience: foragers.filter(({ peaches = 0 }) => peaches > 0) },
    { phrase: "danger", at: hasFallen ? you.at : undefined, audience: people },
    { phrase: "come", at: goalCode === "shakeTree" && !route ? you.at : undefined, audience: foragers },
    { phrase: "take", at: isAfterCrop && goalCode === "hunt" ? route.to : undefined, audience: foragers },
  ] as const;
  for (const { phrase, at, audience } of candidates) {
    if (at && audience.some((person) => stepsBetween(person.at, at) <= AUDIENCE_STEPS[phrase]))
      return { at, phrase };
  }
  return undefined;
}

/** Walks next to the pinged cell but not into it, since the ping may be a warning. */
export function followPing(situation: Situation): Decision | undefined {
  const { ping } = situation.memory;
  if (!ping) return undefined;
  const isBeside = (cell: Cell): boolean =>
    getDistanceFromCell(situation.map, cell, ping) === 1 && seemsSafe(situation, cell);
  const decision =
    situation.stepsTo(ping) > 1
      ? walkToAny(situation, isBeside, {
          goal: GOALS.heedPing,
          reason: "Going to see what a team-mate pointed out",
        })
      : undefined;
  if (!decision) situation.memory.ping = undefined;
  return decision;
}
