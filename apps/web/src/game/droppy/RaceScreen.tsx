import type { SeatInfo } from "@peaches/protocol";
import type { DroppyView } from "@peaches/rules";
import type { ReactElement } from "react";
import { KeyButton } from "../input/Key";
import { TouchPad } from "../input/TouchPad";
import { useMovementKeys } from "../input/use-keyboard";
import { useInputController } from "../../room/use-input-controller";
import { PauseCard } from "../../room/components/PauseCard";
import { useRoom } from "../../room/room-context";
import { RoomBar } from "../../room/components/RoomBar";
import { playEventSounds } from "../../sound/play-sounds";
import { droppyBest } from "../../storage/preferences";
import { Icon } from "../../ui/Icon";
import { useTouchScreen } from "../../ui/use-media-query";
import { useSignal, useStore } from "../../ui/use-store";
import { DroppyLegend } from "./DroppyLegend";
import { OwnBoard } from "./OwnBoard";
import { SeatBoard } from "./SeatBoard";
import "./RaceScreen.css";

/** The Droppy race screen: the local player's board, and any rivals' boards. */
export function RaceScreen({
  seat,
  board,
}: {
  readonly seat: SeatInfo;
  readonly board: DroppyView;
}): ReactElement {
  const { connection, snapshot } = useRoom();
  const input = useInputController();
  const { controller } = input;
  const bestScore = useStore(droppyBest);
  const hasTouch = useTouchScreen();
  const rivals = snapshot.seats.filter(({ id }) => id !== seat.id);
  useMovementKeys(controller);
  useSignal(connection.feed.events, (events) => playEventSounds(events, { seat: seat.id }));

  return (
    <div className="race meadow" data-rivals={rivals.length > 0}>
      <header>
        <h1>Droppy</h1>
        <b className="card">
          <Icon name="trophy" /> Best {bestScore}
        </b>
      </header>
      <RoomBar />
      <div className="race-own">
        <OwnBoard board={board} colour={seat.colour} input={input} />
        <PauseCard>
          <p>Step left and right to catch prizes and food. Dodge the spiky things.</p>
        </PauseCard>
        {board.turnsLeft === 0 && snapshot.phase === "playing" && (
          <p className="hold-card card" role="status">
            Out of turns! The others are still catching.
          </p>
        )}
      </div>
      {rivals.length > 0 && (
        <div className="race-rivals boards">
          {rivals.map((rival) => {
            const rivalBoard = snapshot.viewSnapshot.race[rival.id];
            return (
              rivalBoard && (
                <SeatBoard
                  key={rival.id}
                  feed={connection.feed}
                  snapshot={snapshot}
                  seat={rival}
                  board={rivalBoard}
                />
              )
            );
          })}
        </div>
      )}
      <footer className="row">
        <DroppyLegend />
        {snapshot.choices.pace === "turns" && (
          <KeyButton command="act" onClick={() => controller.act({ type: "wait" })}>
            Stay
          </KeyButton>
        )}
      </footer>
      {hasTouch && <TouchPad movement={controller} isHorizontalOnly />}
    </div>
  );
}
