import {
  type AdvantageFlags,
  computeAwards,
  computeGameResults,
  hasWonByScore,
  type Results,
  type SeatResult,
} from "@peaches/protocol";
import type { Ending, Standing } from "@peaches/rules";
import { assessContribution } from "./assessment";
import type { Contribution } from "./driver-history";
import type { Match } from "./match";
import type { Roster } from "../people/roster";

/** Computes a game's results, and adds each person's contribution to their totals. */
export function finishGame(match: Match, ending: Ending, people: Roster): Results {
  const events = match.events.slice().map(({ event }) => event);
  const baseResults = computeGameResults(match.game, match.seed, ending, []);
  const contributions = baseResults.seats.flatMap((seat) =>
    match.driverHistory.getContributions(seat, events, (id) => match.getParticipant(id)),
  );
  const seats = baseResults.seats.map((standing) => createSeatResult(standing, contributions));
  // Excludes people who never moved, because a stationary basket also catches prizes.
  const contestants = contributions.filter(
    ({ credited, hasMoved }) => hasMoved || credited.person === undefined,
  );
  const results = {
    ...baseResults,
    seats,
    awards: computeAwards(match.game, contestants),
    marks: getMarks(match),
    assessments:
      match.game.state.world && contributions.flatMap((each) => assessContribution(match.game, each) ?? []),
  };

  for (const { id, totals } of people.all) {
    const own = contributions.filter(
      ({ credited, countsForPerson }) => countsForPerson && credited.person === id,
    );
    if (own.length === 0) continue;
    totals.games++;
    for (const { share } of own) totals.total += share.score;
    if (own.some((contribution) => hasWon(contribution, results))) totals.wins++;
  }
  return results;
}

function createSeatResult(standing: Standing, contributions: readonly Contribution[]): SeatResult {
  const shares = contributions.filter(({ seat }) => seat === standing.id).map(({ share }) => share);
  const [longest] = shares.toSorted((a, b) => b.rounds - a.rounds);
  if (!longest || shares.every(({ person }) => person === undefined)) return standing;
  return { ...standing, name: longest.name, person: longest.person, shares };
}

function getMarks({ seatsHeld, sawWholeWorld, returnedRivals }: Match): AdvantageFlags[] {
  return [...seatsHeld]
    .map(([person, seats]) => ({
      person: person.id,
      name: person.name,
      sawWholeWorld: sawWholeWorld.has(person.id),
      changedSeats: seats.size > 1 || returnedRivals.has(person.id),
    }))
    .filter((mark) => mark.sawWholeWorld || mark.changedSeats);
}

/** A team win is shared by all who took part. A win by score needs the driver's own share. */
function hasWon({ seat: id, share, hasMoved }: Contribution, results: Results): boolean {
  const seat = results.seats.find((each) => each.id === id);
  if (!seat) return false;
  if (results.mode === "droppy" || seat.goal !== undefined) return hasWonByScore({ seat, share }, results);
  return results.outcome === "won" && (hasMoved || share.rounds * 2 >= results.rounds);
}
