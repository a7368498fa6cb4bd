import type { ReactElement } from "react";
import { NameField } from "../../ui/NameField";
import { useRoom } from "../room-context";

/** This person's name, which must be unique in the room. */
export function RoomNameField(): ReactElement {
  const { connection, snapshot, me } = useRoom();
  return (
    <NameField
      assignedName={me?.name}
      takenNames={snapshot.people.filter((person) => person !== me).map(({ name }) => name)}
      onChange={(name) => connection.send("rename", { name })}
    />
  );
}
