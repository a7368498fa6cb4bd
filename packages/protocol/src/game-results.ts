import {
  type Ending,
  type GameEvent,
  getStarCount,
  peachesToWin,
  type ReadonlyGame,
  type SeatId,
} from "@peaches/rules";
import { AWARD_DEFINITIONS, type AwardContext } from "./award-definitions";
import type { Award, CreditedDriver, Results } from "./server-messages";

const MAX_AWARDS = 3;

/** A seat, or one of its drivers, with the events that occurred under that driver. */
export interface AwardCandidate {
  readonly seat: SeatId;
  readonly events: readonly GameEvent[];
  readonly credited?: CreditedDriver;
}

/**
 * Gives each award to the candidate with the highest total, if it reaches `threshold`. Humans rank first,
 * then the rarest totals. Each candidate gets at most one.
 */
export function computeAwards(game: ReadonlyGame, candidates: readonly AwardCandidate[]): Award[] {
  const context = createAwardContext(game);
  const records = candidates
    .filter(({ seat }) => !hasLostAtDroppy(game, seat))
    .map((candidate) => ({
      ...candidate,
      events: candidate.events.filter((event) => getActingSeats(game, event).includes(candidate.seat)),
    }));
  const achievements = AWARD_DEFINITIONS.flatMap(({ title, count, threshold, detail }) => {
    const totals = records.map(({ events }) => events.reduce((sum, event) => sum + count(event, context), 0));
    const maxTotal = Math.max(...totals);
    const best = records[totals.indexOf(maxTotal)];
    return best && maxTotal >= threshold
      ? [{ best, title, detail: detail(maxTotal, context), rarity: maxTotal / threshold }]
      : [];
  });
  const isPerson = ({ credited }: AwardCandidate): number => Number(credited?.driver === "human");
  achievements.sort((a, b) => isPerson(b.best) - isPerson(a.best) || b.rarity - a.rarity);
  return achievements
    .filter((achievement) => achievements.find(({ best }) => best === achievement.best) === achievement)
    .slice(0, MAX_AWARDS)
    .map(({ best, title, detail }) => ({ title, seat: best.seat, detail, winner: best.credited }));
}

function createAwardContext({ state: { world } }: ReadonlyGame): AwardContext {
  return {
    peachesToWin: world ? peachesToWin(world.facts.settings) : Infinity,
    nightfall: world?.home.nightfall ?? Infinity,
  };
}

function hasLostAtDroppy(game: ReadonlyGame, seat: SeatId): boolean {
  return game.mode === "droppy" && game.getStandings().some(({ id, score }) => id === seat && score <= 0);
}

/** A `shook` event counts for both players. */
function getActingSeats(game: ReadonlyGame, event: GameEvent): (SeatId | undefined)[] {
  if (!("player" in event)) return "seat" in event ? [event.seat] : [];
  const players = event.type === "shook" ? [event.player, event.other] : [event.player];
  return players.map((id) => game.findSeat(id)?.id);
}

/** The results that depend on the game alone, before drivers are credited. */
export function computeGameResults(
  game: ReadonlyGame,
  seed: string,
  ending: Ending,
  events: readonly GameEvent[],
): Results {
  const seats = game.getStandings();
  const candidates = seats.map(({ id }) => ({ seat: id, events }));
  return {
    ...ending,
    mode: game.mode,
    seed,
    rounds: game.round,
    seats,
    awards: computeAwards(game, candidates),
    marks: [],
    perfect: game.perfectScore,
    stars: computeResultStars(game, ending),
  };
}

function computeResultStars(
  { state: { world }, round }: ReadonlyGame,
  { outcome }: Ending,
): number | undefined {
  if (!world || world.facts.settings.duskRounds === null) return undefined;
  return outcome === "won" ? getStarCount({ home: world.home, settings: world.facts.settings, round }) : 0;
}
