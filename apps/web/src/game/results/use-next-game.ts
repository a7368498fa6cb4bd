import type { RoomSnapshot } from "@peaches/protocol";
import { useEffect, useEffectEvent, useState } from "react";
import { GAME_MODES } from "../../game-modes";
import { useRoom } from "../../room/room-context";

/** The countdown before a game among bots restarts by itself. */
const AUTO_START_SECONDS = 10;
/** The countdown for guests who may still be reading the results. */
const NOTICE_SECONDS = 5;

interface NextGameOptions {
  readonly rotate?: boolean;
  readonly sameWorld?: boolean;
}

export interface NextGame {
  /** Undefined unless this client is counting down. */
  readonly seconds: number | undefined;
  /** Starts the game after `getNoticeSeconds`, or immediately during a countdown. */
  start(options?: NextGameOptions): void;
  cancel(): void;
}

/** 0 if every connected person other than `me` has asked for another game. */
export function getNoticeSeconds({ people }: Pick<RoomSnapshot, "people">, me: string | undefined): number {
  const isReading = people.some(
    ({ id, sessionId, isBot, ready }) => id !== me && sessionId && !isBot && !ready,
  );
  return isReading ? NOTICE_SECONDS : 0;
}

/**
 * Starts the next game from the results, after a countdown that the room shows to everyone. If no seat has an owner,
 * connected or not, the host's countdown starts automatically.
 */
export function useNextGame(): NextGame {
  const { connection, snapshot, me, isHost } = useRoom();
  const [requested, setRequested] = useState<NextGameOptions>();
  const [isCancelled, setCancelled] = useState(false);
  const isAutomatic = !isCancelled && !snapshot.project && snapshot.seats.every(({ owner }) => !owner);
  const isCounting = isHost && (requested !== undefined || isAutomatic);
  const [elapsedSeconds, setElapsedSeconds] = useState(0);
  const seconds = isCounting ? (requested ? NOTICE_SECONDS : AUTO_START_SECONDS) - elapsedSeconds : undefined;

  function sendStart(options: NextGameOptions = {}): void {
    const connected = snapshot.people.filter(({ sessionId }) => sessionId);
    const after =
      connected.length > 1 || options.rotate
        ? "countdown"
        : GAME_MODES[snapshot.choices.mode].soloStartCondition;
    connection.send("start", connected.some(({ seat }) => seat) ? { ...options, after } : options);
    // A busy server may refuse the start, and an automatic countdown then repeats.
    setRequested(undefined);
    setElapsedSeconds(0);
  }

  const handleTick = useEffectEvent(() =>
    seconds === 1 ? sendStart(requested) : setElapsedSeconds(elapsedSeconds + 1),
  );
  useEffect(() => {
    if (seconds === undefined) return;
    connection.send("announceStart", { seconds });
    const timer = setTimeout(() => handleTick(), 1000);
    return () => clearTimeout(timer);
  }, [connection, seconds]);
  const withdrawAnnouncement = useEffectEvent(() => {
    if (isHost && snapshot.phase === "ended") connection.send("announceStart", {});
  });
  useEffect(() => (isCounting ? () => withdrawAnnouncement() : undefined), [isCounting]);

  return {
    seconds,
    start(options) {
      if (isCounting || getNoticeSeconds(snapshot, me?.id) === 0) return sendStart(options ?? requested);
      setElapsedSeconds(0);
      setRequested(options ?? {});
    },
    cancel() {
      setRequested(undefined);
      setCancelled(true);
    },
  };
}
