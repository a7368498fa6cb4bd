import { hasForagerRole } from "@peaches/bots/hints";
import {
  formatPeachCount,
  isDark,
  peachesToWin,
  type PlayerId,
  type PlayerView,
  stepsBetween,
  type View,
} from "@peaches/rules";
import { isolateBidi } from "../../format";
import { isHiding } from "../../renderer/players/scene-players";

/** A player that the automatic camera can follow. Without a `caption`, the player's goal is shown. */
interface FocusCandidate {
  readonly player: PlayerId;
  readonly priority: number;
  readonly caption?: string;
}

type CameraFocus = FocusCandidate & { readonly startedAt: number };

const PRIORITY = {
  winningLoad: 100,
  rescue: 70,
  theft: 60,
  tree: 55,
  call: 50,
  dark: 45,
  sale: 40,
  lame: 35,
  load: 20,
  base: 5,
} as const;
/**
 * Before `min`, the focus changes only for a much higher priority. After `max`, it also changes for a
 * slightly lower one.
 */
const FOCUS_DURATION_MS = { min: 4000, max: 12_000 } as const;
const EARLY_SWITCH_MARGIN = 35;
const NEARBY_STEPS = 4;

function ratePlayer(view: View, player: PlayerView): FocusCandidate {
  const { id, at, role, peaches = 0, load = 0 } = player;
  const name = isolateBidi(player.name);
  const createCandidate = (priority: number, caption?: string): FocusCandidate => ({
    player: id,
    priority,
    caption,
  });
  const { calls, stockpile } = view.home;
  const carriedCount = hasForagerRole(player) ? peaches : load;

  if (carriedCount > 0 && stockpile + carriedCount >= peachesToWin(view.settings))
    return createCandidate(PRIORITY.winningLoad, `${name} carries the winning load!`);
  const caller = view.players.find((other) =>
    calls.some((call) => call.helper === id && call.caller === other.id),
  );
  if (caller) {
    const proximityBonus = Math.max(0, 2 * NEARBY_STEPS - stepsBetween(at, caller.at));
    return createCandidate(
      PRIORITY.rescue + proximityBonus,
      `${name} runs to rescue ${isolateBidi(caller.name)}`,
    );
  }
  if (calls.some((call) => call.caller === id))
    return createCandidate(PRIORITY.call, `${name} is calling for help`);
  if (hasForagerRole(player) && view.tileAt(at)?.notes.aloft)
    return createCandidate(PRIORITY.tree, `${name} needs a hand to shake a great tree`);
  if (carriedCount > 0 && isDark(view, at))
    return createCandidate(
      PRIORITY.dark,
      `${name} is caught in the dark with ${formatPeachCount(carriedCount)}`,
    );
  if (player.lame) return createCandidate(PRIORITY.lame, `${name} limps on`);
  if (load > 0)
    return createCandidate(PRIORITY.load + load / 5, `${name} wheels ${formatPeachCount(load)} Home`);
  const target = view.players.find(
    (other) => hasForagerRole(other) && other.peaches && stepsBetween(at, other.at) <= NEARBY_STEPS,
  );
  if (target && role === "thief") {
    return createCandidate(
      PRIORITY.theft,
      `${name} ${isHiding(view, role, at) ? "lies in wait for" : "creeps up on"} ${isolateBidi(target.name)}`,
    );
  }
  if (target && role === "smarty")
    return createCandidate(PRIORITY.sale, `${name} has advice to sell to ${isolateBidi(target.name)}`);
  if (role === "hunter") return createCandidate(PRIORITY.load + peaches / 5);
  return createCandidate(hasForagerRole(player) ? PRIORITY.load - 1 : PRIORITY.base);
}

/** Chooses the player with the highest priority, with hysteresis against `previous` to limit switching. */
export function chooseCameraFocus(
  view: View,
  previous: CameraFocus | undefined,
  now: number,
): CameraFocus | undefined {
  const candidates = view.players
    .filter(({ status }) => status === "active")
    .map((player) => ratePlayer(view, player))
    .sort((a, b) => b.priority - a.priority);
  const current = candidates.find(({ player }) => player === previous?.player);
  const other = candidates.find((candidate) => candidate !== current);
  if (!previous || !current) return other && { ...other, startedAt: now };

  const elapsedMs = now - previous.startedAt;
  const margin =
    elapsedMs < FOCUS_DURATION_MS.min
      ? EARLY_SWITCH_MARGIN
      : elapsedMs < FOCUS_DURATION_MS.max
        ? PRIORITY.base
        : -PRIORITY.base;
  return other && other.priority > current.priority + margin
    ? { ...other, startedAt: now }
    : { ...current, startedAt: previous.startedAt };
}
