import type { RoomSnapshot } from "@peaches/protocol";
import {
  Clue,
  getTotalCrop,
  hasClue,
  PeachGrove,
  type Position,
  type SeatId,
  type View,
} from "@peaches/rules";
import type { Playback } from "./playback";
import { buildTrails, type SeatTrails } from "./trails";
import { findTurningPoint, type TurningPoint } from "./turning-point";

export interface MissedGrove {
  readonly at: Position;
  readonly peaches: number;
  /** Whether any team member saw it. */
  readonly wasSeen: boolean;
}

/** The post-game analysis of a game of Peaches. */
export interface Review {
  /** The world at the end, with no fog. */
  readonly view: View;
  readonly trails: SeatTrails;
  readonly missed: readonly MissedGrove[];
  readonly turningPoint: TurningPoint | undefined;
}

/** Returns undefined for Droppy. */
export function createReview(playback: Playback): Review | undefined {
  const finalSnapshot = playback.getSnapshotAt(playback.length);
  const { view } = finalSnapshot.viewSnapshot;
  if (!view) return undefined;
  const events = playback.getEventsBetween(0, playback.length);
  const teamViews = getTeamSeats(finalSnapshot).flatMap(
    (seat) => playback.getSnapshotAt(playback.length, seat).viewSnapshot.view ?? [],
  );
  const missed = view
    .places()
    .filter(({ tile }) => tile.kind === PeachGrove.kind.id)
    .map(({ at, tile }) => ({
      at,
      peaches: getTotalCrop(tile),
      wasSeen: teamViews.some((known) => hasClue(known, at, Clue.Seen) || known.tileAt(at)),
    }))
    .filter(({ peaches }) => peaches > 0);
  return {
    view,
    trails: buildTrails(playback.getFootsteps()),
    missed,
    turningPoint: findTurningPoint(events, view, getTeamSeats(finalSnapshot)),
  };
}

function getTeamSeats({ seats, catalogue }: RoomSnapshot): SeatId[] {
  const isOnTeam = (role: string): boolean => catalogue.roles.find(({ id }) => id === role)?.side === "team";
  return seats.filter(({ role }) => isOnTeam(role)).map(({ id }) => id);
}
