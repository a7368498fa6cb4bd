import { isLastMinute, type NarratedEvent } from "@peaches/protocol";
import {
  formatPeachCount,
  nightfallOf,
  peachesToWin,
  pluralize,
  type Position,
  type SeatId,
  type View,
} from "@peaches/rules";

export interface TurningPoint {
  readonly round: number;
  readonly at: Position;
  readonly seat: SeatId;
  /** `text` is the event's log text, and `explanation` says why it mattered. */
  readonly text: string;
  readonly explanation: string;
}

type LocatedEvent = Extract<NarratedEvent, { at: Position }>;
type Deposit = Extract<NarratedEvent, { type: "deposited" }>;

type FinalView = Pick<View, "home" | "settings" | "round" | "tileAt">;

interface Candidate {
  readonly event: LocatedEvent;
  readonly explanation: string;
}

interface Setback extends Candidate {
  /** In peaches, so that lost time and a lost load can be compared. */
  readonly cost: number;
}

/** A setback that costs at least this fraction of the shortfall is reported as the cause of a loss. */
const SIGNIFICANT_SETBACK_FRACTION = 0.25;

/** For a win, the comeback or else the largest haul. For a loss, the main setback. */
export function findTurningPoint(
  events: readonly NarratedEvent[],
  finalView: FinalView,
  team: readonly SeatId[],
): TurningPoint | undefined {
  const locatedEvents = events.filter((event): event is LocatedEvent => "at" in event);
  const hasWon = finalView.home.stockpile >= peachesToWin(finalView.settings);
  const candidate =
    (hasWon ? findComeback(locatedEvents, finalView) : findLossCause(locatedEvents, finalView, team)) ??
    findLargestHaul(locatedEvents, finalView);
  if (!candidate) return undefined;
  const { round, at, text } = candidate.event;
  return { round, at, seat: getEventSeat(candidate.event), text, explanation: candidate.explanation };
}

function findComeback(locatedEvents: readonly LocatedEvent[], finalView: FinalView): Candidate | undefined {
  const deposit = filterDeposits(locatedEvents).findLast(
    ({ stockpile, count, round }) => stockpile - count < getExpectedStockpile(round, finalView),
  );
  // Every team starts behind, so catching up counts only in the second half of the game.
  if (!deposit || deposit.round < finalView.round / 2) return undefined;
  // Prefers the event that produced the load, a shaken tree or a Helper's pickup, to its deposit.
  const earlier = locatedEvents.filter(({ round }) => round < deposit.round);
  const source = earlier.findLast((event) => isSourceOrEarlierDeposit(event, deposit));
  const event = source && source.type !== "deposited" ? source : deposit;
  if (deposit.stockpile < peachesToWin(finalView.settings))
    return { event, explanation: "That load put the team ahead of the clock for good." };
  const isLate = isLastMinute(deposit.round, nightfallOf(finalView));
  return { event, explanation: isLate ? "That load won it, in the nick of time." : "That load won it." };
}

function isSourceOrEarlierDeposit(event: LocatedEvent, { player }: Deposit): boolean {
  if (event.type === "deposited") return event.player === player;
  if (event.type === "tookLoad") return event.other === player;
  return event.type === "shook" && [event.player, event.other].includes(player);
}

/** If no setback is significant, returns the last deposit at which the team was on pace. */
function findLossCause(
  locatedEvents: readonly LocatedEvent[],
  finalView: FinalView,
  team: readonly SeatId[],
): Candidate | undefined {
  const setback = findWorstSetback(locatedEvents, finalView, team);
  const shortfall = peachesToWin(finalView.settings) - finalView.home.stockpile;
  const event = filterDeposits(locatedEvents).findLast(
    ({ stockpile, round }) => stockpile >= getExpectedStockpile(round, finalView),
  );
  if (!event || (setback && setback.cost >= shortfall * SIGNIFICANT_SETBACK_FRACTION)) return setback;
  return { event, explanation: "After that, the team fell behind the clock for good." };
}

/** The stockpile that an even pace would reach by `round`. */
function getExpectedStockpile(round: number, finalView: FinalView): number {
  return (peachesToWin(finalView.settings) * round) / nightfallOf(finalView);
}

function findWorstSetback(
  locatedEvents: readonly LocatedEvent[],
  finalView: FinalView,
  team: readonly SeatId[],
): Setback | undefined {
  const peachesPerSeatRound = peachesToWin(finalView.settings) / finalView.round / team.length;
  const setbacks = locatedEvents.flatMap((event, index): Setback[] => {
    if (event.type === "stole" && event.count > 0)
      return [{ event, cost: event.count, explanation: "It was the team's worst loss." }];
    if (!team.includes(getEventSeat(event))) return [];
    if (event.type === "dropped" && event.spilled)
      return [{ event, cost: event.count, explanation: "It was the team's worst loss." }];
    if (event.type === "beckoned") {
      const cost = Number(finalView.tileAt(event.at)?.notes.aloft ?? 0);
      return [{ event, cost, explanation: `Nobody came, and ${formatPeachCount(cost)} stayed in the tree.` }];
    }
    if (event.type !== "lamed" && event.type !== "wentOut") return [];
    const recovery = locatedEvents.slice(index).find((later) => isRecoveryEvent(event.player, later));
    const rounds = (recovery?.round ?? finalView.round) - event.round;
    return [
      {
        event,
        cost: rounds * peachesPerSeatRound,
        explanation: `That lasted ${pluralize(rounds, "round")}, the team's worst setback.`,
      },
    ];
  });
  return setbacks.filter(({ cost }) => cost > 0).sort((a, b) => b.cost - a.cost)[0];
}

function isRecoveryEvent(player: string, event: LocatedEvent): boolean {
  if (event.type === "rescued") return event.caller === player;
  if (event.type === "mended") return event.other === player;
  return event.player === player && ["recovered", "woke", "retired"].includes(event.type);
}

/** A shaken tree or a Helper's pickup wins a tie with a deposit. */
function findLargestHaul(
  locatedEvents: readonly LocatedEvent[],
  { settings }: FinalView,
): Candidate | undefined {
  const hauls = [
    ...locatedEvents.filter((event) => event.type === "shook" || event.type === "tookLoad"),
    ...filterDeposits(locatedEvents),
  ];
  const [event] = hauls.sort((a, b) => b.count - a.count);
  if (!event) return undefined;
  const share = Math.min(100, Math.round((100 * event.count) / peachesToWin(settings)));
  return { event, explanation: `It was the largest haul of the game: ${share}% of what Home needed.` };
}

function filterDeposits(locatedEvents: readonly LocatedEvent[]): Deposit[] {
  return locatedEvents.filter((event) => event.type === "deposited");
}

function getEventSeat({ player, playerSeat }: LocatedEvent): SeatId {
  return playerSeat ?? player;
}
