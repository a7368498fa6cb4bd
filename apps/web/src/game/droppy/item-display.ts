import { type DroppyItem, FOOD_TURNS, formatItem, type ItemType } from "@peaches/rules";
import { createItemSvg } from "../../art/droppy-items";
import { toSvgDataUrl } from "../../art/svg";
import { memoize } from "../../memoize";

type EffectLabels = Readonly<Partial<Record<ItemType, string>>>;

/** Labels for the effect of a catch (rule D3), used by the board and its legend. */
const EFFECT_LABELS: EffectLabels = {
  food: `+${FOOD_TURNS} turns`,
  prize: "+1",
  penalty: "-1",
};

/** With a purse, extra turns have no value, so food has no label. */
const PURSE_EFFECT_LABELS: EffectLabels = { prize: "+1 coin", penalty: "-1 coin" };

export function getEffectLabel({ type }: DroppyItem, hasPurse: boolean): string | undefined {
  return (hasPurse ? PURSE_EFFECT_LABELS : EFFECT_LABELS)[type];
}

/** Cached, because every item of every board is rendered each round. */
export const getItemImageUrl = memoize((item: DroppyItem) => toSvgDataUrl(createItemSvg(item)), formatItem);
