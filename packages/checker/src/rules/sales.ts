// Observes what a Finder or SmartyPants sells, however its class makes the sale.
import { type Location, type Player, stepsBetween } from "@peaches/rules";
import type { GameFixture, Observer } from "../fixtures/game-fixture";

export interface ObservedOffer {
  readonly seller: Player;
  readonly buyer: Player;
  /** The buyer's peaches and knowledge before the meeting. */
  readonly peachCount: number;
  readonly known: ReadonlySet<Location>;
  /** Whether the buyer chose `interact`, without which it is not sold what it knows. */
  readonly isAsked: boolean;
  /** Undefined if there was no sale. */
  readonly sale: { readonly location: Location; readonly price: number } | undefined;
}

/** Calls `onOffer` for each meeting of a player of `sellerRole` with a player of another role or the same. */
export function observeSales(
  game: GameFixture,
  sellerRole: string,
  onOffer: (offer: ObservedOffer) => void,
): Observer {
  const players = game.world.getPlayers();
  const { landmarks } = game.world;
  const getKnowledge = (): Map<Player, Set<Location>> =>
    new Map(players.map((player) => [player, new Set(landmarks.filter((each) => player.knows(each)))]));
  // No event names the location in a sale of what the buyer knows already.
  const purchases = new Map<Player, Location>();
  for (const player of players) {
    const learn = player.learn.bind(player);
    player.learn = (location, how) => {
      if (how === "bought") purchases.set(player, location);
      learn(location, how);
    };
  }
  let knowledge = getKnowledge();
  return (step) => {
    if (step.events.length === 0 && step.intent?.type !== "interact") return;
    const previous = knowledge;
    knowledge = getKnowledge();
    for (const seller of players.filter(({ role }) => role.id === sellerRole)) {
      for (const buyer of players) {
        const event = step
          .findEvents("sold")
          .find((each) => each.player === seller.id && each.buyer === buyer.id);
        if (buyer === seller || (!event && !step.hasMeeting(seller, buyer))) continue;
        const sale = event && { location: purchases.get(buyer) as Location, price: event.price };
        const known = previous.get(buyer) as Set<Location>;
        const isAsked = step.actor === buyer && step.intent?.type === "interact";
        for (const location of knowledge.get(buyer) as Set<Location>) {
          if (step.actor === buyer && !isAsked) known.add(location);
          else if (!known.has(location) && location !== purchases.get(buyer))
            game.fail(
              "A buyer should learn only the location that it pays for.",
              `${game.getName(buyer)} learned of ${game.getName(location)} for nothing.`,
              "gift",
            );
        }
        if (sale && !isAsked) known.delete(sale.location);
        onOffer({ seller, buyer, known, isAsked, sale, peachCount: step.getBefore(buyer).peaches.length });
      }
    }
    purchases.clear();
  };
}

/** Fails unless one of `candidates` was sold at `price`. With none, or too few peaches, there must be no sale. */
export function expectSale(
  game: GameFixture,
  offer: ObservedOffer,
  ware: string,
  candidates: readonly Location[],
  price: number,
): void {
  const { sale, peachCount } = offer;
  const [seller, buyer] = [game.getName(offer.seller), game.getName(offer.buyer)];
  const isDue = candidates.length > 0 && peachCount >= price;
  if (isDue ? sale?.price === price && candidates.includes(sale.location) : !sale) return;
  game.fail(
    isDue
      ? `${seller} should sell ${buyer} ${ware}, for ${price} peaches.`
      : `${seller} should sell nothing to ${buyer}, a ${offer.buyer.role.id} with ${peachCount} peaches.`,
    sale ? `${seller} sold ${game.getName(sale.location)} for ${sale.price}.` : "There was no sale.",
  );
}

/** Of several that are equally near, any passes. */
export function expectNearest(
  game: GameFixture,
  { seller, buyer, sale }: ObservedOffer,
  candidates: readonly Location[],
): void {
  if (!sale) return;
  const getDistance = ({ at }: Location): number => stepsBetween(at, buyer.at);
  const best = candidates.toSorted((a, b) => getDistance(a) - getDistance(b))[0];
  if (!best || (candidates.includes(sale.location) && getDistance(sale.location) === getDistance(best)))
    return;
  game.fail(
    `At ${game.getName(buyer.location)}, ${game.getName(seller)} should sell ${game.getName(buyer)} ${game.getName(best)}.`,
    `${game.getName(seller)} sold ${game.getName(sale.location)}.`,
  );
}
