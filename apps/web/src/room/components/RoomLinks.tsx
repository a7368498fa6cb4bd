import { PROJECT_PATHS } from "@peaches/protocol/projects";
import type { ReactElement } from "react";
import { Link, useLocation } from "wouter";
import { getRoomPath, resolveUrl } from "../../urls";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { requestLeave } from "../leave-requests";
import { useRoom } from "../room-context";

export function LeaveButton(): ReactElement {
  const { connection, snapshot, mySeat, isHost } = useRoom();
  const [, navigate] = useLocation();
  if (snapshot.project) {
    // The member keeps their seat, which its class plays meanwhile.
    return (
      <Link className="button" href={PROJECT_PATHS.getProject(snapshot.project.id)}>
        <Icon name="pencil" /> Back to the project
      </Link>
    );
  }
  function leaveRoom(): void {
    // With `keepHost`, the host's claim must be kept, or the room would have no host.
    const keepsHost = isHost && snapshot.choices.keepHost;
    if (keepsHost && mySeat) connection.send("stand", undefined);
    connection.close();
    // A daily player's claim is also kept, so that they can resume the attempt.
    if (!keepsHost && !snapshot.daily) void requestLeave(connection.code);
    navigate(snapshot.daily ? "/daily" : "/");
  }
  return (
    <Button icon="leave" onClick={leaveRoom}>
      Leave
    </Button>
  );
}

/** Opens in a new tab, so that the room stays connected. */
export function RulesLink(): ReactElement {
  return (
    <a className="button" href={resolveUrl("/rules")} target="_blank" rel="noreferrer">
      <Icon name="book" />
      Rules
    </a>
  );
}

interface WorkshopLinkProps {
  readonly className?: string;
  readonly children?: string;
}

/** Opens the workshop within the room page, which keeps the connection and the seat. */
export function WorkshopLink({ className = "", children = "Write a bot" }: WorkshopLinkProps): ReactElement {
  return (
    <Link className={`button ${className}`} href={`${getRoomPath(useRoom().connection.code)}?workshop`}>
      <Icon name="bulb" />
      {children}
    </Link>
  );
}
