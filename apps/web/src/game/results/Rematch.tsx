import type { ReactElement } from "react";
import { useRoom } from "../../room/room-context";
import { createWorldLink } from "../../room/shared-world";
import { Button } from "../../ui/Button";
import { CopyButton } from "../../ui/CopyButton";
import type { NextGame } from "./use-next-game";

/** The host's buttons under the results. */
export function RematchButtons({ nextGame }: { readonly nextGame: NextGame }): ReactElement {
  const { connection, snapshot } = useRoom();
  const { people, catalogue } = snapshot;
  const hasPlayers = people.some(({ seat, sessionId }) => seat && sessionId);
  const isCounting = nextGame.seconds !== undefined;
  const playLabel = isCounting ? "Start now" : "Play again";

  return (
    <>
      <Button ignoresDoubleClick tone="peach" icon="refresh" onClick={() => nextGame.start()}>
        {hasPlayers ? playLabel : "Next game"}
      </Button>
      {isCounting && (
        <Button ignoresDoubleClick onClick={nextGame.cancel}>
          Stay here ({nextGame.seconds})
        </Button>
      )}
      {!isCounting && hasPlayers && catalogue.roles.length > 1 && !snapshot.project && (
        <Button ignoresDoubleClick tone="leaf" onClick={() => nextGame.start({ rotate: true })}>
          Rotate roles
        </Button>
      )}
      <Button onClick={() => connection.send("lobby", undefined)}>Lobby</Button>
    </>
  );
}

interface WorldButtonsProps {
  readonly seed: string;
  readonly nextGame: NextGame;
}

/** Buttons to replay a generated world and to copy a link to it. */
export function WorldButtons({ seed, nextGame }: WorldButtonsProps): ReactElement | undefined {
  const { snapshot, isHost } = useRoom();
  if (!snapshot.world || snapshot.scenario) return undefined;
  return (
    <div className="row">
      {isHost && snapshot.choices.seed === null && (
        <Button
          ignoresDoubleClick
          className="small"
          icon="map"
          onClick={() => nextGame.start({ sameWorld: true })}
        >
          {snapshot.daily ? "Practise this world" : "Retry this world"}
        </Button>
      )}
      {/* A link to the daily world would reveal it to other players. */}
      {!snapshot.daily && (
        <CopyButton className="small" text={createWorldLink(seed, snapshot)}>
          Share this world
        </CopyButton>
      )}
    </div>
  );
}
