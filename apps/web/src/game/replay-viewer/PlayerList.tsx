import type { RoomSnapshot } from "@peaches/protocol";
import type { SeatId } from "@peaches/rules";
import type { ReactElement } from "react";
import { Icon } from "../../ui/Icon";
import { PeachPicture, Portrait } from "../../ui/Pictures";
import { findRole, getRoleName } from "../../format";
import { type GameParticipant, listParticipants } from "./viewer-source";

interface PlayerListProps {
  readonly snapshot: RoomSnapshot;
  readonly selectedSeat: SeatId | undefined;
  onSelect(seat: SeatId | undefined): void;
}

/** Lists every participant, with each bot's latest action and its reason. */
export function PlayerList({ snapshot, selectedSeat, onSelect }: PlayerListProps): ReactElement {
  return (
    <ul className="player-list" aria-label="Players">
      {listParticipants(snapshot).map((participant) => {
        const { id, name, role, colour, player } = participant;
        const carried = (player?.peaches ?? 0) + (player?.load ?? 0);
        return (
          <li key={id}>
            <button
              type="button"
              aria-pressed={id === selectedSeat}
              onClick={() => onSelect(id === selectedSeat ? undefined : id)}
            >
              <Portrait role={role} colour={colour} />
              <span className="player-list-name">
                <b>
                  <bdi>{name}</bdi>
                </b>{" "}
                {!name.startsWith(getRoleName(snapshot, role)) && (
                  <small>{getRoleName(snapshot, role)}</small>
                )}
                {participant.isBot && findRole(snapshot, role)?.hasOwnLogic && (
                  <small title="Its class’s own play() drives it"> play()</small>
                )}
              </span>
              <span className="player-list-stats">
                {player?.lame && <Icon name="lame" label="Limping" />}
                {player?.health !== undefined && (
                  <>
                    <Icon name="heart" label="Health" />
                    {player.health}
                  </>
                )}
                {carried > 0 && (
                  <>
                    <PeachPicture label="Peaches" />
                    {carried}
                  </>
                )}
              </span>
              <LatestTurn snapshot={snapshot} participant={participant} />
            </button>
          </li>
        );
      })}
    </ul>
  );
}

export function LatestTurn({
  snapshot,
  participant,
}: {
  readonly snapshot: RoomSnapshot;
  readonly participant: GameParticipant;
}): ReactElement {
  const thought = snapshot.viewSnapshot.thoughts[participant.id];
  return (
    <span className="latest-turn" data-testid={thought && "reason"}>
      {thought ? (
        <>
          {thought.reason} <i>→ {thought.action}</i>
        </>
      ) : participant.isBot ? (
        snapshot.round > 0 && "Its plans are hidden while people play"
      ) : (
        "Played by a person"
      )}
    </span>
  );
}

/** Shows the round's turn order and the next seat to move. */
export function TurnOrderBar({ snapshot }: { readonly snapshot: RoomSnapshot }): ReactElement {
  const { seats, moved } = snapshot.viewSnapshot.turnOrder;
  const allParticipants = listParticipants(snapshot);
  const participants = seats.flatMap((seat) => allParticipants.find(({ id }) => id === seat) ?? []);
  const next = participants.find(({ id }) => id === seats[moved]);
  return (
    <div className="turn-order">
      <p>
        <b data-testid="round">Round {snapshot.round + (snapshot.phase === "ended" ? 0 : 1)}</b>
        {next && (
          <small>
            Next: <bdi>{next.name}</bdi>
          </small>
        )}
      </p>
      <ol aria-label="Turn order">
        {participants.map((participant, index) => (
          <li
            key={participant.id}
            aria-current={participant === next}
            data-moved={index < moved}
            title={participant.name}
          >
            <Portrait role={participant.role} colour={participant.colour} />
            <span className="visually-hidden">{participant.name}</span>
          </li>
        ))}
      </ol>
    </div>
  );
}
