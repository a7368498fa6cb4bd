import {
  CROP_MULTIPLE,
  peachesToWin,
  type Position,
  stepsBetween,
  toPosition,
  type View,
} from "@peaches/rules";
import {
  type Clearing,
  getFertileClearings,
  getUnseenCells,
  isBeyondRiver,
} from "../../navigation/clearings";
import type { Situation } from "../../situation";

/** Added to a clearing's steps from Home to give its relative richness. */
const RICHNESS_OFFSET = 16;
const FAR_BANK_RICHNESS = 5;
const ROUNDING = 10;

/**
 * Returns a function that estimates the crop in the unseen part of a clearing. It divides the world's usual
 * crop by each clearing's width and position, which the map shows from the start.
 */
export function createCropEstimator({ map, view }: Situation): (clearing: Clearing) => number {
  const getWeight = ({ cells, centre }: Clearing): number =>
    Math.sqrt(cells.length) * getRichness(view, toPosition(map, centre));
  const totalWeight = getFertileClearings(view, map).reduce((sum, clearing) => sum + getWeight(clearing), 0);
  const cropPerWeight = (CROP_MULTIPLE * peachesToWin(view.settings)) / totalWeight;
  return (clearing) => {
    const unseenCount = getUnseenCells(map, clearing).length;
    const crop = (cropPerWeight * getWeight(clearing) * unseenCount) / clearing.cells.length;
    return ROUNDING * Math.max(1, Math.round(crop / ROUNDING));
  };
}

function getRichness(view: View, at: Position): number {
  if (view.settings.worldKind === "river") return isBeyondRiver(view, at) ? FAR_BANK_RICHNESS : 1;
  return RICHNESS_OFFSET + stepsBetween(view.home.at, at);
}
