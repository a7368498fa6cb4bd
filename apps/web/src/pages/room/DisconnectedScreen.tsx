import type { RoomError } from "@peaches/client";
import { CloseCode, isProjectRoomCode, JoinError } from "@peaches/protocol";
import { PROJECT_PATHS } from "@peaches/protocol/projects";
import { type ReactElement, useEffect } from "react";
import { Link } from "wouter";
import { claims, deleteClaim, getOtherTabClaims, type RoomClaim } from "../../storage/room-claims";
import { adoptIdentity } from "../../storage/identity";
import { useStore } from "../../ui/use-store";
import { Button } from "../../ui/Button";
import { MessagePage } from "../../ui/MessagePage";

const PERMANENT_ERROR_CODES: readonly (number | undefined)[] = [
  JoinError.noSuchRoom,
  JoinError.removed,
  CloseCode.removed,
];

interface ErrorDescription {
  readonly title: string;
  readonly hint: string;
  readonly retryLabel?: string;
}

function describeRoomError({ code, message }: RoomError, roomCode: string): ErrorDescription {
  switch (code) {
    case JoinError.noSuchRoom:
      return {
        title: `There is no room ${roomCode}`,
        hint: "Check the code with your friend. If it is right, everyone left so long ago that the room has expired.",
      };
    case JoinError.full:
      return {
        title: "This room is full",
        hint: "Try again when somebody has left.",
        retryLabel: "Try again",
      };
    case JoinError.locked:
      return { title: "This room is locked", hint: "Ask its host to unlock it.", retryLabel: "Try again" };
    case JoinError.busy:
      return { title: "The server is busy", hint: message, retryLabel: "Try again" };
    case JoinError.outdated:
      return {
        title: "Peaches has been updated",
        hint: "Reload to get the new version. Your seat is kept.",
        retryLabel: "Reload",
      };
    case JoinError.removed:
    case CloseCode.removed:
      if (isProjectRoomCode(roomCode))
        return {
          title: "This game is for a project’s members",
          hint: "Open your project, and press Play together. If your link was replaced, use the new one.",
        };
      return { title: "The host removed you", hint: "You can start a room of your own." };
    case CloseCode.replaced:
      return {
        title: "You are playing in another tab",
        hint: "Your place in this room has moved there.",
        retryLabel: "Play here instead",
      };
    default:
      return { title: "The room could not be joined", hint: message, retryLabel: "Try again" };
  }
}

/** Explains `error`, and offers the actions that can resolve it. */
export function DisconnectedScreen({
  error,
  code,
}: {
  readonly error: RoomError;
  readonly code: string;
}): ReactElement {
  const { title, hint, retryLabel } = describeRoomError(error, code);
  useEffect(() => {
    if (PERMANENT_ERROR_CODES.includes(error.code)) deleteClaim(code);
  }, [error, code]);
  // A locked or full room still admits a person who has a seat in it.
  const isRefusedEntry = error.code === JoinError.locked || error.code === JoinError.full;
  const otherTabClaims = getOtherTabClaims(useStore(claims), code).filter(() => isRefusedEntry);
  const action = (
    <>
      {otherTabClaims.map((claim) => (
        <Button key={claim.token} tone="leaf" onClick={() => reloadAs(claim)}>
          Continue as <bdi>{claim.name}</bdi>
        </Button>
      ))}
      {isProjectRoomCode(code) && (
        <Link className="button" data-tone="leaf" href={PROJECT_PATHS.projects}>
          Your projects
        </Link>
      )}
      {retryLabel && (
        <Button tone="peach" onClick={() => location.reload()}>
          {retryLabel}
        </Button>
      )}
    </>
  );
  return (
    <MessagePage title={title} action={action}>
      {hint}
    </MessagePage>
  );
}

function reloadAs(claim: RoomClaim): void {
  adoptIdentity(claim);
  location.reload();
}
