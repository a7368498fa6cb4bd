import { isSameName, type ServerMessages } from "@peaches/protocol";
import { isolateBidi } from "../../format";
import { type ReactElement, useEffect, useEffectEvent, useRef } from "react";
import { type RoomContextValue, useRoom } from "../../room/room-context";
import { Button } from "../../ui/Button";
import { useSearchParams } from "wouter";
import { IdleNotice } from "../../room/components/IdleNotice";
import { getPlayerName } from "../../storage/identity";
import { Icon } from "../../ui/Icon";
import { useExpiringList } from "../../ui/use-expiring-list";
import { useSignal, useStore } from "../../ui/use-store";
import { describePersonalChange, describeSeatOnReturn } from "./room-changes";

/** Names the disconnected people whom the game is waiting for, and lets the host resume. */
function WaitingNotice(): ReactElement | undefined {
  const { connection, snapshot, isHost } = useRoom();
  const expected = snapshot.people.filter(({ isExpected }) => isExpected);
  if (expected.length === 0 || snapshot.hold !== "none") return undefined;
  const names = new Intl.ListFormat("en").format(expected.map(({ name }) => isolateBidi(name)));
  const isOverdue = snapshot.seats.some(
    ({ owner, driver }) => driver === "bot" && expected.some(({ id }) => id === owner),
  );
  return (
    <p className="card notification">
      Waiting for {names} to come back.{" "}
      {isHost && isOverdue && (
        <Button className="small" onClick={() => connection.send("pause", { paused: false })}>
          Let a bot play on
        </Button>
      )}
    </p>
  );
}

const REFUSAL_MS = 4000;
const NOTIFICATION_MS = 7000;

/** Toasts for connection loss, refusals and changes that affect this person. */
export function Toasts(): ReactElement {
  const room = useRoom();
  const { connection, snapshot, me } = room;
  const status = useStore(connection.status);
  const [refusals, showRefusal] = useExpiringList<{ text: string }>(REFUSAL_MS);
  const [notifications, addNotification] = useExpiringList<{ text: string }>(NOTIFICATION_MS);
  const notify = (text: string | undefined): void => void (text && addNotification({ text }));
  const [query] = useSearchParams();
  const previousSnapshot = useRef(snapshot);

  useSignal(connection.messages.refused, (refusal) => {
    const text = getRefusalText(refusal, room);
    if (text) showRefusal({ text });
  });
  useSignal(connection.notifications, notify);
  useSignal(connection.feed.snapshot, (next) => {
    if (me) notify(describePersonalChange(previousSnapshot.current, next, me.id));
    previousSnapshot.current = next;
  });
  const notifyOnJoin = useEffectEvent(() => {
    if (me) notify(describeSeatOnReturn(connection.previousClaim?.role, snapshot, me.id));
    if (me && snapshot.people.some((other) => other !== me && isSameName(other.name, getPlayerName())))
      notify(
        `Somebody here is called ${isolateBidi(getPlayerName())} already, so you are ${isolateBidi(me.name)}.`,
      );
  });
  useEffect(() => notifyOnJoin(), []);

  const warning = status === "retrying" ? "Connection lost. Trying to get you back…" : refusals.at(-1)?.text;
  return (
    <div className="toasts" role="alert">
      {warning && (
        <p className="card">
          <Icon name="warning" /> {warning}
        </p>
      )}
      {!warning && notifications.length > 0 && (
        <p className="card notification">{notifications.at(-1)?.text}</p>
      )}
      {status === "open" && <WaitingNotice />}
      {/* The play screen renders its own `IdleNotice`. */}
      {query.has("workshop") && <IdleNotice />}
    </div>
  );
}

/** Undefined for a refusal that another component displays, such as the label above a player. */
function getRefusalText(
  { code, message, seq, key }: ServerMessages["refused"],
  room: RoomContextValue,
): string | undefined {
  const { snapshot, mySeat } = room;
  const isInWorld =
    mySeat && snapshot.phase === "playing" && snapshot.viewSnapshot.view?.you?.status === "active";
  const isInLobby = code === "badScenario" || (code === "badMod" && snapshot.phase === "lobby");
  // `alreadyPlaying` follows a second click on Start, and needs no message.
  if (
    seq !== undefined ||
    (isInWorld && !key && code !== "noSuchMod") ||
    isInLobby ||
    code === "alreadyPlaying"
  )
    return undefined;
  const isForDevelopers = code === "badMessage" || code === "unknownMessage";
  return isForDevelopers ? "The room did not understand that. Reloading the page may help." : message;
}
