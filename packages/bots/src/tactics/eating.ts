import type { Decision } from "../bot";
import type { Situation } from "../situation";

/**
 * Eats while health is below `targetHealth`. A peach that could put the bot out is eaten only if `mayRiskDefeat` is
 * true.
 */
export function eatUpTo(
  situation: Situation,
  targetHealth: number,
  { mayRiskDefeat = true } = {},
): Decision | undefined {
  const { health, peaches, ripeness } = situation.you;
  if (peaches === 0 || health >= Math.min(targetHealth, situation.view.settings.maxHealth ?? Infinity))
    return undefined;
  const ripenesses = Object.keys(ripeness).map(Number);
  // Any peach may be bad, so choose the ripest one whose damage would not be fatal.
  const safe = ripenesses.filter((each) => each < health);
  const candidates = safe.length === 0 && mayRiskDefeat ? ripenesses : safe;
  if (candidates.length === 0) return undefined;
  return situation.aside({ type: "eat", ripeness: Math.max(...candidates) }, { code: "eat", health });
}
