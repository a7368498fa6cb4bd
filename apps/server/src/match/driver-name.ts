import type { SeatInfo } from "@peaches/protocol";
import { formatPlayerName, type GameEvent, type Identity } from "@peaches/rules";
import type { Seating } from "../people/seating";
import type { Match, Participant } from "./match";

interface EventContext {
  readonly event: GameEvent;
  /** The index of `event` in the match's events, or `Infinity` for a new event. */
  readonly eventIndex: number;
  /** The seat's current owner. */
  readonly owner: Participant | undefined;
}

/** The name by which the log refers to `seat` in one event: that of its driver at the time. */
export function getDriverName(
  match: Match,
  seat: Pick<Identity, "id" | "name">,
  { event, eventIndex, owner }: EventContext,
): string {
  const { driverHistory } = match;
  const interval = driverHistory.findInterval(seat.id, eventIndex);
  const driver = interval?.person === undefined ? undefined : match.getParticipant(interval.person);
  const name = driver?.name ?? formatPlayerName(seat);
  // The goal applies to the seat's score, which includes that of its earlier drivers.
  if (event.type === "reachedGoal" && driverHistory.hasEarlierScorer(seat.id, eventIndex))
    return `${name}'s seat`;
  // The map labels a covered seat with its owner's name.
  const isCovering = !driver && interval !== undefined && interval === driverHistory.findInterval(seat.id);
  return isCovering && owner ? formatCoveredName(name, owner.name) : name;
}

/** The seating for a replay. Unlike the room's, it names a covered seat after the bot that drives it. */
export function getRecordedSeating(seating: Seating): SeatInfo[] {
  return seating.info.map((seat, index) => {
    const owner = seating.getOwner(seat.id);
    const isCovered = owner !== undefined && (!owner.isPresent || owner.isCovered);
    const plan = seating.seats[index];
    return isCovered && plan
      ? { ...seat, name: formatCoveredName(formatPlayerName(plan), owner.name) }
      : seat;
  });
}

function formatCoveredName(botName: string, ownerName: string): string {
  return botName === ownerName ? botName : `${botName} (for ${ownerName})`;
}
