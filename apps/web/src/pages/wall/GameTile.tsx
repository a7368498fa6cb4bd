import type { WallGame } from "@peaches/protocol/projects";
import type { Playback } from "@peaches/replay";
import { peachesToWin, PRESETS, type View } from "@peaches/rules";
import { memo, type ReactElement, useEffect, useMemo, useRef, useState } from "react";
import { Icon } from "../../ui/Icon";
import { Meter } from "../../ui/Meter";
import { drawWorld } from "./draw-world";
import { isPending } from "./wall-schedule";

const TARGET = peachesToWin(PRESETS.classic);

interface GameTileProps {
  readonly game: WallGame;
  /** An error if the replay could not be loaded. Undefined until then. */
  readonly playback: Playback | Error | undefined;
  /** With its fraction, and at most the game's last. */
  readonly round: number;
}

/** The last round's view is that of the game's end, which may come in the middle of a round. */
export function getViewAt(playback: Playback, round: number): View | undefined {
  const position = round >= playback.rounds ? playback.length : playback.getRoundPosition(round);
  return playback.getSnapshotAt(position).viewSnapshot.view;
}

/** One group's world and stockpile. */
export const GameTile = memo(function GameTile({ game, playback, round }: GameTileProps): ReactElement {
  const { groupName, result, problem } = game;
  const wholeRound = Math.floor(round);
  const [view, nextView] = useMemo(
    () =>
      playback && !(playback instanceof Error)
        ? [getViewAt(playback, wholeRound), getViewAt(playback, wholeRound + 1)]
        : [],
    [playback, wholeRound],
  );
  const isOver = playback !== undefined && result !== undefined && round >= result.round;
  const stockpile = isOver ? result.stockpile : (view?.home.stockpile ?? 0);
  const message = problem ?? (playback instanceof Error ? playback.message : undefined);
  return (
    <li className="wall-tile card" data-won={isOver && result.isWon}>
      <h2>
        <bdi>{groupName}</bdi>
      </h2>
      <Meter
        label={`Stockpile of ${groupName}`}
        value={stockpile}
        max={TARGET}
        tone={isOver && result.isWon ? "leaf" : "peach"}
        text={`${stockpile} / ${TARGET}`}
      />
      <div className="wall-world">
        {view && nextView ? (
          <WorldCanvas
            view={view}
            nextView={nextView}
            fraction={round - wholeRound}
            label={`The world of ${groupName}`}
          />
        ) : (
          <p>{message ?? (isPending(game) ? "Getting ready…" : "Ready!")}</p>
        )}
        {isOver && (
          <b className="wall-outcome card">
            {result.isWon && <Icon name="trophy" />}{" "}
            {result.isWon ? `Won in round ${result.round}` : "Game over"}
          </b>
        )}
      </div>
    </li>
  );
});

interface WorldCanvasProps {
  readonly view: View;
  readonly nextView: View;
  readonly fraction: number;
  readonly label: string;
}

function WorldCanvas({ view, nextView, fraction, label }: WorldCanvasProps): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [pixels, setPixels] = useState(0);
  useEffect(() => {
    const observer = new ResizeObserver(([entry]) =>
      setPixels(Math.round((entry?.contentRect.width ?? 0) * devicePixelRatio)),
    );
    if (canvas.current) observer.observe(canvas.current);
    return () => observer.disconnect();
  }, []);
  useEffect(() => {
    const context = canvas.current?.getContext("2d", { alpha: false });
    if (context && pixels > 0) drawWorld(context, view, nextView, fraction);
  }, [view, nextView, fraction, pixels]);
  return <canvas ref={canvas} width={pixels} height={pixels} role="img" aria-label={label} />;
}
