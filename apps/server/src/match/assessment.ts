import type { Assessment, Grade } from "@peaches/protocol";
import { computePar, createTeamMember, type ReadonlyGame, type Standing } from "@peaches/rules";
import { chooseAdvice } from "./advice";
import type { Contribution } from "./driver-history";

/** The minimum ratio of score to par for each grade above D. */
const GRADE_THRESHOLDS = [
  ["A", 1.15],
  ["B", 0.85],
  ["C", 0.5],
] as const;
/** A share shorter than this fraction of the game has no grade, because points arrive a load at a time. */
const MIN_GRADED_FRACTION = 0.2;

export function getGrade(score: number, par: number): Grade {
  return GRADE_THRESHOLDS.find(([, ratio]) => score >= par * ratio)?.[0] ?? "D";
}

/** Undefined for a bot's contribution, and in a Droppy race. */
export function assessContribution(
  game: ReadonlyGame,
  { seat, share, events, hasMoved }: Contribution,
): Assessment | undefined {
  const { world } = game.state;
  const standing = game.getStandings().find(({ id }) => id === seat);
  if (!world || !standing || share.driver !== "human" || share.person === undefined) return undefined;
  const par = computePar(game, standing, share.rounds);
  const isGraded = par !== undefined && share.rounds >= game.round * MIN_GRADED_FRACTION;
  const getBaseRole = ({ role }: Standing): string => createTeamMember(role, game.catalogue.roles, true).role;
  const places = world.getMap({ scope: "whole" }).places();
  const advice = chooseAdvice({
    role: getBaseRole(standing),
    otherRoles: game
      .getStandings()
      .filter(({ id }) => id !== seat)
      .map(getBaseRole),
    hasGreatTree: places.some(({ tile }) => tile.notes.aloft !== undefined),
    settings: world.facts.settings,
    events,
    hasMoved,
    isOwn: (player) => game.findSeat(player)?.id === seat,
  });
  return {
    person: share.person,
    seat,
    par,
    grade: isGraded ? getGrade(share.score, par) : undefined,
    advice,
  };
}
