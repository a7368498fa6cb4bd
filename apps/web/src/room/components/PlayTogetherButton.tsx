import type { ProjectState, RoomTicket } from "@peaches/protocol/projects";
import { type ReactElement, useState } from "react";
import { useLocation } from "wouter";
import { saveTicket } from "../../storage/room-tickets";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { getRoomPath } from "../../urls";

/** A room clears `playStartedAt` when it empties. This expires one that a killed server left set. */
const INVITATION_TIMEOUT_MS = 3_600_000;

interface PlayTogetherButtonProps {
  readonly project: Pick<ProjectState, "playStartedAt" | "now">;
  /** Saves any pending edits, then calls `POST /api/projects/current/play`. A rejection's message is shown. */
  requestTicket(): Promise<RoomTicket>;
}

/** Opens the project's room. While other members are in it, it invites this one to join them. */
export function PlayTogetherButton({ project, requestTicket }: PlayTogetherButtonProps): ReactElement {
  const [, navigate] = useLocation();
  const [isPending, setPending] = useState(false);
  const [errorMessage, setErrorMessage] = useState<string>();
  const { playStartedAt, now } = project;
  const isRoomOccupied = playStartedAt !== undefined && now - playStartedAt < INVITATION_TIMEOUT_MS;

  async function openRoom(): Promise<void> {
    if (isPending) return;
    setPending(true);
    try {
      const ticket = await requestTicket();
      saveTicket(ticket);
      navigate(getRoomPath(ticket.code));
    } catch (error) {
      setErrorMessage((error as Error).message);
    } finally {
      setPending(false);
    }
  }

  return (
    <>
      <Button
        tone={isRoomOccupied ? "peach" : "leaf"}
        icon={isRoomOccupied ? "bell" : "play"}
        aria-busy={isPending}
        onClick={() => void openRoom()}
      >
        {isRoomOccupied ? "Play together: join the game" : "Play together"}
      </Button>
      <span className="visually-hidden" aria-live="polite">
        {isRoomOccupied && "Your group has opened a game."}
      </span>
      {errorMessage !== undefined && (
        <Dialog title="The game could not be opened" onClose={() => setErrorMessage(undefined)}>
          <p role="alert">{errorMessage}</p>
        </Dialog>
      )}
    </>
  );
}
