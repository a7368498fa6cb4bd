import type { PlayerEvent } from "../events";
import type { PlayerId } from "../identity";
import type { Location } from "../model/location";
import type { Player } from "../model/player";
import type { Seat } from "./seat";
import { isInSight } from "./sight";
import type { GameWorld } from "./game-world";
import { getPerception, getSeat, isInWorld } from "./player-record";

type EventType = PlayerEvent["type"];

/** Witnessed only by the participants. */
const PRIVATE_EVENTS: ReadonlySet<EventType> = new Set([
  "discovered",
  "sensed",
  "offered",
  "rested",
  "asked",
  "replied",
  "turnedAway",
]);

/** Witnessed by the whole team at any distance, if the actor is a team member. */
const TEAM_EVENTS: ReadonlySet<EventType> = new Set([
  "deposited",
  "reported",
  "called",
  "dispatched",
  "rescued",
  "recalled",
  "retired",
  "wentOut",
  "woke",
  "lamed",
  "mended",
  "recovered",
  "tookLoad",
  "planked",
  "charted",
  "beckoned",
  "shook",
]);

/**
 * Returns the seats that witness `event`: participants, observers in sight and, for team events, the team.
 */
export function getWitnesses(
  world: GameWorld,
  actor: Player,
  event: PlayerEvent,
  location: Location,
): Seat[] {
  // A step is private, since an observer may see only one of its two cells.
  const { type } = event;
  if (type === "moved") return isInWorld(actor) ? [getSeat(actor)] : [];
  const partner = getPartner(event);
  const isTeamEvent = actor.isOnTeam && TEAM_EVENTS.has(type);
  const canBeWatched = !PRIVATE_EVENTS.has(type) && actor.location === location;
  const isHiding = world.hooks.isHidden.some((plugin) => plugin.isHidden(actor));
  const { at } = location;
  return world.seats.inPlay.filter((seat) => {
    const { player, isOnTeam } = seat;
    if (player === actor || (partner !== undefined && player?.id === partner)) return true;
    if (isTeamEvent && isOnTeam) return true;
    return (
      canBeWatched &&
      isInSight(seat.at, at) &&
      !(isHiding && player?.location !== location) &&
      player !== undefined &&
      getPerception(player).canWatch(location)
    );
  });
}

function getPartner(event: PlayerEvent): PlayerId | undefined {
  if ("buyer" in event) return event.buyer;
  if ("victim" in event) return event.victim;
  if ("thief" in event) return event.thief;
  if ("other" in event) return event.other;
  return undefined;
}
