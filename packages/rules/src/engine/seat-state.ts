import type { SeatId } from "../identity";
import { FULL_HEALTH, getCapacity } from "../model/health";
import { EMPTY_HISTOGRAM } from "../model/pile";
import type { Player } from "../model/player";
import type { SeatState } from "../state/game-state";
import { isSameRecord, reuseList, reuseRecord } from "../state/reuse";
import type { Sighting } from "../player-details";
import { samePosition } from "../position";
import type { Self } from "../player-fields";
import { NO_COOLDOWNS } from "./dealings";
import type { Seat } from "./seat";
import { isInSight } from "./sight";
import type { GameWorld } from "./game-world";
import type { Mutable } from "./plugin";

/**
 * Computes the current state of `seat`, from which views, rooms and replays are derived. Each field of the state and
 * of its `you` that equals that of `previous` is the same object.
 */
export function getSeatState(world: GameWorld, seat: Seat, previous?: SeatState): SeatState {
  const { isOnTeam, player } = seat;
  const { seats } = world;
  return {
    role: seat.role.id,
    isOnTeam,
    you: getSelf(world, seat, previous?.you),
    sees: reuseList(previous?.sees, findVisibleSeats(world, seat)),
    follows: reuseList(previous?.follows, isOnTeam ? seats.teamIds : player ? [seat.id] : []),
    droppy: seat.sideGame.view,
  };
}

function findVisibleSeats({ seats }: GameWorld, viewer: Seat): SeatId[] {
  const { at, sightRange } = viewer;
  const canSee = viewer.isActive || viewer.player === undefined;
  const visibleIds: SeatId[] = [];
  for (const seat of seats.withPlayers) {
    const isVisible =
      seat === viewer ||
      (canSee && isInSight(at, seat.at, sightRange) && !viewer.isConcealed(seat.player as Player, seat.at));
    if (isVisible) visibleIds.push(seat.id);
  }
  return visibleIds;
}

function getSelf(world: GameWorld, seat: Seat, previous: Self | undefined): Self {
  const { player, playerState: state, record, stance } = seat;
  const self: Mutable<Self> = {
    id: state?.id ?? seat.id,
    name: seat.name,
    colour: seat.colour,
    payBears: stance.payBears,
    buyAdvice: stance.buyAdvice,
    score: seat.score,
    notes: reuseRecord(previous?.notes, seat.notes),
    at: seat.at,
    status: player ? (seat.isActive ? "active" : "out") : "standby",
    health: player?.health ?? FULL_HEALTH,
    peaches: state?.pile.count ?? 0,
    ripeness: state?.pile.countByRipeness() ?? EMPTY_HISTOGRAM,
    capacity: player ? getCapacity(player) : Infinity,
    wakesAt: undefined,
    offers: reuseList(
      previous?.offers,
      player && record?.dealings.mayHaveOffers ? world.sales.getOfferViews(player) : [],
      isSameRecord,
    ),
    cooldowns: reuseRecord(previous?.cooldowns, record?.dealings.cooldowns ?? NO_COOLDOWNS),
    lastSeen: reuseList(previous?.lastSeen, record?.perception.lastSeen ?? [], isSameSighting),
  };
  for (const plugin of world.hooks.extendSelfView) plugin.extendSelfView(self, player, previous);
  return self;
}

function isSameSighting(first: Sighting, second: Sighting): boolean {
  return first.player === second.player && first.round === second.round && samePosition(first.at, second.at);
}
