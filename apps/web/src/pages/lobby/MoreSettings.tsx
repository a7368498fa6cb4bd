import { MAX_SEATS, type Role } from "@peaches/rules";
import type { ReactElement } from "react";
import { RoomSettings } from "../../room/components/RoomSettings";
import { useRoom } from "../../room/room-context";
import { IconButton } from "../../ui/Button";
import { PaceSettings, PresetSetting, SeedField } from "./GameSettings";

/** The settings that most hosts leave alone. Opening it also reveals an empty mods panel. */
export function MoreSettings(): ReactElement {
  const { snapshot, isHost } = useRoom();
  const { choices, catalogue, scenario, mods } = snapshot;
  const topics = ["rules", "pace", isHost && "seats", isHost && "who can join", mods && "your own classes"];
  const notes = [choices.pace === "turns" && "Played in turns", choices.locked && "Locked"].filter(Boolean);
  return (
    <details
      className="card lobby-more"
      onToggle={({ currentTarget }) => currentTarget.open && currentTarget.scrollIntoView({ block: "start" })}
    >
      <summary>
        More settings <small>{topics.filter(Boolean).join(", ")}</small> <b>{notes.join(". ")}</b>
      </summary>
      <div className="lobby-more-columns">
        <div className="stack">
          <PresetSetting />
          <PaceSettings />
          {isHost && <SeedField />}
        </div>
        {isHost && !scenario?.hasOwnSeats && (
          <ul className="seat-counters" aria-label="Seats">
            {catalogue.roles.map((role) => (
              <SeatCounter key={role.id} role={role} />
            ))}
          </ul>
        )}
        {isHost && <RoomSettings />}
      </div>
    </details>
  );
}

function SeatCounter({ role }: { readonly role: Role }): ReactElement {
  const { connection, snapshot } = useRoom();
  const { seats, catalogue } = snapshot;
  const count = seats.filter((seat) => seat.role === role.id).length;
  function changeSeatCount(delta: number): void {
    const lineUp = Object.fromEntries(
      catalogue.roles.map(({ id }) => [id, seats.filter((seat) => seat.role === id).length]),
    );
    connection.send("configure", { lineUp: { ...lineUp, [role.id]: count + delta } });
  }
  return (
    <li>
      <span>{role.name} seats</span>
      <IconButton
        icon="minus"
        className="small"
        label={`One ${role.name} seat fewer`}
        disabled={count === 0 || seats.length === 1}
        onClick={() => changeSeatCount(-1)}
      />
      <b>{count}</b>
      <IconButton
        icon="plus"
        className="small"
        label={`One ${role.name} seat more`}
        disabled={count === role.maxSeats || seats.length === MAX_SEATS}
        onClick={() => changeSeatCount(1)}
      />
    </li>
  );
}
