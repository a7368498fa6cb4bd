import { RoomError } from "@peaches/client";
import { isProjectRoomCode, normalizeRoomCode } from "@peaches/protocol";
import { type ReactElement, useEffect, useMemo, useState } from "react";
import { LoadingPage } from "../../ui/MessagePage";
import { RolesContext } from "../../ui/roles-context";
import { useStore } from "../../ui/use-store";
import { useTitle } from "../../ui/use-title";
import type { RoomConnection } from "../../room/room-connection";
import { RoomContent } from "./RoomContent";
import { JoinScreen, ReclaimSeatPrompt } from "./JoinScreen";
import { DisconnectedScreen } from "./DisconnectedScreen";
import { ClassConsole } from "./ClassConsole";
import { ModErrorCard } from "../../room/components/ModErrorCard";
import { createRoomContextValue, RoomContext } from "../../room/room-context";
import { acquireRoom } from "../../room/current-room";
import { Toasts } from "./Toasts";
import "../../room/components/room.css";
import "./RoomPage.css";

export default function RoomPage({ code: rawCode }: { readonly code: string }): ReactElement {
  const code = normalizeRoomCode(rawCode);
  useTitle(isProjectRoomCode(code) ? "Play together" : `Room ${code}`);
  return (
    <JoinScreen key={code} code={code}>
      <RoomConnector code={code} />
    </JoinScreen>
  );
}

function RoomConnector({ code }: { readonly code: string }): ReactElement {
  const [connectResult, setConnectResult] = useState<RoomConnection | RoomError>();
  useEffect(() => {
    const { connection, release } = acquireRoom(code);
    connection.then(setConnectResult, setConnectResult);
    return release;
  }, [code]);

  if (connectResult instanceof RoomError) return <DisconnectedScreen error={connectResult} code={code} />;
  return connectResult ? (
    <ConnectedRoom connection={connectResult} />
  ) : (
    <LoadingPage>Joining the room…</LoadingPage>
  );
}

function ConnectedRoom({ connection }: { readonly connection: RoomConnection }): ReactElement {
  const snapshot = useStore(connection.feed.snapshot);
  const status = useStore(connection.status);
  const room = useMemo(() => createRoomContextValue(connection, snapshot), [connection, snapshot]);
  if (status instanceof RoomError) return <DisconnectedScreen error={status} code={connection.code} />;
  return (
    <RoomContext value={room}>
      <RolesContext value={snapshot.catalogue.roles}>
        <RoomContent />
      </RolesContext>
      {snapshot.modFault && snapshot.phase !== "lobby" && <ModErrorCard error={snapshot.modFault} />}
      <ClassConsole />
      <ReclaimSeatPrompt />
      <Toasts />
    </RoomContext>
  );
}
