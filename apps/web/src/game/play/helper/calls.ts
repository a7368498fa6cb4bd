import { findRoute } from "@peaches/bots";
import { findPlayerView, getFallRisk, type SeatedView } from "@peaches/bots/hints";
import {
  BASKET_SIZE,
  fitBasketSize,
  FULL_HEALTH,
  FULL_RIPENESS,
  getHandOverCount,
  type HomeView,
  pitRisk,
  type PlayerView,
  type Position,
} from "@peaches/rules";

export interface Basket {
  readonly name: string;
  readonly size: number;
}

const BASKETS: readonly Basket[] = [
  { name: "Small", size: 2 },
  { name: "Usual", size: BASKET_SIZE },
  { name: "Large", size: 2 * BASKET_SIZE },
];

/** A call that a seat on standby can answer, with the data shown on its card. */
export interface OpenCall {
  readonly caller: PlayerView;
  readonly route: readonly Position[];
  /** The highest probability of a fall at a cell of `route`: 1 for a known pit with no plank to bridge it. */
  readonly fallRisk: number;
  /** Whether the caller is unhurt, and asks only for a carrier. */
  readonly isForLoad: boolean;
  /** Rounds left for the seat to choose, or undefined if Home is not holding the call. */
  readonly roundsLeft: number | undefined;
  /** The Helper without a seat that is already assigned to the call. */
  readonly slowHelper: PlayerView | undefined;
}

function getRouteFallRisk(view: SeatedView, route: readonly Position[]): number {
  const risks = route.map((at) => (view.tileAt(at) ? getFallRisk(view, at) : pitRisk(view, at)));
  // Each plank bridges one pit.
  return risks.sort((a, b) => b - a)[view.you.notes.planks ?? 0] ?? 0;
}

/** Lists unassigned calls first. Calls assigned to another seat are omitted. */
export function listOpenCalls(view: SeatedView, isSeat: (helper: PlayerView) => boolean): OpenCall[] {
  const calls = view.home.calls.flatMap((call): OpenCall[] => {
    const [caller, slowHelper] = [findPlayerView(view, call.caller), findPlayerView(view, call.helper)];
    if (!caller || (slowHelper && isSeat(slowHelper))) return [];
    const route = findRoute(view, caller.at) ?? [];
    const roundsLeft = call.heldUntil === undefined ? undefined : Math.max(0, call.heldUntil - view.round);
    return [
      {
        caller,
        route,
        fallRisk: getRouteFallRisk(view, route),
        isForLoad: call.isForLoad === true,
        roundsLeft,
        slowHelper,
      },
    ];
  });
  return calls.sort((a, b) => Number(a.slowHelper !== undefined) - Number(b.slowHelper !== undefined));
}

/** Assumes full ripeness, because Home sends its ripest peaches. */
export function estimateHealing(basketSize: number): number {
  return basketSize * FULL_RIPENESS;
}

/** The baskets that `home` accepts, smallest first. Empty if it chooses the size itself. */
export function getBaskets(home: Pick<HomeView, "basketSizes">): Basket[] {
  const sizes = [...new Set(BASKETS.flatMap(({ size }) => fitBasketSize(home, size) ?? []))];
  const names = sizes.length === 2 ? ["Small", "Large"] : BASKETS.map(({ name }) => name);
  return sizes.map((size, index) => ({ name: sizes.length === 1 ? "Usual" : (names[index] ?? ""), size }));
}

/** The smallest basket that restores the caller to 75% health, or else the largest. */
export function suggestBasket(
  baskets: readonly Basket[],
  { health = 0 }: Pick<PlayerView, "health">,
): Basket | undefined {
  return baskets.find(({ size }) => health + estimateHealing(size) >= FULL_HEALTH * 0.75) ?? baskets.at(-1);
}

export function getNextBasket(baskets: readonly Basket[], current: Basket | undefined): Basket | undefined {
  return baskets.find(({ size }) => size > (current?.size ?? 0)) ?? baskets[0];
}

/** The number of peaches that a teammate would hand to the Helper on meeting now. */
export function getHandOverLoad(
  { settings, you }: SeatedView,
  { peaches = 0 }: PlayerView,
  basketSize: number,
): number {
  return settings.carryLoads ? getHandOverCount(peaches, basketSize, you.notes.load) : 0;
}
