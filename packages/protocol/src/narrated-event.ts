import { type GameEvent, type Identity, narrateEvent, type PlayerId, type Settings } from "@peaches/rules";
import type { NarratedEvent } from "./server-messages";

/**
 * Adds the log text to `event`, naming each player after its seat. Only a Helper's id differs from its
 * seat's.
 */
export function createNarratedEvent<Seat extends Pick<Identity, "id">>(
  event: GameEvent,
  settings: Settings | undefined,
  findSeat: (player: PlayerId) => Seat | undefined,
  getSeatName: (seat: Seat) => string,
): NarratedEvent {
  const getPlayerName = (id: PlayerId): string => {
    const seat = findSeat(id);
    return seat ? getSeatName(seat) : id;
  };
  const text = narrateEvent(event, getPlayerName, settings);
  if (!("player" in event)) return { ...event, text };
  const playerSeat = findSeat(event.player)?.id ?? event.player;
  return playerSeat === event.player ? { ...event, text } : { ...event, playerSeat, text };
}
