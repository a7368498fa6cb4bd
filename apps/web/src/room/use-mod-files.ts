import type { ModId } from "@peaches/protocol";
import { useEffect, useState } from "react";
import { useSignal, useStore } from "../ui/use-store";
import { useRoom } from "./room-context";

export interface OfferedFile {
  readonly name: string;
  readonly text: string;
}

/** The room's copy of the mod `id`, followed by the files that it imports. Undefined until the room has sent them. */
export function useModFiles(id: ModId | undefined): readonly OfferedFile[] | undefined {
  const { connection } = useRoom();
  const isConnected = useStore(connection.status) === "open";
  const [received, setReceived] = useState<{ readonly id: ModId; readonly files: readonly OfferedFile[] }>();
  useEffect(() => {
    if (id !== undefined && isConnected) connection.send("readMod", { id });
  }, [connection, id, isConnected]);
  useSignal(connection.messages.modText, ({ id: receivedId, name, text, imports = [] }) => {
    if (receivedId === id) setReceived({ id, files: [{ name, text }, ...imports] });
  });
  return received?.id === id ? received?.files : undefined;
}
