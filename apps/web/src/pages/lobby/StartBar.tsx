import type { RoomSnapshot } from "@peaches/protocol";
import { Helper, pluralize } from "@peaches/rules";
import type { ReactElement } from "react";
import { GAME_MODES } from "../../game-modes";
import { type RoomContextValue, useRoom } from "../../room/room-context";
import { DEFAULT_PACE } from "../../room/presets";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { findRole, isolateBidi } from "../../format";

function describeLobbyStatus({ snapshot, me, mySeat, isHost }: RoomContextValue): string {
  const host = snapshot.people.find(({ id }) => id === snapshot.host);
  if (host && !host.sessionId && snapshot.choices.keepHost)
    return `${isolateBidi(host.name)} is away, and starts the game once back. You can take a seat and chat.`;
  if (!mySeat && snapshot.seats.every(({ owner }) => owner)) return "Every seat is taken, so you will watch.";
  if (!mySeat) return "Take a seat above, or stay and watch. Bots play the empty seats.";
  if (!isHost) return `${isolateBidi(host?.name ?? "The host")} starts the game.`;
  const guests = snapshot.people.filter(({ id, seat, sessionId }) => id !== me?.id && seat && sessionId);
  if (guests.length === 0) return "Invite friends, or start now. Bots play the empty seats.";
  const readyCount = guests.filter((guest) => guest.ready).length;
  return readyCount === guests.length ? "Everyone is ready." : `${readyCount} of ${guests.length} ready.`;
}

/** False with a scenario, which has its own warning. */
function hasNoGatherer({ choices, seats, scenario, catalogue }: RoomSnapshot): boolean {
  const canGather = (role: string): boolean =>
    role !== Helper.role.id && findRole({ catalogue }, role)?.side === "team";
  return GAME_MODES[choices.mode].hasWorld && !scenario && !seats.some(({ role }) => canGather(role));
}

/** In Classic, bots seldom call, and rounds do not wait for a Helper on standby. */
function hasOnlyHelpersInClassic({ choices, seats, scenario }: RoomSnapshot): boolean {
  const ownedSeats = seats.filter(({ owner }) => owner);
  const isClassic = choices.preset === "classic" && !scenario;
  return isClassic && ownedSeats.length > 0 && ownedSeats.every(({ role }) => role === Helper.role.id);
}

function getWarning(snapshot: RoomSnapshot): string | undefined {
  if (hasNoGatherer(snapshot))
    return "The team cannot win: nobody can pick peaches. It needs a Hunter or a Pit Finder.";
  return hasOnlyHelpersInClassic(snapshot)
    ? "In Classic the bots win in seconds, and seldom call a Helper."
    : undefined;
}

export function StartBar(): ReactElement {
  const room = useRoom();
  const { connection, me, mySeat, isHost } = room;
  const warning = getWarning(room.snapshot);
  const { mods = [], choices } = room.snapshot;
  const pendingModCount = GAME_MODES[choices.mode].hasWorld
    ? mods.filter(({ accepted }) => !accepted).length
    : 0;
  const isReady = me?.ready ?? false;
  return (
    <div className="start-bar">
      <p role="status">
        {warning ? (
          <b>
            <Icon name="warning" /> {warning}
          </b>
        ) : (
          describeLobbyStatus(room)
        )}
      </p>
      {isHost && pendingModCount > 0 && (
        <Button tone="peach" onClick={() => document.getElementById("mods-panel")?.scrollIntoView()}>
          {pluralize(pendingModCount, "file")} waiting
        </Button>
      )}
      {isHost && hasOnlyHelpersInClassic(room.snapshot) && (
        <Button
          tone="peach"
          onClick={() => connection.send("configure", { preset: "adventure", pace: DEFAULT_PACE.adventure })}
        >
          Play Adventure
        </Button>
      )}
      {isHost && <StartGameButton />}
      {!isHost && mySeat && (
        <Button
          ignoresDoubleClick
          tone="leaf"
          icon={isReady ? "check" : undefined}
          aria-pressed={isReady}
          onClick={() => connection.send("ready", { ready: !isReady })}
        >
          I’m ready
        </Button>
      )}
    </div>
  );
}

export function StartGameButton(): ReactElement {
  const { connection } = useRoom();
  return (
    <Button
      ignoresDoubleClick
      tone="leaf"
      icon="play"
      onClick={() => connection.send("start", { after: "countdown" })}
    >
      Start game
    </Button>
  );
}
