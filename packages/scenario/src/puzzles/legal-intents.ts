import { getPickLimit } from "@peaches/bots/hints";
import {
  BASKET_SIZE,
  BEAR_TOLL,
  BearsDen,
  CALL_HEALTH_THRESHOLD,
  DIRECTIONS,
  FULL_HEALTH,
  type GameWorld,
  getCapacity,
  getLightRadius,
  getRescue,
  getSeat,
  getTile,
  Helper,
  type Intent,
  isA,
  isForager,
  isInside,
  LARGEST_BASKET,
  type Location,
  peachesToWin,
  PeachGrove,
  PIT_ADVICE_PRICE,
  type Player,
  priceOf,
  samePosition,
  step,
  WARES,
} from "@peaches/rules";
import type { PuzzleGame } from "./puzzle-game";

const BASKET_SIZES = [1, BASKET_SIZE, LARGEST_BASKET];
const WAIT: Intent = { type: "wait" };

/**
 * The intents available to a puzzle's seat. The page and the solver share this list, so a par cannot be
 * beaten. Peaches are taken and dropped as whole piles, and dropped only where they score.
 */
export function getLegalIntents(puzzle: PuzzleGame): Intent[] {
  if (puzzle.status !== "playing") return [];
  const { player } = puzzle.game.world.seats.get(puzzle.seat);
  return [
    ...(player ? getActiveIntents(puzzle, player) : getStandbyIntents(puzzle)),
    ...getPurchaseIntents(puzzle),
    WAIT,
  ];
}

function getActiveIntents({ game: { world }, view }: PuzzleGame, player: Player): Intent[] {
  const { at, location, pile, health } = player;
  const notes = view.you?.notes;
  const isHome = location === world.home;
  const isPicker = !isA(player, Helper);
  const isAllowed = !view.you || getPickLimit(view.you, view.tileAt(at)) > 0;
  const hasCapacity = pile.count < getCapacity(player);
  const isStash = notes?.stash !== undefined && samePosition(at, notes.stash);
  const hasSparePeaches = !player.isOnTeam || world.peachesLeft > peachesToWin(world.settings);
  const canCall = isForager(player) && (health < CALL_HEALTH_THRESHOLD || notes?.lame === true);
  const isBesideDen = DIRECTIONS.map((direction) => world.locationAt(step(at, direction))).some(
    (neighbour) => neighbour && isA(neighbour, BearsDen),
  );
  const sellers = world.presentPlayers.filter((other) => other !== player && "adviceFor" in other);
  const canBuyAdvice = isForager(player) && sellers.length > 0 && pile.count >= PIT_ADVICE_PRICE;
  const others = location.players.filter((other) => other !== player && other.isActive);
  return [
    ...includeIf(isPicker && !isHome && location.pile.count > 0 && hasCapacity && isAllowed, {
      type: "take",
    }),
    ...includeIf(isPicker && pile.count > 0 && (player.isOnTeam ? isHome : isStash), { type: "drop" }),
    ...includeIf(pile.count > 0 && health < FULL_HEALTH && hasSparePeaches, { type: "eat" }),
    ...includeIf(
      canCall && world.home.stockpile > 0 && !world.calls.views.some(({ caller }) => caller === player.id),
      { type: "call" },
    ),
    ...includeIf(isPicker && isBesideDen && pile.count >= BEAR_TOLL, {
      type: "stance",
      payBears: !getSeat(player).stance.payBears,
    }),
    ...includeIf(canBuyAdvice, { type: "stance", buyAdvice: !getSeat(player).stance.buyAdvice }),
    ...others
      .filter((other) => canInteract(player, other))
      .map(({ id }): Intent => ({ type: "interact", target: id })),
    ...DIRECTIONS.filter((direction) => isInside(view, step(at, direction))).map((direction): Intent => ({
      type: "move",
      direction,
    })),
  ];
}

function canInteract(player: Player, other: Player): boolean {
  return !player.isOnTeam || getRescue(player)?.isFor(other) === true;
}

function getStandbyIntents({ view: { home, settings } }: PuzzleGame): Intent[] {
  const baskets = [...new Set(BASKET_SIZES.map((size) => Math.min(size, home.stockpile)))].filter(Boolean);
  const answers = home.calls.flatMap(({ caller }) =>
    baskets.map((basket): Intent => ({ type: "answer", caller, basket })),
  );
  const droppyMoves = (["left", "right"] as const).map((direction): Intent => ({ type: "move", direction }));
  return settings.purse || settings.droppyRewards ? [...answers, ...droppyMoves] : answers;
}

function getPurchaseIntents({ view: { home, role } }: PuzzleGame): Intent[] {
  if (role !== Helper.role.id) return [];
  const affordable = WARES.filter((ware) => priceOf(ware, home) <= (home.purse ?? 0));
  return affordable.map((ware) => ({ type: "buy", ware }));
}

function includeIf(condition: boolean, intent: Intent): Intent[] {
  return condition ? [intent] : [];
}

/**
 * The legal intents, pruned for the search. With one player and no timed damage, `eat` can always be deferred
 * to the turn before a pick or damage. Trying it everywhere would multiply the states by the peaches carried.
 */
export function getSearchIntents(puzzle: PuzzleGame): Intent[] {
  const intents = getLegalIntents(puzzle);
  const { world } = puzzle.game;
  const { you } = puzzle.view;
  if (
    !you ||
    you.notes.lame ||
    you.status !== "active" ||
    world.seats.inPlay.length > 1 ||
    hasTimedDamage(puzzle)
  )
    return intents;
  const needsMeal = (intent: Intent): boolean =>
    intent.type === "take" ||
    (intent.type === "move" && canHurt(world, world.location(step(you.at, intent.direction))));
  // A pick may become legal only after eating.
  const { pile } = world.location(you.at);
  const isAtCrop = pile.count > 0 && pile !== world.home.pile;
  if (!isAtCrop && !intents.some(needsMeal)) return intents.filter(({ type }) => type !== "eat");
  const hasJustEaten = puzzle.intents.at(-1)?.type === "eat";
  return hasJustEaten ? intents.filter((intent) => intent.type === "eat" || needsMeal(intent)) : intents;
}

function hasTimedDamage({ view }: PuzzleGame): boolean {
  const { settings, round } = view;
  const isDusk = getLightRadius(view, round + 1) !== Infinity;
  return isDusk || settings.stepsPerFatigue !== null || settings.ripenEvery !== null;
}

function canHurt(world: GameWorld, location: Location): boolean {
  return isA(location, PeachGrove) ? getTile(world, location)?.notes.bees === true : location.kind.hidden;
}
