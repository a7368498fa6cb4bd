// The destinations of the Thief and SmartyPants.
import { getTotalCrop, type PlayerView } from "@peaches/rules";
import { hasForagerRole } from "../../situation";
import { getName } from "../hint-builder";
import type { HumanSituation } from "../human-situation";
import { getAdvicePrice, getCooldownRounds, getKnownGroves, isSanctuary } from "../view-queries";
import type { Destination } from "./option";

/** The mean number of peaches in a theft. */
const MEAN_THEFT = 3;
/** The value of waiting in a grove for each peach in it, which attracts the team. */
const LOOKOUT_VALUE_PER_PEACH = 0.02;

export function listThiefDestinations(situation: HumanSituation): Destination[] {
  const { stash, loot = 0 } = situation.you.notes;
  const victims = listAvailablePlayers(situation).flatMap((player) =>
    hasForagerRole(player) && player.peaches
      ? createMeeting(player, Math.min(MEAN_THEFT, player.peaches), `carries ${player.peaches}`)
      : [],
  );
  const stashes: Destination[] =
    stash && loot > 0
      ? [{ id: "stash", kind: "return", label: "Stash", at: stash, value: loot, reward: `score ${loot}` }]
      : [];
  return [...victims, ...listLookouts(situation, "Lie in wait"), ...stashes];
}

export function listSmartyDestinations(situation: HumanSituation): Destination[] {
  const meetings = listAvailablePlayers(situation).flatMap((player) => {
    const { role, peaches = 0 } = player;
    if (role === "thief") return peaches > 0 ? createMeeting(player, peaches, `seize ${peaches}`) : [];
    const price = getAdvicePrice(player);
    return hasForagerRole(player) && peaches >= price ? createMeeting(player, price, `pays ${price}`) : [];
  });
  return [...meetings, ...listLookouts(situation, "Set up shop")];
}

function listAvailablePlayers({ view, others }: HumanSituation): PlayerView[] {
  return others.filter(({ id, at }) => getCooldownRounds(view, id) === 0 && !isSanctuary(view, at));
}

function createMeeting(player: PlayerView, value: number, reward: string): Destination {
  return { id: player.id, kind: "player", label: getName(player), at: player.at, value, reward };
}

/** The groves to which the team may come. */
function listLookouts({ view }: HumanSituation, label: string): Destination[] {
  return getKnownGroves(view).map(({ at, tile }) => ({
    id: `lookout ${String(at)}`,
    kind: "lookout",
    label,
    at,
    value: Math.max(1, getTotalCrop(tile)) * LOOKOUT_VALUE_PER_PEACH,
    reward: tile.counted ? `a grove of ${getTotalCrop(tile)}` : "a grove",
  }));
}
