import { useState } from "react";
import { useLocation } from "wouter";
import { getRoomPath } from "../urls";
import type { LaunchTarget, MapSource } from "./create-room";
import { requestLeave } from "./leave-requests";

interface RoomCreator {
  readonly isCreating: boolean;
  readonly error: Error | undefined;
  createRoom(target: LaunchTarget, mapSource?: MapSource): Promise<void>;
}

/**
 * Makes a room and goes there. The code for that is fetched only then. `replacedRoom` is the code of a room to
 * leave, and to remove from the history, on success.
 */
export function useCreateRoom({ replacedRoom }: { readonly replacedRoom?: string } = {}): RoomCreator {
  const [, navigate] = useLocation();
  const [isCreating, setCreating] = useState(false);
  const [creationError, setCreationError] = useState<Error>();

  async function createRoom(target: LaunchTarget, mapSource?: MapSource): Promise<void> {
    if (isCreating) return;
    setCreating(true);
    try {
      const { launchRoom } = await import("./create-room");
      const path = getRoomPath(await launchRoom(target, mapSource));
      // A lesson keeps the query of a shared world, for the game that follows it.
      const query = typeof target === "object" && "lesson" in target ? location.search : "";
      navigate(path + query, { replace: replacedRoom !== undefined });
      if (replacedRoom) void requestLeave(replacedRoom);
    } catch (error) {
      setCreationError(error as Error);
      setCreating(false);
    }
  }

  return { isCreating, error: creationError, createRoom };
}
