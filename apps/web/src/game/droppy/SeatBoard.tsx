import type { RoomSnapshot, SeatInfo } from "@peaches/protocol";
import type { DroppyView } from "@peaches/rules";
import type { ReactElement, ReactNode } from "react";
import type { Feed } from "../../feed";
import { DroppyBoard } from "./DroppyBoard";
import { useLastCatch } from "./use-last-catch";

interface SeatBoardProps {
  readonly feed: Feed;
  readonly snapshot: RoomSnapshot;
  readonly seat: Pick<SeatInfo, "id" | "name" | "colour">;
  readonly board: DroppyView;
  readonly children?: ReactNode;
}

/** Another seat's board, captioned with its name. */
export function SeatBoard({ feed, snapshot, seat, board, children }: SeatBoardProps): ReactElement {
  const lastCatch = useLastCatch(feed, seat.id, board);
  return (
    <figure className="seat-board">
      <DroppyBoard
        isCompact
        label={`${seat.name}'s board`}
        view={board}
        colour={seat.colour}
        roundMs={snapshot.choices.roundMs / snapshot.speed}
        lastCatch={lastCatch}
        isPaused={snapshot.hold !== "none" || snapshot.phase !== "playing"}
      />
      <figcaption>
        <b>
          <bdi>{seat.name}</bdi>
        </b>
        {children}
      </figcaption>
    </figure>
  );
}
