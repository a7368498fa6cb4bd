import { LOBBY_VIEW_SNAPSHOT, type Thought, type ViewDriverState } from "@peaches/protocol";
import {
  createSeatViewpoint,
  type SeatId,
  TEAM_VIEWPOINT,
  type Viewpoint,
  WHOLE_VIEWPOINT,
  type WitnessedEvent,
} from "@peaches/rules";
import type { Match } from "./match";
import type { Person } from "../people/person";
import type { Seating } from "../people/seating";

export function hasWitnessed(
  { scope, seat }: Viewpoint,
  { witnesses, knownToTeam }: WitnessedEvent,
): boolean {
  if (scope === "seat") return witnesses === "everyone" || witnesses.includes(seat);
  return scope === "whole" || knownToTeam;
}

/** Another bot's thoughts reveal what it knows, so they are hidden once a person has played. */
function getSeatsWithVisibleThoughts(match: Match, { scope, seat }: Viewpoint): readonly SeatId[] {
  const { seats } = match.game.state;
  if (scope === "team") return seats.filter((other) => match.isOnTeam(other));
  return scope === "seat" && match.seatsHeld.size > 0 ? [seat] : seats;
}

/** Whether a turn of `actor` can change `getDriverState` without changing the viewpoint's own seat. */
export function affectsDriverState(match: Match, { seat }: Viewpoint, actor: SeatId): boolean {
  return seat === undefined || seat === actor || !match.inputs.has(seat);
}

export function getDriverState(match: Match, viewpoint: Viewpoint): ViewDriverState {
  const { seat } = viewpoint;
  const visibleSeats = getSeatsWithVisibleThoughts(match, viewpoint);
  const isVisible = (other: SeatId): boolean => visibleSeats.includes(other);
  let thoughts: Record<SeatId, Thought> | undefined;
  for (const thinker of visibleSeats) {
    const thought = match.thoughts.get(thinker);
    if (thought) (thoughts ??= {})[thinker] = thought;
  }
  // Most frames go to a viewer who sees only their own seat, so the bots' turn order is not computed.
  const { seats, moved } = visibleSeats.every((visibleSeat) => match.inputs.has(visibleSeat))
    ? LOBBY_VIEW_SNAPSHOT.turnOrder
    : match.runner.turnOrder;
  return {
    thoughts: thoughts ?? LOBBY_VIEW_SNAPSHOT.thoughts,
    turnOrder:
      seats.length > 0
        ? { seats: seats.filter(isVisible), moved: seats.slice(0, moved).filter(isVisible).length }
        : LOBBY_VIEW_SNAPSHOT.turnOrder,
    hasTurn: seat !== undefined && match.game.hasTurn(seat),
    lastSeq: (seat !== undefined && match.inputs.get(seat)?.lastSeq) || 0,
  };
}

/** The part of a room that determines who may see what. */
interface SpectatingContext {
  readonly match: Match | undefined;
  readonly seating: Seating;
  readonly restrictsSpectators: boolean;
}

export function canWatch({ match, seating, restrictsSpectators }: SpectatingContext, seat: SeatId): boolean {
  if (!match) return seating.seats.some(({ id }) => id === seat);
  return restrictsSpectators ? match.isOnTeam(seat) : match.game.state.seats.includes(seat);
}

export function getViewpoint({ seating, restrictsSpectators }: SpectatingContext, person: Person): Viewpoint {
  const seat = seating.getSeat(person)?.id ?? person.watching;
  if (seat !== undefined) return createSeatViewpoint(seat);
  return restrictsSpectators ? TEAM_VIEWPOINT : WHOLE_VIEWPOINT;
}
