import {
  BEAR_TOLL,
  DARK_DAMAGE,
  estimateDenProbability,
  getKnownHarm,
  isDark,
  MAUL_DAMAGE,
  type Position,
  stepsBetween,
} from "@peaches/rules";
import { getExpectedStingDamage, isHostileDen } from "../../navigation/hazards";
import { getFallRisk, type SeatedView } from "../view-queries";
import type { AdviceOption, Destination } from "./option";

/** Adds the length and the hazards of `route`, which ends at the destination or at its waypoint. */
export function assessRoute(
  view: SeatedView,
  destination: Destination,
  route: readonly Position[],
): AdviceOption {
  const { you, role, round, rows, cols, settings, home } = view;
  // A live view computes `home` on each read.
  const daylight = { rows, cols, round, settings, home };
  const canPayBears = you.payBears && you.peaches >= BEAR_TOLL && role !== "helper";
  const suffersInDark = you.notes.goal === undefined;
  const damage = { bears: 0, bees: 0, dark: 0, other: 0 };
  let safeProbability = 1;
  for (const [index, at] of route.entries()) {
    const tile = view.tileAt(at);
    safeProbability *= 1 - getFallRisk(view, at);
    if (!canPayBears)
      damage.bears += MAUL_DAMAGE * (tile ? Number(isHostileDen(tile)) : estimateDenProbability(view, at));
    if (tile?.notes.bees) damage.bees += getExpectedStingDamage(tile);
    if (suffersInDark && isDark(daylight, at, round + index + 1)) damage.dark += DARK_DAMAGE;
    damage.other += getKnownHarm(tile);
  }
  const fallRisk = 1 - safeProbability;
  const risk = [
    fallRisk > 0 && formatFallRisk(fallRisk),
    damage.bears > 0 && "a bear",
    damage.other > 0 && "it hurts",
    damage.dark > 0 && "in the dark",
    destination.caveat,
    damage.bees > 0 && "bees",
  ].find((text) => typeof text === "string");
  return {
    ...destination,
    steps: getTripSteps(destination, route.length),
    fallRisk,
    damage: damage.bears + damage.bees + damage.dark + damage.other,
    risk,
  };
}

/** The steps of a route of `routeLength`, and from the destination's waypoint to its marker. */
export function getTripSteps({ at, waypoint = at }: Destination, routeLength: number): number {
  return routeLength + stepsBetween(waypoint, at);
}

function formatFallRisk(risk: number): string {
  return risk === 1 ? "a sure fall" : `${10 * Math.min(9, Math.max(1, Math.round(risk * 10)))}% pit risk`;
}
