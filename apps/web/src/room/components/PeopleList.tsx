import type { PersonInfo } from "@peaches/protocol";
import { type ReactElement, useState } from "react";
import { Button, IconButton } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { useStore } from "../../ui/use-store";
import { getRoleName } from "../../format";
import { useRoom } from "../room-context";
import { WorkshopLink } from "./RoomLinks";

interface Removal {
  readonly person: PersonInfo;
  readonly rowIndex: number;
}

export function PeopleList(): ReactElement {
  const { connection, snapshot } = useRoom();
  const [removal, setRemoval] = useState<Removal>();
  const statuses = useStore(connection.removals.statuses);

  function removePerson(person: PersonInfo, rowIndex: number): void {
    connection.removals.requestRemoval(person.id);
    setRemoval({ person, rowIndex });
  }

  const rows = snapshot.people.map((person, rowIndex) => (
    <PersonRow
      key={person.id}
      person={person}
      isPending={statuses.get(person.id) === "pending"}
      onRemove={() => removePerson(person, rowIndex)}
    />
  ));
  // The notice keeps the removed row's position, so that no other person's button moves under the pointer.
  const isRemoved =
    removal &&
    statuses.get(removal.person.id) === "banned" &&
    snapshot.people.every(({ id }) => id !== removal.person.id);
  if (isRemoved)
    rows.splice(removal.rowIndex, 0, <RemovedPersonRow key="removed" name={removal.person.name} />);
  return (
    <ul className="people" aria-label="People in the room">
      {rows}
    </ul>
  );
}

interface PersonRowProps {
  readonly person: PersonInfo;
  /** True while the room has not confirmed their removal. */
  readonly isPending: boolean;
  onRemove(): void;
}

function PersonRow({ person, isPending, onRemove }: PersonRowProps): ReactElement {
  const { snapshot, me, isHost } = useRoom();
  const { id, name, seat, sessionId, ready, precedesHost } = person;
  const role = snapshot.seats.find((item) => item.id === seat)?.role;
  return (
    <li>
      <Icon {...(id === snapshot.host ? { name: "crown", label: "Host" } : { name: "person" })} />
      <span>
        <bdi>{name}</bdi>{" "}
        <small>
          {id === me?.id && "(you) "}
          {role ? getRoleName(snapshot, role) : "watching"}
          {!sessionId && ", away"}
          {ready && ", ready"}
          {precedesHost && ", host when back"}
          {isPending && ", being removed…"}
        </small>
      </span>
      {id === me?.id && snapshot.phase === "lobby" && <WorkshopLink className="small" />}
      {isHost && precedesHost && seat && (
        <Button ignoresDoubleClick className="small" onClick={onRemove}>
          Free the seat
        </Button>
      )}
      {isHost && id !== me?.id && !precedesHost && (
        <IconButton
          ignoresDoubleClick
          icon="close"
          className="small"
          label={`Remove ${name}`}
          onClick={onRemove}
        />
      )}
    </li>
  );
}

function RemovedPersonRow({ name }: { readonly name: string }): ReactElement {
  const { connection, snapshot } = useRoom();
  const { locked } = snapshot.choices;
  return (
    <li className="removed">
      <small role="status">
        <bdi>{name}</bdi> was removed
        {locked ? ", and the room is locked." : ", but could come back in another browser."}
      </small>
      {!locked && (
        <Button className="small" onClick={() => connection.send("configure", { locked: true })}>
          Lock the room
        </Button>
      )}
    </li>
  );
}
