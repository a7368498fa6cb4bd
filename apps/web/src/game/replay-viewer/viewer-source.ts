import type { ChartSample, RoomSnapshot } from "@peaches/protocol";
import type { Identity, PlayerView, SeatId } from "@peaches/rules";
import type { ReactNode } from "react";
import type { Feed } from "../../feed";

/** The viewer's data source: a live room or a replay. */
export interface ViewerSource {
  readonly feed: Feed;
  readonly snapshot: RoomSnapshot;
  /** If undefined, the Charts tab is hidden. */
  readonly samples?: readonly ChartSample[];
  /**
   * Called when the charts are shown or hidden, so that a room is polled for samples only while they are
   * visible.
   */
  onChartsVisibleChange?(isVisible: boolean): void;
  canViewAs(seat: SeatId): boolean;
  /** Switches to the viewpoint of `seat`, or to the default viewpoint if it is undefined. */
  setViewpoint(seat: SeatId | undefined): void;
  /** Renders an extra control for `seat`, such as the take-over button. */
  renderSeatAction?(seat: SeatId): ReactNode;
}

export interface GameParticipant extends Identity {
  readonly role: string;
  readonly isBot: boolean;
  /** Undefined if the seat has no player in the world, or none visible from this viewpoint. */
  readonly player: PlayerView | undefined;
}

/** Lists every seat, then the extra Helpers, which have no permanent seat. */
export function listParticipants({ seats, viewSnapshot }: RoomSnapshot): GameParticipant[] {
  const players = viewSnapshot.view?.players.filter(({ status }) => status !== "retired") ?? [];
  const extraHelpers = players.filter(({ seat }) => !seats.some(({ id }) => id === seat));
  return [
    ...seats.map((seat) => ({
      ...seat,
      isBot: seat.driver === "bot",
      player: players.find((player) => player.seat === seat.id),
    })),
    ...extraHelpers.map((player) => ({ ...player, id: player.seat, isBot: true, player })),
  ];
}
