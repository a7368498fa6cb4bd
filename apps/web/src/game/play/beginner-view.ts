import type { SeatedView } from "@peaches/bots/hints";

/** Returns `view` without the purse and the choice of basket, so that no panel or hint offers them. */
export function createBeginnerView(view: SeatedView): SeatedView {
  return {
    ...view,
    settings: { ...view.settings, purse: false },
    home: { ...view.home, purse: undefined, basketSizes: [] },
  };
}
