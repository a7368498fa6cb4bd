import type { Role } from "@peaches/rules";
import type { ReactElement } from "react";
import { useRoom } from "../../room/room-context";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { Portrait } from "../../ui/Pictures";

export function RoleCard({ role }: { readonly role: Role }): ReactElement {
  const { connection, snapshot, mySeat } = useRoom();
  const seats = snapshot.seats.filter((seat) => seat.role === role.id);
  const isOwnRole = mySeat?.role === role.id;
  const freeSeat = seats.find(({ owner }) => owner === undefined);
  const unavailableLabel = seats.length === 0 ? "No seat" : "Taken";
  const colour = (isOwnRole ? mySeat : (freeSeat ?? seats[0]))?.colour ?? role.colour;

  return (
    <li className="role-card card" data-mine={isOwnRole}>
      <Portrait role={role.id} colour={colour} />
      <h2>
        {role.name} <small data-side={role.side}>{role.side === "team" ? "Team" : "Rival"}</small>
      </h2>
      <p>{role.help}</p>
      <ul className="role-seats" aria-label={`${role.name} seats`}>
        {seats.map(({ id, name, driver, owner }) => (
          <li key={id} data-driver={driver}>
            {driver === "human" && <Icon name="person" />}
            {driver === "bot" && !role.hasOwnLogic && <Icon name="robot" label="Bot" />}
            {driver === "bot" && role.hasOwnLogic && (
              <code title="Its class’s own play() drives it">play()</code>
            )}
            <bdi>{name}</bdi>
            {snapshot.people.some((person) => person.id === owner && person.ready) && (
              <Icon name="check" label="Ready" />
            )}
          </li>
        ))}
      </ul>
      <div className="role-buttons">
        {isOwnRole ? (
          <Button ignoresDoubleClick onClick={() => connection.send("stand", undefined)}>
            Stand up
          </Button>
        ) : (
          <Button
            ignoresDoubleClick
            tone="peach"
            disabled={!freeSeat}
            aria-label={freeSeat ? `Play as ${role.name}` : `${unavailableLabel}: ${role.name}`}
            onClick={() => connection.send("sit", { role: role.id })}
          >
            {freeSeat ? "Play" : unavailableLabel}
          </Button>
        )}
      </div>
    </li>
  );
}
