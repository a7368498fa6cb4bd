// The hint for each reason code of the Thief and SmartyPants.
import { formatDistance, type PlayerView, stepsBetween } from "@peaches/rules";
import { knowsEveryPit } from "../navigation/hazards";
import { hasForagerRole } from "../situation";
import type { Hint } from "./hint";
import { getName, GROVE_BEACON, type HintBuilder, renderMeeting, type Renderers } from "./hint-builder";
import {
  getAdvicePrice,
  getCooldownRounds,
  hasWinningLoot,
  isSanctuary,
  type SeatedView,
} from "./view-queries";

export const RIVAL_HINTS = {
  rob: (builder, { player }) =>
    renderMeeting(builder, player, `Bump into ${getName(player)}, who carries ${player.peaches}`, "Rob"),
  confiscate: (builder, { player }) =>
    renderMeeting(builder, player, "Catch the Thief for its loot", "Catch"),
  sell: (builder, { player }) =>
    renderMeeting(builder, player, `Bump into ${getName(player)} to make a sale`, "Sell to"),
  shadow: renderShadowing,
  waitToMeet: renderShadowing,
  followBearing: (builder, { bearing }) => {
    const { view, route, destination, risk } = builder;
    // A bearing has no distance, so a detour round rough ground would lead back and forth.
    const isDetour = route.length > stepsBetween(view.you.at, destination) && !knowsEveryPit(view);
    const clause = `The nearest Hunter is to the ${bearing}`;
    if (risk > 0 || isDetour)
      return { text: `${clause}, with no safe way there. Let them come.`, isByBearing: true };
    return { ...builder.createSafeWalkHint(`${clause}.`, "Track them"), isByBearing: true };
  },
  searchPlayers: (builder) => builder.createSearchHint("Look for Hunters"),
  approachHome: (builder) => builder.createWalkHint("Hunters start near their Home", "Sneak closer"),
  goToWatchGrove: (builder) => {
    const { role, settings } = builder.view;
    const ambush = settings.thiefHides ? "Hide in a grove" : "Lie in wait at a grove";
    return builder.createWalkHint(
      role === "smarty" ? "Customers come to the groves" : ambush,
      "Go to the grove",
      GROVE_BEACON,
    );
  },
  waitInGrove: ({ view: { role, settings } }) => {
    if (role === "smarty") return { text: "Stay here until a customer comes." };
    return {
      text: `${settings.thiefHides ? "You are hidden. " : ""}Keep still until somebody comes with peaches.`,
    };
  },
  stayHidden: (_, { player: { at } }) => ({
    text: "Keep still! SmartyPants cannot see you in a grove.",
    beacon: { at, label: "SmartyPants", tone: "help" },
  }),
  flee: (builder, { from }) => ({
    ...builder.createSafeWalkHint(
      `Watch out! SmartyPants is ${formatDistance(builder.view.you.at, from)}.`,
      "Run away",
    ),
    beacon: { at: from, label: "SmartyPants", tone: "help" },
    isUrgent: true,
  }),
  goToStash: (builder) => {
    const clause = hasWinningLoot(builder.view)
      ? "This loot wins! Run to your stash"
      : "Take your loot to your stash";
    return builder.createWalkHint(clause, "Go to the stash", { label: "Stash", tone: "grove" });
  },
  dropAtStash: (builder, { count }) => {
    const { loot = 0 } = builder.view.you.notes;
    return loot > 0
      ? builder.createIntentHint("This is your stash. Loot scores when you put it down.", `Stash ${loot}`)
      : builder.createIntentHint("Make room for loot. Picked peaches score nothing.", `Put down ${count}`);
  },
} satisfies Partial<Renderers>;

function renderShadowing(builder: HintBuilder, { player }: { readonly player: PlayerView }): Hint {
  const { view } = builder;
  if (view.role !== "smarty" && isSanctuary(view, player.at))
    return { text: "Nobody can be robbed at Home." };
  return builder.createSafeWalkHint(explainShadowing(view, player), `Follow ${getName(player)}`);
}

/** Explains why a meeting with `player` would gain nothing yet. */
function explainShadowing(view: SeatedView, player: PlayerView): string {
  const { peaches = 0, at, id } = player;
  const name = getName(player);
  const isReady = getCooldownRounds(view, id) === 0;
  if (view.role !== "smarty")
    return `${name} ${isReady && peaches === 0 ? "has nothing to steal yet" : "is on guard"}. Stay close.`;
  if (!hasForagerRole(player)) return `${name} is out of reach. Stay close.`;
  if (peaches < getAdvicePrice(player))
    return `${name} cannot pay ${getAdvicePrice(player)} yet. Stay close.`;
  if (isSanctuary(view, at)) return `${name} is busy at Home. Stay close.`;
  return isReady
    ? `Stay in sight, so that ${name} hears your offer.`
    : `${name} has just bought. Stay close.`;
}
