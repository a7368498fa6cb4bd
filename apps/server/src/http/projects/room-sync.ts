// Applies a revocation or a deletion to a project's room at once. After a failure, an open room notices at its next
// poll, and a saved one admits nobody until it expires.
import type { RoomFinder } from "../../matchmaking/room-finder";
import { getProjectRoomCode } from "../../project-rooms/tickets";
import type { Storage } from "../../storage/storage";

interface RoomServices {
  readonly finder: RoomFinder;
  readonly storage: Storage;
}

/** Disconnects the holders of revoked links, or closes the room of a deleted project. */
export async function syncProjectRoom({ finder }: RoomServices, projectId: string): Promise<void> {
  await finder.syncProject(getProjectRoomCode(projectId)).catch(() => undefined);
}

/** The project must have been deleted. */
export async function deleteProjectRoom(services: RoomServices, projectId: string): Promise<void> {
  await syncProjectRoom(services, projectId);
  await services.storage.rooms.delete(getProjectRoomCode(projectId)).catch(() => undefined);
}
