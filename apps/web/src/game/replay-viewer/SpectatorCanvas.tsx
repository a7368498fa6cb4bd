import { nearest, type PlayerId, type Position, type SeatId, stepsBetween, type View } from "@peaches/rules";
import { type ReactElement, useMemo, useRef, useState } from "react";
import { isolateBidi } from "../../format";
import type { GameRenderer, Scene } from "../../renderer/scene";
import { Button, IconButton } from "../../ui/Button";
import { useSignal } from "../../ui/use-store";
import { GameCanvas } from "../world/GameCanvas";
import { useBaseScene } from "../world/use-base-scene";
import { chooseCameraFocus } from "./auto-camera";
import type { ViewerSource } from "./viewer-source";

const ZOOM_STEP = 1.4;
/** Players move, so a click selects one up to this many steps away. */
const CLICK_TOLERANCE_STEPS = 1;

/** A world with no more rows or columns than this is shown whole around a highlight. */
const MAX_FITTED_SIZE = 7;

export type CameraMode = "director" | "whole" | "free" | "follow";

export type Highlight = PlayerId | Position;

interface SpectatorCanvasProps {
  readonly source: ViewerSource;
  readonly view: View;
  readonly captions: ReadonlyMap<SeatId, string>;
  readonly selectedSeat: SeatId | undefined;
  readonly cameraMode: CameraMode;
  onCameraModeChange(cameraMode: CameraMode): void;
  onSelect(seat: SeatId): void;
  readonly highlight?: Highlight;
  onCellClick?(at: Position): void;
}

/** The spectator's canvas, with the camera controls and caption. */
export function SpectatorCanvas({
  source,
  view,
  captions,
  selectedSeat,
  cameraMode,
  onCameraModeChange,
  onSelect,
  highlight,
  onCellClick,
}: SpectatorCanvasProps): ReactElement {
  const { feed, snapshot } = source;
  const renderer = useRef<GameRenderer>(undefined);
  const baseScene = useBaseScene(feed, snapshot, view);
  const [autoFocus, setAutoFocus] = useState(() => chooseCameraFocus(view, undefined, performance.now()));
  useSignal(feed.snapshot, ({ viewSnapshot }) => {
    const now = performance.now();
    setAutoFocus((previous) => viewSnapshot.view && chooseCameraFocus(viewSnapshot.view, previous, now));
  });

  const { thoughts } = snapshot.viewSnapshot;
  const focusedPlayer = view.players.find(({ id, seat }) =>
    cameraMode === "director"
      ? id === autoFocus?.player
      : highlight
        ? id === highlight
        : seat === selectedSeat,
  );
  const path = focusedPlayer && thoughts[focusedPlayer.seat]?.path;
  const isFollowing = cameraMode === "director" || cameraMode === "follow";
  const goal = focusedPlayer && thoughts[focusedPlayer.seat]?.goal;
  const caption = autoFocus?.caption ?? (goal && `${isolateBidi(focusedPlayer.name)}: ${goal}`);
  const highlightedCell = typeof highlight === "string" ? undefined : highlight;
  const fillsCanvas =
    cameraMode === "follow" && highlight !== undefined && Math.max(view.rows, view.cols) <= MAX_FITTED_SIZE;
  const scene = useMemo(
    (): Scene => ({
      ...baseScene,
      canPan: true,
      fillsCanvas,
      focus: isFollowing ? (focusedPlayer?.id ?? highlightedCell ?? view.home.at) : undefined,
      beacons: highlightedCell ? [{ at: highlightedCell, label: "Selected", tone: "tree" }] : [],
      routes: focusedPlayer && path ? [{ player: focusedPlayer.id, cells: path }] : [],
      speechBubbles: Object.fromEntries(
        view.players.flatMap(({ id, seat }) => (captions.has(seat) ? [[id, captions.get(seat) ?? ""]] : [])),
      ),
    }),
    [baseScene, view, isFollowing, focusedPlayer, path, captions, highlightedCell, fillsCanvas],
  );

  function selectPlayerAt(at: Position): void {
    const player = nearest(at, view.players);
    if (player && stepsBetween(at, player.at) <= CLICK_TOLERANCE_STEPS) onSelect(player.seat);
  }

  function zoomBy(factor: number): void {
    if (fillsCanvas) onCameraModeChange("free");
    renderer.current?.zoomBy(factor);
  }

  function showWholeMap(): void {
    onCameraModeChange("whole");
    renderer.current?.resetCamera();
  }

  return (
    <>
      <GameCanvas
        ref={renderer}
        scene={scene}
        events={feed.events}
        label="The orchard. The list of players and the log tell what happens in it."
        onCellClick={onCellClick ?? selectPlayerAt}
        onPan={() => onCameraModeChange("free")}
      />
      <div className="camera-bar" role="group" aria-label="Camera">
        <Button
          className="small"
          icon="camera"
          aria-pressed={cameraMode === "director"}
          onClick={() => onCameraModeChange("director")}
        >
          Director
        </Button>
        <Button className="small" icon="map" aria-pressed={cameraMode === "whole"} onClick={showWholeMap}>
          Whole map
        </Button>
        <IconButton className="small" icon="plus" label="Zoom in" onClick={() => zoomBy(ZOOM_STEP)} />
        <IconButton className="small" icon="minus" label="Zoom out" onClick={() => zoomBy(1 / ZOOM_STEP)} />
      </div>
      <div className="camera-caption" role="status">
        {cameraMode === "director" && caption && <p dir="ltr">{caption}</p>}
      </div>
    </>
  );
}
