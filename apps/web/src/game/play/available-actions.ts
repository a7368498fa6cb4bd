import { getFallRisk, getPickLimit, type SeatedView } from "@peaches/bots/hints";
import { neighbours, type Offer } from "@peaches/rules";

/** An offer stays open even if it is stale, or the player can no longer pay for it. */
export function listAcceptableOffers({ you }: SeatedView): Offer[] {
  return you.offers.filter(({ price, isStale }) => !isStale && price <= you.peaches);
}

/** Whether a Finder knows a pit that a Hunter may not. Hunters learn the reported pits at Home. */
export function hasPitToSell({ role, you }: SeatedView): boolean {
  return role === "finder" && Boolean(you.notes.unreported?.length);
}

/** Why a rival cannot pick the peaches of the grove in which it stands, or undefined if it can. */
export function getPickRefusal(view: SeatedView): string | undefined {
  const tile = view.tileAt(view.you.at);
  if (!tile?.peaches || getPickLimit(view.you, tile) > 0) return undefined;
  return view.role === "smarty"
    ? "SmartyPants sells what it knows, and does not pick from groves."
    : "You cannot pick here: the rivals have had all that they may.";
}

export function canFlag({ role, settings }: SeatedView): boolean {
  return role === "finder" && settings.wrongFlagCost !== null;
}

/** Whether the player can flag and an adjacent cell may hide a pit. */
export function hasFlagTarget(view: SeatedView): boolean {
  return (
    canFlag(view) && neighbours(view, view.you.at).some((at) => !view.tileAt(at) && getFallRisk(view, at) > 0)
  );
}
