import { getPlayersInSight, type SeatedView } from "@peaches/bots/hints";
import type { PingMessage } from "@peaches/protocol";
import { type BotPingPhrase, isolateBidi, PeachThief, type PingPhrase, type Position } from "@peaches/rules";

export const PING_LABELS: Readonly<Record<BotPingPhrase, string>> = {
  come: "Come here",
  danger: "Danger",
  take: "I’ll take it",
  coming: "On my way",
  understood: "Got it",
};

/** Undefined for a plain ping, and for a phrase that only a newer server knows. */
export function getPingLabel({ phrase }: Pick<PingMessage, "phrase">): string | undefined {
  return phrase && Object.hasOwn(PING_LABELS, phrase) ? PING_LABELS[phrase] : undefined;
}

/** The text of a ping's marker. */
export function formatPing(ping: Pick<PingMessage, "name" | "phrase">): string {
  const label = getPingLabel(ping);
  return label ? `${isolateBidi(ping.name)}: ${label}!` : ping.name;
}

/**
 * The cell that a phrase's shortcut pings: a Thief in sight for `danger`, the `destination` of the player's
 * walk for `take`, and otherwise the player's own.
 */
export function getPingTarget(
  view: SeatedView,
  phrase: PingPhrase,
  destination: Position | undefined,
): Position {
  const thief = getPlayersInSight(view).find(({ role }) => role === PeachThief.role.id);
  return { come: undefined, danger: thief?.at, take: destination }[phrase] ?? view.you.at;
}
