import type { ModInfo } from "@peaches/protocol";
import type { PresetName } from "@peaches/rules";
import { packMod } from "../user-files/mod-files";
import type { ClassFile } from "../user-files/file-store";
import { RoomConnection } from "./room-connection";
import { setCurrentRoom } from "./current-room";
import { requestCreateRoom } from "./join";
import { DEFAULT_PACE } from "./presets";
import { generateSecret } from "../storage/identity";
import { getListedFileName } from "../user-files/upload";

const KEY_LENGTH = 12;

/** Resolves when the room lists `file`. Rejects with the reason if the room refuses it. */
export async function sendModOffer(connection: RoomConnection, file: ClassFile): Promise<void> {
  const { snapshot, status, messages } = connection;
  const message = {
    name: getListedFileName(file.name),
    ...(await packMod(file)),
    key: generateSecret().slice(0, KEY_LENGTH),
  };
  const previousMods = snapshot.get().mods;
  if (!previousMods) throw new Error("This server takes no classes.");
  if (status.get() !== "open") throw new Error("There is no connection to the room.");
  const isOfferedMod = ({ id, name, owner }: ModInfo): boolean =>
    name === message.name && owner === connection.person && previousMods.every((mod) => mod.id !== id);
  let unsubscribers: (() => void)[] = [];
  await new Promise<void>((resolve, reject) => {
    unsubscribers = [
      snapshot.subscribe(({ mods }) => mods?.some(isOfferedMod) && resolve()),
      messages.refused.subscribe(
        (refusal) => refusal.key === message.key && reject(new Error(refusal.message)),
      ),
      status.subscribe(() => reject(new Error("The connection was lost. Try again."))),
    ];
    connection.send("mod", message);
  }).finally(() => unsubscribers.forEach((unsubscribe) => unsubscribe()));
}

/** Creates a room of `preset` with `files` as its mods, and returns its code. */
export async function createRoomWithMods(files: readonly ClassFile[], preset: PresetName): Promise<string> {
  const connection = await RoomConnection.open(requestCreateRoom({ preset, pace: DEFAULT_PACE[preset] }));
  try {
    for (const file of files) await sendModOffer(connection, file);
  } catch (error) {
    void connection.leave();
    connection.close();
    throw error;
  }
  setCurrentRoom(connection);
  return connection.code;
}
