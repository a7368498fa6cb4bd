import {
  hasWonByScore,
  listShares,
  type PersonId,
  type Results,
  type RoomSnapshot,
  type SeatShare,
} from "@peaches/protocol";
import { describeEnding, formatPeachCount, type Mode, peachesToWin, pluralize } from "@peaches/rules";
import { formatDuration, getRoleName, isolateBidi } from "../../format";
import { findOwnShare } from "./driver-shares";

interface OutcomeText {
  readonly title: string;
  readonly detail: string;
  readonly isSuccess: boolean;
  /** The team's stars. Present only in games with dusk. */
  readonly stars?: number;
}

interface OutcomeFormatter {
  describe(results: Results, own: SeatShare | undefined, snapshot: RoomSnapshot): OutcomeText;
  summarize(outcome: OutcomeText, roleLabel: string): string;
}

const SPECTATOR_LABEL = "Watched";

const OUTCOME_FORMATTERS: Readonly<Record<Mode, OutcomeFormatter>> = {
  peaches: {
    describe: describeHuntOutcome,
    summarize: ({ title, stars = 0 }, roleLabel) => `${roleLabel}: ${title} ${"★".repeat(stars)}`.trim(),
  },
  droppy: {
    describe: describeRaceOutcome,
    summarize: ({ detail }, roleLabel) =>
      `${roleLabel === SPECTATOR_LABEL ? "Watched Droppy" : "Droppy"}: ${detail}`,
  },
};

/** The game's outcome from the point of view of `me`, a player or a spectator. */
export function describeOutcome(
  results: Results,
  snapshot: RoomSnapshot,
  me: PersonId | undefined,
): OutcomeText {
  return OUTCOME_FORMATTERS[results.mode].describe(results, findOwnShare(me, results), snapshot);
}

/** One line for the list of recent games. */
export function summarizeOutcome(results: Results, snapshot: RoomSnapshot, me: PersonId | undefined): string {
  const own = findOwnShare(me, results);
  const roleLabel = own
    ? `${getRoleName(snapshot, own.seat.role)}, ${pluralize(own.share.score, "point")}`
    : SPECTATOR_LABEL;
  return OUTCOME_FORMATTERS[results.mode].summarize(describeOutcome(results, snapshot, me), roleLabel);
}

function describeHuntOutcome(
  results: Results,
  own: SeatShare | undefined,
  snapshot: RoomSnapshot,
): OutcomeText {
  const won = results.outcome === "won";
  const detail = describeHarvest(results, snapshot);
  if (own?.seat.goal === undefined)
    return { title: won ? "The team wins!" : "The team loses", detail, isSuccess: won, stars: results.stars };
  const isSuccess = hasWonByScore(own, results);
  return {
    title: isSuccess ? "You reached your goal!" : `You scored ${own.share.score} of ${own.seat.goal}`,
    detail: won ? `The team wins${isSuccess ? " too" : ""}. ${detail}` : detail,
    isSuccess,
  };
}

function describeHarvest(
  results: Results,
  { world, stockpile, choices, viewSnapshot }: RoomSnapshot,
): string {
  const needed = world ? peachesToWin(world.settings) : 0;
  const nightfall = viewSnapshot.view?.home.nightfall;
  if (results.outcome === "lost") {
    const reason = describeEnding(results, nightfall !== undefined);
    return `${reason} Home needed ${formatPeachCount(needed)}, and was ${needed - stockpile} short.`;
  }
  const timing =
    nightfall === undefined
      ? `after ${pluralize(results.rounds, "round")}`
      : `with ${formatDuration(nightfall - results.rounds, choices)} to spare before nightfall`;
  return `Home needed ${formatPeachCount(needed)}, and had them ${timing}.`;
}

/** Ranks the drivers' shares, so that nobody gets the rank of a bot that drove their seat. */
function describeRaceOutcome(results: Results, own: SeatShare | undefined): OutcomeText {
  const shares = listShares(results);
  const best = Math.max(...shares.map(({ share }) => share.score));
  const score = own?.share.score ?? best;
  const detail = `${score} of a possible ${results.perfect}`;
  if (results.seats.length === 1)
    return { title: score > 0 ? "Out of turns!" : "No luck this time", detail, isSuccess: score > 0 };
  const winners = shares.filter((each) => hasWonByScore(each, results));
  if (winners.length === 0) return { title: "Nobody wins", detail, isSuccess: false };
  const names = new Intl.ListFormat("en").format(winners.map(({ share }) => isolateBidi(share.name)));
  if (!own) return { title: `${names} ${winners.length > 1 ? "tie" : "wins"}!`, detail, isSuccess: true };
  if (score === best)
    return { title: winners.length > 1 ? "You tie for first!" : "You win!", detail, isSuccess: true };
  const rank = shares.filter(({ share }) => share.score > score).length + 1;
  return { title: `Place ${rank} of ${shares.length}`, detail, isSuccess: false };
}
