import { isInside, type Position } from "@peaches/rules";
import { type MouseEvent, type ReactElement, useRef, useState } from "react";
import { useGameKey } from "../input/use-keyboard";
import { drawMinimap } from "../../renderer/draw-minimap";
import type { Scene } from "../../renderer/scene";
import { Button } from "../../ui/Button";
import { useThrottledEffect } from "../../ui/use-throttled-effect";
import "./Minimap.css";

/** The scene changes several times in a round, and a step moves a marker of the small map by a few pixels. */
const REDRAW_INTERVAL_MS = 500;

interface MinimapProps {
  readonly scene: Scene;
  /** Called for a click on a cell of the expanded map. */
  onCellClick(at: Position, isSecondary: boolean): void;
}

function getPointerCell(event: MouseEvent, { view }: Scene): Position {
  const { left, top, width, height } = event.currentTarget.getBoundingClientRect();
  const cellPixels = Math.min(width / view.cols, height / view.rows);
  return [
    Math.floor((event.clientY - top - height / 2) / cellPixels + view.rows / 2),
    Math.floor((event.clientX - left - width / 2) / cellPixels + view.cols / 2),
  ];
}

export function Minimap({ scene, onCellClick }: MinimapProps): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [isExpanded, setExpanded] = useState(false);
  function redrawCanvas(): void {
    if (canvas.current) drawMinimap(canvas.current, scene);
  }
  useThrottledEffect(redrawCanvas, scene, isExpanded ? 0 : REDRAW_INTERVAL_MS);
  useGameKey("map", () => setExpanded(!isExpanded));
  useGameKey("stop", () => setExpanded(false));

  function handleMapClick(event: MouseEvent, isSecondary: boolean): void {
    event.preventDefault();
    const at = getPointerCell(event, scene);
    if (isExpanded && isInside(scene.view, at)) onCellClick(at, isSecondary);
  }

  return (
    <>
      {isExpanded && (
        <div className="minimap-backdrop" onClick={() => setExpanded(false)}>
          <Button icon="close">Close the map</Button>
        </div>
      )}
      <div className="minimap" data-large={isExpanded}>
        <button
          type="button"
          className="card"
          aria-label="Map"
          aria-expanded={isExpanded}
          onClick={() => setExpanded(!isExpanded)}
        >
          <canvas
            ref={canvas}
            onClick={(event) => handleMapClick(event, event.ctrlKey)}
            onContextMenu={(event) => handleMapClick(event, true)}
          />
          {isExpanded && (
            <small aria-hidden="true">
              ▲ grove{scene.view.settings.greatTrees && " · ★ great tree"} · ✖ pit · ■ bear
            </small>
          )}
        </button>
      </div>
    </>
  );
}
