import { refuse } from "../refusal";
import { enforceLimits } from "./health";
import type { Location } from "./location";
import { completeSale, type Dealings } from "./meetings";
import type { WorldObserver } from "./observer";
import { repairPlayerList } from "./occupancy";
import type { Player } from "./player";
import { STATE } from "./state";

const NEEDS_GAME = refuse("noGame", "That works only in a game.");
const NO_DEALINGS: Dealings = {
  isReadyFor: () => true,
  conclude: noop,
  canAsk: () => false,
  ask: () => NEEDS_GAME,
};
const knownLocations = new WeakMap<Player, Set<Location>>();

/**
 * The observer for classes used outside a game: no turns, fog, scores or events, and every effect is
 * immediate.
 */
export const STANDALONE_OBSERVER: WorldObserver = {
  onHealthChange(player) {
    if (player.health > 0) player[STATE].status = "active";
  },
  afterSetHealth: enforceLimits,
  afterAddPeach: enforceLimits,
  beforePutDown: noop,
  afterPutDown(location, count, from) {
    if (location === from[STATE].world.home) location.recordDeposit(from, count);
  },
  beforeLocationChange: noop,
  afterLocationChange: noop,
  onPlayersShared: noop,
  onArrive(player, location) {
    if (location.kind.hidden) player.learn(location, "entered");
  },
  onEnterHome: noop,
  onStatusChange: noop,
  afterGoingOut: noop,
  onEvent: noop,
  flushChanges: noop,

  allowMeal: () => true,
  allowStep: () => true,
  onEntryRefused: (_player, _location, refusal) => refusal,
  step: transferPlayer,
  afterEnter: noop,
  afterStep: noop,

  carry: transferPlayer,
  interact: (player, other, meeting) => player.interact(other, meeting),
  acceptOffer: () => NEEDS_GAME,
  sell(seller, buyer, advice) {
    if (buyer.pile.count < advice.price) return false;
    const payment = buyer.pile.takeOldest(advice.price);
    buyer.learn(advice.place, "bought");
    completeSale(seller, buyer, advice.place, payment);
    return true;
  },
  refuseCall: () => undefined,
  requestHelp: (player) => player[STATE].world.home.callForHelp(player, player.location),
  learn: (player, location) => void getKnownLocations(player).add(location),
  performTurn: () => NEEDS_GAME,

  knows: (player, location) => getKnownLocations(player).has(location),
  isWillingToPay: () => true,
  isSanctuary: () => false,
  getMaxHealth: () => Infinity,
  getScore: () => 0,
  getRoleNotes: () => ({}),
  getLocationNotes: () => ({}),
  getDealings: () => NO_DEALINGS,
  getReplacement: () => undefined,
};

/** Returns the locations that `player` learned outside a game, or before it was added to one. */
export function getKnownLocations(player: Player): Set<Location> {
  const known = knownLocations.get(player) ?? new Set();
  knownLocations.set(player, known);
  return known;
}

function transferPlayer(player: Player, destination: Location): void {
  player.location.exit(player);
  destination.enter(player);
  repairPlayerList(destination, []);
  enforceLimits(player);
}

function noop(): void {}
