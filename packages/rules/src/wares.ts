/** The names of all wares. */
export const WARES = ["dash", "plank", "lantern"] as const;
/** Something that a Helper can buy from Home's purse. */
export type Ware = (typeof WARES)[number];

/** The number of extra steps that one dash grants, at one a round. */
export const DASH_TURNS = 10;
/** Rounds by which one lantern delays dusk and nightfall. */
export const LANTERN_ROUNDS = 12;

const PRICES = { dash: 6, plank: 5, lantern: 10 } as const;
const LANTERN_PRICE_INCREMENT = 5;

/** Returns the price of `ware` in Droppy points, which are paid from Home's purse. */
export function priceOf(ware: Ware, { lanterns = 0 }: { readonly lanterns?: number }): number {
  return PRICES[ware] + (ware === "lantern" ? lanterns * LANTERN_PRICE_INCREMENT : 0);
}
