import {
  canCall,
  getFallRisk,
  getNextMealHealth,
  getPlayersInSight,
  hasForagerRole,
  type SeatedView,
} from "@peaches/bots/hints";
import {
  BEAR_TOLL,
  CALL_HEALTH_THRESHOLD,
  Clue,
  DEFAULT_PIT_RISK,
  hasClue,
  HUNTER_CAPACITY,
  isDark,
  isInSight,
  isRough,
  MAUL_DAMAGE,
  neighbours,
  PIT_ADVICE_PRICE,
  pitsAround,
  type Position,
  STING_DAMAGE,
  type Tile,
} from "@peaches/rules";
import { canFlag, hasPitToSell } from "./available-actions";

export interface Tip {
  readonly id: string;
  readonly text: string;
  isRelevant(view: SeatedView): boolean;
}

const EAT_TIP_HEALTH = 70;
const FATIGUE_TIP_ROUND = 60;

const isRoleInSight = (view: SeatedView, role: string): boolean =>
  getPlayersInSight(view).some((other) => other.role === role);
const isTileInSight = (view: SeatedView, predicate: (tile: Tile) => unknown): boolean =>
  view.places().some(({ at, tile }) => predicate(tile) && isInSight(view.you.at, at));
const isBesideRough = (view: SeatedView, predicate: (at: Position) => boolean): boolean =>
  neighbours(view, view.you.at).some((at) => isRough(view, at) && !view.tileAt(at) && predicate(at));

/** Each tip is shown once. Earlier entries have priority. */
export const TIPS: readonly Tip[] = [
  {
    id: "lame",
    text: "You are limping: you walk at half pace until a Helper or Home cures you.",
    isRelevant: (view) => hasForagerRole(view) && view.you.notes.lame === true,
  },
  {
    id: "call",
    text: `Below ${CALL_HEALTH_THRESHOLD} health you can call, and Home sends a Helper.`,
    isRelevant: (view) => canCall(view) && !view.you.notes.lame,
  },
  {
    id: "dark",
    text: "The dark costs health. Keep to the light round Home.",
    isRelevant: (view) => hasForagerRole(view) && isDark(view, view.you.at),
  },
  {
    id: "count",
    text: "Your number is how many pits touch this cell, corners too.",
    isRelevant: (view) => view.role === "finder" && pitsAround(view, view.you.at) !== undefined,
  },
  {
    id: "rough",
    text: `About 1 rough cell in ${Math.round(1 / DEFAULT_PIT_RISK)} hides a pit. Trails are safe.`,
    isRelevant: (view) => view.role !== "finder" && isBesideRough(view, (at) => getFallRisk(view, at) > 0),
  },
  {
    id: "draught",
    text: "A draught means a pit one step away: each ? might be it. Sure which? Flag it.",
    isRelevant: (view) => canFlag(view) && hasClue(view, view.you.at, Clue.Draught),
  },
  {
    id: "snoring",
    text: `A bear takes ${BEAR_TOLL} peaches, or else ${MAUL_DAMAGE} health.`,
    isRelevant: (view) => view.you.notes.mission === undefined && hasClue(view, view.you.at, Clue.Snoring),
  },
  {
    id: "pit",
    text: "A pit halves your health. Fall into the same one again and you are carried Home.",
    isRelevant: (view) => view.tileAt(view.you.at)?.kind === "pit" && getFallRisk(view, view.you.at) > 0,
  },
  {
    id: "great",
    text: "A great tree drops its crop when two of the team stand under it.",
    isRelevant: (view) => hasForagerRole(view) && isTileInSight(view, ({ notes }) => notes.aloft),
  },
  {
    id: "bees",
    text: `That grove has bees: one more each visit, and ${STING_DAMAGE} health a sting.`,
    isRelevant: (view) =>
      view.role !== "helper" && view.role !== "smarty" && isTileInSight(view, ({ notes }) => notes.bees),
  },
  {
    id: "weak",
    text: `Below ${HUNTER_CAPACITY.weakBelowHealth} health a Hunter carries only ${HUNTER_CAPACITY.weak}.`,
    isRelevant: ({ role, you }) =>
      role === "hunter" && you.peaches >= you.capacity && you.capacity === HUNTER_CAPACITY.weak,
  },
  {
    id: "eat",
    text: "Eating heals you and takes no turn. Now and then a peach is bad.",
    isRelevant: (view) => view.you.health < EAT_TIP_HEALTH && getNextMealHealth(view) !== undefined,
  },
  {
    id: "pits-for-sale",
    text: `Bump into a Hunter to sell a pit that they do not know, for ${PIT_ADVICE_PRICE} peaches.`,
    isRelevant: (view) =>
      hasPitToSell(view) &&
      getPlayersInSight(view).some(
        ({ role, peaches = 0 }) => role === "hunter" && peaches >= PIT_ADVICE_PRICE,
      ),
  },
  {
    id: "thief",
    text: "That is the Thief! Whoever shares its cell is robbed.",
    isRelevant: (view) => hasForagerRole(view) && isRoleInSight(view, "thief"),
  },
  {
    id: "smarty",
    text: "SmartyPants knows the whole map, and sells it for peaches.",
    isRelevant: (view) => hasForagerRole(view) && isRoleInSight(view, "smarty"),
  },
  {
    id: "stash",
    text: "Loot scores only at your stash, and anybody may raid that.",
    isRelevant: ({ you }) => Boolean(you.notes.loot),
  },
  {
    id: "calling-out",
    text: "Your offer goes by itself to any customer in sight.",
    isRelevant: (view) =>
      view.role === "smarty" && view.settings.smartyCallsEvery !== null && isRoleInSight(view, "hunter"),
  },
  {
    id: "tiring",
    text: "Walking tires you a little, so keep a few peaches to eat.",
    isRelevant: (view) =>
      hasForagerRole(view) && view.settings.stepsPerFatigue !== null && view.round > FATIGUE_TIP_ROUND,
  },
];
