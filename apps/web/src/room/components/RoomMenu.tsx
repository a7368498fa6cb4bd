import { type ReactElement, useState } from "react";
import { KeyList } from "../../game/input/KeyList";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { AssistSwitch } from "./AssistSwitch";
import { ClassNotices } from "./ClassNotices";
import { FreeSeats } from "./FreeSeats";
import { RoomSettings } from "./RoomSettings";
import { Invite } from "./Invite";
import { PeopleList } from "./PeopleList";
import { findRole } from "../../format";
import { useRoom } from "../room-context";
import { LeaveButton, RulesLink, WorkshopLink } from "./RoomLinks";
import { RoomNameField } from "./RoomNameField";
import { useIsPractice } from "../use-daily";

export function RoomMenu({ onClose }: { onClose(): void }): ReactElement {
  const { connection, snapshot, mySeat, isHost } = useRoom();
  const isPaused = snapshot.hold === "paused";
  const canControlGame = isHost && snapshot.phase === "playing";
  // A daily game has one player and fixed settings.
  const isDaily = snapshot.daily !== undefined;
  // A project determines its room's people, names and classes.
  const isOrdinary = !isDaily && !snapshot.project;
  const canPause = !isDaily || snapshot.choices.mode !== "droppy";
  const [isEnding, setEnding] = useState(false);
  const withClose = (action: () => void) => (): void => {
    action();
    onClose();
  };
  return (
    <Dialog title="Menu" onClose={onClose}>
      <div className="row">
        {canControlGame && canPause && (
          <Button
            icon={isPaused ? "play" : "pause"}
            onClick={withClose(() => connection.send("pause", { paused: !isPaused }))}
          >
            {isPaused ? "Resume" : "Pause"}
          </Button>
        )}
        {mySeat && !isDaily && (
          <Button icon="robot" onClick={withClose(() => connection.send("stand", undefined))}>
            Hand my seat to {findRole(snapshot, mySeat.role)?.hasOwnLogic ? "its play()" : "a bot"}
          </Button>
        )}
        {canControlGame && (
          <Button icon="home" aria-expanded={isEnding} onClick={() => setEnding(true)}>
            End the game
          </Button>
        )}
        {isOrdinary && <WorkshopLink />}
        <RulesLink />
        <LeaveButton />
      </div>
      {canControlGame && isEnding && <EndGameConfirmation onCancel={() => setEnding(false)} />}
      {mySeat && <AssistSwitch />}
      {!isDaily && <FreeSeats onSit={onClose} />}
      {isOrdinary && <Invite />}
      {snapshot.project ? <ClassNotices notices={snapshot.project.notices} /> : <RoomNameField />}
      {isOrdinary && <PeopleList />}
      {isHost && isOrdinary && <RoomSettings />}
      {mySeat && snapshot.world && <KeyList />}
    </Dialog>
  );
}

/** Requires confirmation, because ending the game discards its results and replay for everyone. */
function EndGameConfirmation({ onCancel }: { onCancel(): void }): ReactElement {
  const { connection, snapshot } = useRoom();
  return (
    <div className="row" role="alert">
      <Button tone="alarm" onClick={() => connection.send("lobby", undefined)}>
        {snapshot.daily ? <DailyEndLabel day={snapshot.daily} /> : "Really end it, with no results?"}
      </Button>
      <Button onClick={onCancel}>Keep playing</Button>
    </div>
  );
}

function DailyEndLabel({ day }: { readonly day: string }): string {
  return useIsPractice(day)
    ? "Really end this practice?"
    : "Really give up this try, with no score for its day?";
}
