import type { ReactElement } from "react";
import { Button } from "../../ui/Button";
import { getRoleName } from "../../format";
import { listFreeSeats, useRoom } from "../room-context";

/** One button for each role that has an unowned seat. */
export function FreeSeats({ onSit }: { onSit?(): void }): ReactElement | undefined {
  const room = useRoom();
  const { connection, snapshot } = room;
  const freeSeats = listFreeSeats(room);
  const roles = [...new Set(freeSeats.map(({ role }) => role))];
  if (roles.length === 0) return undefined;

  function takeSeat(role: string): void {
    connection.send("sit", { seat: freeSeats.find((seat) => seat.role === role)?.id });
    onSit?.();
  }

  return (
    <div className="row">
      <span aria-hidden="true">Play as</span>
      {roles.map((role) => (
        <Button
          key={role}
          className="small"
          tone="peach"
          aria-label={`Play as ${getRoleName(snapshot, role)}`}
          onClick={() => takeSeat(role)}
        >
          {getRoleName(snapshot, role)}
        </Button>
      ))}
    </div>
  );
}
