import type { Colour, DroppyView } from "@peaches/rules";
import type { ReactElement } from "react";
import type { InputState } from "../../room/use-input-controller";
import { useRoom } from "../../room/room-context";
import { useIsBeginner } from "../../ui/use-is-beginner";
import { useStore } from "../../ui/use-store";
import { DroppyBoard } from "./DroppyBoard";
import { useLastCatch } from "./use-last-catch";

interface OwnBoardProps {
  readonly board: DroppyView;
  readonly colour: Colour;
  readonly input: InputState;
}

/** The local player's board, in a race or a side game. */
export function OwnBoard({ board, colour, input: { controller, at } }: OwnBoardProps): ReactElement {
  const { connection, snapshot } = useRoom();
  const lastCatch = useLastCatch(connection.feed, snapshot.viewSnapshot.seat, board);
  const isConnected = useStore(connection.status) === "open";
  const isBeginner = useIsBeginner();
  // A daily game is ranked, so its items are hidden whenever a player could study them at rest.
  const hidesItems = snapshot.daily !== undefined && (snapshot.hold === "paused" || !isConnected);
  return (
    <DroppyBoard
      key={String(hidesItems)}
      label="Your Droppy board"
      view={hidesItems ? { ...board, board: board.board.map((row) => row.map(() => null)) } : board}
      colour={colour}
      column={at[1]}
      roundMs={snapshot.choices.roundMs}
      lastCatch={lastCatch}
      purse={isBeginner ? undefined : snapshot.viewSnapshot.view?.home.purse}
      isPaused={snapshot.hold !== "none" || snapshot.phase !== "playing"}
      isReadAloud={snapshot.choices.pace === "turns" && !snapshot.world}
      onColumnSelect={(column) => controller.walkTo([0, column])}
    />
  );
}
