import { nearest, type Position, samePosition, type SeatId, stepsBetween } from "@peaches/rules";
import { type ReactElement, useCallback, useMemo, useState } from "react";
import type { ReplayPlayer } from "../../game/replay-viewer/replay-player";
import { Button, IconButton } from "../../ui/Button";
import { useStore } from "../../ui/use-store";
import { RunViewer } from "../RunViewer";
import { FailureNotice } from "./FailureNotice";
import type { GameFailure, InspectedObject, Inspection } from "./inspection";
import { findObject, listActivePositions } from "./object-history";
import { getRoundOfStep, ObjectDetails } from "./ObjectDetails";
import { ObjectPicker } from "./ObjectPicker";
import type { InspectorLinks } from "./SourceLink";
import "./inspector.css";

interface InspectedGameProps {
  readonly replayPlayer: ReplayPlayer;
  readonly inspection: Inspection;
  readonly failure: GameFailure | undefined;
  readonly links: InspectorLinks;
}

/** A replay with the inspector below it. Mount it anew for each run. */
export function InspectedGame({
  replayPlayer,
  inspection,
  failure,
  links,
}: InspectedGameProps): ReactElement {
  const { playback, feed } = replayPlayer;
  const { objects, lastPosition = Infinity } = inspection;
  const position = useStore(replayPlayer.position);
  const failurePosition = failure && Math.min(failure.step, playback.length);
  const failureSubject = failure?.subject && findObject(inspection, failure.subject, failure.step);
  const [selected, setSelected] = useState(failureSubject || undefined);
  const activePositions = useMemo(() => (selected ? listActivePositions(selected) : []), [selected]);
  const previousPosition = activePositions.findLast((each) => each < position);
  const nextPosition = activePositions.find((each) => each > position);

  const selectObject = useCallback(
    (object: InspectedObject | undefined): void => {
      setSelected(object);
      if (!object) return;
      replayPlayer.setPaused(true);
      // The object may be in the fog of a seat's viewpoint.
      if (replayPlayer.bookmark.seat !== undefined) replayPlayer.setViewpoint(undefined);
    },
    [replayPlayer],
  );

  function seekToStep(target: number | undefined): void {
    if (target === undefined) return;
    replayPlayer.setPaused(true);
    replayPlayer.seek(target);
  }

  /** Repeated clicks go through the location and the players in the cell. */
  function selectObjectAtCell(at: Position): void {
    const { viewSnapshot, hold } = feed.snapshot.get();
    const players = viewSnapshot.view?.players.filter(({ status }) => status !== "retired") ?? [];
    const location = findObject(inspection, at, position);
    // Players move during playback, so a click on empty ground beside one selects it.
    const closest = hold !== "paused" && location?.isEmptyGround ? nearest(at, players) : undefined;
    const cell = closest && stepsBetween(at, closest.at) <= 1 ? closest.at : at;
    const occupants = players
      .filter((player) => samePosition(player.at, cell))
      .map(({ id }) => findObject(inspection, id, position));
    const candidates = location?.isEmptyGround ? [...occupants, location] : [location, ...occupants];
    selectObject(candidates[(candidates.indexOf(selected) + 1) % candidates.length]);
  }

  function selectSeat(seat: SeatId | undefined): void {
    const playerId = feed.snapshot
      .get()
      .viewSnapshot.view?.players.findLast((player) => player.seat === seat)?.id;
    selectObject(playerId === undefined ? undefined : findObject(inspection, playerId, position));
  }

  function showFailure(): void {
    if (failureSubject) setSelected(failureSubject);
    seekToStep(failurePosition);
  }

  return (
    <div className="inspected-game" data-open={selected !== undefined}>
      <div className="inspected-stage">
        <RunViewer
          replayPlayer={replayPlayer}
          highlight={selected?.playerId ?? selected?.at}
          onCellClick={selectObjectAtCell}
          onSelect={selectSeat}
        />
      </div>
      <section className="object-inspector" aria-label="Inspector" data-own-keys>
        <div className="row">
          <ObjectPicker objects={objects} selected={selected} onSelect={selectObject} />
          {selected && (
            <>
              <IconButton
                className="small earlier-change"
                icon="stepTurn"
                label="Its previous call or change"
                aria-disabled={previousPosition === undefined}
                onClick={() => seekToStep(previousPosition)}
              />
              <IconButton
                className="small"
                icon="stepTurn"
                label="Its next call or change"
                aria-disabled={nextPosition === undefined}
                onClick={() => seekToStep(nextPosition)}
              />
              <IconButton
                className="small"
                icon="book"
                label={`Reference for ${selected.providedClassName}`}
                onClick={() => links.onOpenReference(selected.providedClassName)}
              />
              <IconButton
                className="small"
                icon="close"
                label="Close the inspector"
                onClick={() => setSelected(undefined)}
              />
            </>
          )}
        </div>
        {(selected ?? failure) && (
          <div className="inspector-body" role="group" aria-label="Fields and calls" tabIndex={0}>
            {failure &&
              (position === failurePosition ? (
                <FailureNotice failure={failure} links={links} />
              ) : (
                <Button className="small" icon="warning" onClick={showFailure}>
                  Go to where {failure.rule} broke
                </Button>
              ))}
            {selected &&
              (position > lastPosition ? (
                <p>
                  This game is too big to inspect to its end.{" "}
                  <button type="button" className="inspector-link" onClick={() => seekToStep(lastPosition)}>
                    Go to round {getRoundOfStep(playback, lastPosition)}
                  </button>
                  , the last that was recorded.
                </p>
              ) : (
                <ObjectDetails
                  object={selected}
                  playback={playback}
                  position={position}
                  links={links}
                  onSeek={seekToStep}
                />
              ))}
          </div>
        )}
      </section>
    </div>
  );
}
