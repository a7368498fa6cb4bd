import { type ReactElement, type ReactNode, useEffect, useRef } from "react";
import { playUiSound } from "../../sound/play-sounds";
import { Button } from "../../ui/Button";
import { useRoom } from "../room-context";

/**
 * Shown while the game is paused or waiting to start. Before the start, `children` describe the player's
 * role.
 */
export function PauseCard({ children }: { readonly children?: ReactNode }): ReactElement | undefined {
  const { connection, snapshot, isHost } = useRoom();
  const { hold, countdown } = snapshot;
  const lastCount = useRef(0);
  useEffect(() => {
    if (countdown !== lastCount.current) playUiSound(countdown > 0 ? "tick" : "go");
    lastCount.current = countdown;
  }, [countdown]);

  if (hold === "none" || snapshot.modFault) return undefined;
  if (hold === "paused") {
    return (
      <div className="hold-card card" role="status">
        <h2>{isHost ? "Paused" : "The host has paused the game"}</h2>
        {isHost && (
          <Button tone="leaf" icon="play" onClick={() => connection.send("pause", { paused: false })}>
            Resume
          </Button>
        )}
      </div>
    );
  }
  return (
    <div className="hold-card card" role="status">
      {children}
      {hold === "countdown" && (
        <b key={countdown} className="countdown" role="timer" aria-label="Countdown">
          {countdown}
        </b>
      )}
    </div>
  );
}
