import type { ModErrorInfo, ModInfo } from "@peaches/protocol";
import { type ReactElement, useState } from "react";
import { Button, IconButton } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { useRoom } from "../room-context";
import { ErrorLineButton } from "./ErrorLineButton";

/** Shows the mod error that stopped the game, its line to its owner, and the recovery actions to the host. */
export function ModErrorCard({ error }: { readonly error: ModErrorInfo }): ReactElement {
  const { connection, snapshot, me, isHost } = useRoom();
  const isInLobby = snapshot.phase === "lobby";
  const failedMod = snapshot.mods?.find(({ id, accepted }) => accepted && id === error.mod);
  const errorKey = `${snapshot.game}/${error.text}`;
  const [dismissedKey, setDismissedKey] = useState<string>();
  const [hasToggled, setHasToggled] = useState(false);

  function setDismissed(isDismissed: boolean): void {
    setDismissedKey(isDismissed ? errorKey : undefined);
    setHasToggled(true);
  }

  function restartWithoutMod({ id }: ModInfo): void {
    connection.send("acceptMod", { id, accepted: false });
    connection.send("start", { after: "countdown" });
  }

  // The game stays stopped, so the reason and the host's actions remain one click away.
  if (dismissedKey === errorKey)
    return (
      <Button
        className="small mod-error-button"
        data-floats={!isInLobby}
        icon="warning"
        autoFocus={hasToggled}
        onClick={() => setDismissed(false)}
      >
        Why did the game stop?
      </Button>
    );

  return (
    <section className="card stack mod-error-card" data-floats={!isInLobby} aria-label="A class’s fault">
      <header>
        <h2>
          <Icon name="warning" /> A class stopped the game
        </h2>
        <IconButton
          icon="close"
          className="small"
          label="Dismiss"
          autoFocus={hasToggled}
          onClick={() => setDismissed(true)}
        />
      </header>
      <p role="alert">{error.text}</p>
      {!isHost && <p>The host can take it out and start again.</p>}
      <div className="row">
        {failedMod && failedMod.owner === me?.id && (
          <ErrorLineButton mod={failedMod} error={error} onNavigate={() => setDismissed(true)} />
        )}
        {isHost && failedMod && (
          <Button ignoresDoubleClick tone="leaf" icon="play" onClick={() => restartWithoutMod(failedMod)}>
            Start again without it
          </Button>
        )}
        {isHost && !isInLobby && (
          <Button ignoresDoubleClick icon="home" onClick={() => connection.send("lobby", undefined)}>
            Back to the lobby
          </Button>
        )}
      </div>
    </section>
  );
}
