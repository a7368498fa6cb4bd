import type { ReactElement } from "react";
import { SeatBoard } from "../droppy/SeatBoard";
import { LatestTurn } from "./PlayerList";
import { listParticipants, type ViewerSource } from "./viewer-source";

/** Every board of a Droppy race, each with its bot's latest turn. */
export function RaceBoards({ source }: { readonly source: ViewerSource }): ReactElement {
  const { feed, snapshot } = source;
  return (
    <div className="race-boards boards">
      {listParticipants(snapshot).map((participant) => {
        const board = snapshot.viewSnapshot.race[participant.id];
        return (
          board && (
            <SeatBoard key={participant.id} feed={feed} snapshot={snapshot} seat={participant} board={board}>
              {source.renderSeatAction?.(participant.id)}
              <LatestTurn snapshot={snapshot} participant={participant} />
            </SeatBoard>
          )
        );
      })}
    </div>
  );
}
