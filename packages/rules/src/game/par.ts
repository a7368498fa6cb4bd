import { nightfallOf } from "../daylight";
import { createTeamMember, WORK_SHARE } from "../generator/world-parameters";
import { Helper } from "../players/helper";
import { PitFinder } from "../players/pit-finder";
import { peachesToWin } from "../settings";
import type { ReadonlyGame, Standing } from "./game";

/**
 * The median points per round of the roles whose score does not follow from the target, over 30 seeds: of the
 * balance tool's human model in games with dusk, and of the bots in Classic. `par.test.ts` in that tool checks them.
 */
const MEASURED_RATES: Readonly<Record<"withDusk" | "withoutDusk", Readonly<Record<string, number>>>> = {
  withDusk: { [PitFinder.role.id]: 0.35, [Helper.role.id]: 0.3 },
  withoutDusk: { [Helper.role.id]: 0.13 },
};
/** A Helper's rate with `carrierLoad`, where loads score too. */
const CARRIER_RATE = 0.6;

/**
 * Returns the score expected of `seat` in `roundCount` rounds of the finished `game`. For a gatherer that is its
 * portion of the target, and for a rival its goal, spread over the day or, without dusk, over the game. Undefined in
 * a Droppy race, and for a mod's role that has no goal and extends no built-in role.
 */
export function computePar(game: ReadonlyGame, seat: Standing, roundCount: number): number | undefined {
  const { world } = game.state;
  if (!world) return undefined;
  const { settings } = world.facts;
  const hasDusk = settings.duskRounds !== null;
  const getBaseRole = ({ role }: Standing): string => createTeamMember(role, game.catalogue.roles, true).role;
  const getWork = (standing: Standing): number => WORK_SHARE[getBaseRole(standing)] ?? 0;
  const teamWork = game.getStandings().reduce((sum, standing) => sum + getWork(standing), 0);
  const goal = seat.goal ?? (getWork(seat) && (peachesToWin(settings) * getWork(seat)) / teamWork);
  const dayLength = hasDusk ? nightfallOf({ home: world.home, settings }) : game.round;
  const isCarrier = settings.carrierLoad !== null && getBaseRole(seat) === Helper.role.id;
  const measuredRate = isCarrier
    ? CARRIER_RATE
    : MEASURED_RATES[hasDusk ? "withDusk" : "withoutDusk"][getBaseRole(seat)];
  const rate = measuredRate ?? goal / Math.max(1, dayLength);
  return rate > 0 ? Math.max(1, Math.round(rate * roundCount)) : undefined;
}
