import type { SeatTrails } from "@peaches/replay";
import {
  BUILT_IN_REGISTRY,
  findHomePosition,
  getRoughGround,
  Helper,
  isInside,
  isRough,
  type Position,
  samePosition,
  step,
  toPosition,
} from "@peaches/rules";
import type { PeachesScenario } from "@peaches/scenario";
import {
  type CSSProperties,
  type KeyboardEvent,
  type PointerEvent,
  type ReactElement,
  useRef,
  useState,
} from "react";
import { createCharacterSvg } from "../../art/characters";
import type { MapLocation } from "../../art/locations";
import { MOVEMENT_KEYS } from "../../game/input/key-bindings";
import { MapImage, MapOverview, MapRoute } from "../../game/world/MapOverview";
import { getLetterAt, getMapSize } from "./map-edits";
import type { Stroke } from "./map-draft";

type World = PeachesScenario["world"];
type PositionedLocation = MapLocation & { readonly at: Position };

interface MapCanvasProps {
  readonly world: World;
  readonly trails: SeatTrails | undefined;
  readonly scrollsByTouch: boolean;
  /** Passed to each `Stroke`. */
  readonly keepsOnlyLastChange: boolean;
  onPaint(at: Position, stroke?: Stroke): void;
}

/** The editable map, with pointer and keyboard input. */
export function MapCanvas({
  world,
  trails,
  scrollsByTouch,
  keepsOnlyLastChange,
  onPaint,
}: MapCanvasProps): ReactElement {
  const size = getMapSize(world);
  const land = { ...size, rough: getRoughGround(world) };
  const places = listLocations(world);
  const [storedCursor, setCursor] = useState<Position>([0, 0]);
  const cursor: Position = isInside(size, storedCursor) ? storedCursor : [0, 0];
  const drag = useRef<{ pointerId: number; stroke: Stroke; at?: Position }>(undefined);
  /** The keyboard stroke, which lasts while Shift is held. */
  const keyStroke = useRef<Stroke>(undefined);
  const cursorElement = useRef<SVGRectElement>(null);

  function handleDrag({ currentTarget, clientX, clientY, pointerId }: PointerEvent<SVGSVGElement>): void {
    if (drag.current?.pointerId !== pointerId) return;
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    const to: Position = [
      Math.floor(((clientY - top) / height) * size.rows),
      Math.floor(((clientX - left) / width) * size.cols),
    ];
    if (!isInside(size, to)) return;
    const { stroke, at: from } = drag.current;
    for (const at of from ? interpolateCells(from, to) : [to]) onPaint(at, stroke);
    drag.current.at = to;
    setCursor(to);
  }

  function handlePointerDown(event: PointerEvent<SVGSVGElement>): void {
    // Ignore secondary pointers, which would draw a line to the primary one.
    if (event.button !== 0 || !event.isPrimary) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    drag.current = { pointerId: event.pointerId, stroke: { keepsOnlyLastChange } };
    handleDrag(event);
  }

  function handleKeyDown(event: KeyboardEvent): void {
    const direction = event.key.startsWith("Arrow") ? MOVEMENT_KEYS[event.key] : undefined;
    const isPaintKey = event.key === " " || event.key === "Enter";
    if (!event.shiftKey || (event.key === "Shift" && !event.repeat)) keyStroke.current = undefined;
    if (!direction && !isPaintKey) return;
    event.preventDefault();
    const to = direction && isInside(size, step(cursor, direction)) ? step(cursor, direction) : cursor;
    setCursor(to);
    if (event.shiftKey) onPaint(to, (keyStroke.current ??= { keepsOnlyLastChange }));
    else if (isPaintKey) onPaint(to);
    requestAnimationFrame(() =>
      cursorElement.current?.scrollIntoView({ block: "nearest", inline: "nearest" }),
    );
  }

  const cursorLocation = places.find(({ at }) => samePosition(at, cursor));
  return (
    <div
      className="map-canvas"
      data-scrolls={scrollsByTouch}
      style={{ "--rows": size.rows, "--cols": size.cols } as CSSProperties}
    >
      <MapOverview
        terrain={land}
        locations={places}
        role="application"
        aria-label="The map. Arrow keys move, and Space or Shift paints."
        tabIndex={0}
        onKeyDown={handleKeyDown}
        onPointerDown={handlePointerDown}
        onPointerMove={(event) => event.currentTarget.hasPointerCapture(event.pointerId) && handleDrag(event)}
      >
        {world.players.map(({ id, colour }, lane) => (
          <MapRoute key={id} walks={trails?.get(id) ?? []} colour={colour} lane={lane} />
        ))}
        <PlayerMarkers world={world} />
        {places
          .filter(({ peaches }) => peaches > 0)
          .map(({ at: [row, col], peaches }) => (
            <text key={`${row},${col}`} x={col + 0.76} y={row + 0.94} fontSize="0.32">
              {peaches}
            </text>
          ))}
        <rect
          ref={cursorElement}
          className="map-canvas-cursor"
          x={cursor[1]}
          y={cursor[0]}
          width="1"
          height="1"
        />
      </MapOverview>
      <p className="visually-hidden" aria-live="polite">
        Row {cursor[0] + 1}, column {cursor[1] + 1}:{" "}
        {BUILT_IN_REGISTRY.getLocationClass(getLetterAt(world, cursor)).kind.name}
        {cursorLocation?.peaches ? ` with ${cursorLocation.peaches}` : ""}
        {isRough(land, cursor) && ", rough"}
      </p>
    </div>
  );
}

/** Players in the same cell are offset horizontally. */
function PlayerMarkers({ world }: { readonly world: World }): ReactElement[] {
  const home = findHomePosition(world);
  const positionedPlayers = world.players.map((player) => ({
    ...player,
    at: (player.role !== Helper.role.id && player.at) || home,
  }));
  return positionedPlayers.map((player) => {
    const { id, role, colour, at } = player;
    const playersInCell = positionedPlayers.filter((other) => samePosition(other.at, at));
    const isAlone = playersInCell.length === 1 && !samePosition(at, home);
    const columnOffset = isAlone
      ? 0
      : -0.3 + (0.7 * playersInCell.indexOf(player)) / Math.max(2, playersInCell.length - 1);
    return (
      <MapImage
        key={id}
        at={[at[0] + (isAlone ? 0 : 0.22), at[1] + columnOffset]}
        svg={createCharacterSvg(role, colour)}
        size={isAlone ? 0.85 : 0.58}
      />
    );
  });
}

export function listLocations(world: World): PositionedLocation[] {
  const size = getMapSize(world);
  const plans = new Map(world.places.map((place) => [String(place.at), place]));
  return Array.from({ length: size.rows * size.cols }, (_, cell) => toPosition(size, cell)).flatMap((at) => {
    const { id: kind } = BUILT_IN_REGISTRY.getLocationClass(getLetterAt(world, at)).kind;
    const { peaches = [], traits } = plans.get(String(at)) ?? {};
    if (kind === "empty" && peaches.length === 0) return [];
    return { at, kind, peaches: peaches.length, great: traits?.great === true, bees: traits?.bees === true };
  });
}

/**
 * The cells on the line from `from` (exclusive) to `to` (inclusive). A fast drag skips cells between pointer
 * events.
 */
function interpolateCells(from: Position, to: Position): Position[] {
  const [down, right] = [to[0] - from[0], to[1] - from[1]];
  const length = Math.max(Math.abs(down), Math.abs(right));
  return Array.from({ length }, (_, index) => {
    const fraction = (index + 1) / length;
    return [from[0] + Math.round(down * fraction), from[1] + Math.round(right * fraction)];
  });
}
