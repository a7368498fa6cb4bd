import { type Cell, type Colour, isRoughCell, type Place, type Position, type Size } from "@peaches/rules";
import { WORLD_THEMES } from "../art/world-themes";
import { BERRY, HONEY, INK, LEAF_DARK, PEACH, PEACH_BLUSH, PLUM, WHITE, WICKER } from "../art/palette";
import { listStashPositions } from "./locations/stashes";
import { listTrailCells } from "./locations/pit-survey";
import { listScenePlayers } from "./players/scene-players";
import type { Scene } from "./scene";
import { computeVisibility, Visibility } from "./visibility";
import { getLighting, paintLighting } from "./terrain/lighting";

const GROUND_COLOURS = {
  [Visibility.Unseen]: "#dcebdc",
  [Visibility.Remembered]: "#93c56e",
  [Visibility.Visible]: "#b9e583",
};
const TRAIL_COLOUR = "#fff0bd";
/** The minimum symbol size, as a fraction of the map's width. */
const MIN_SYMBOL_FRACTION = 1 / 64;

/** Paths of radius 1, centred on the origin. */
const SHAPES = {
  disc: "M-1 0a1 1 0 1 0 2 0a1 1 0 1 0-2 0",
  house: "M0-1.2L1.2 0H.8V1H-.8V0H-1.2Z",
  tree: "M0-1.2L1.1 .9H-1.1Z",
  cross: "M-1-.5L-.5-1L0-.5L.5-1L1-.5L.5 0L1 .5L.5 1L0 .5L-.5 1L-1 .5L-.5 0Z",
  star: "M0-1.2L.37-.45L1.2-.33L.6.25L.74 1.08L0 .69L-.74 1.08L-.6.25L-1.2-.33L-.37-.45Z",
  square: "M-.8-.8H.8V.8H-.8Z",
  diamond: "M0-1.1L1.1 0L0 1.1L-1.1 0Z",
  plus: "M-.35-1H.35V-.35H1V.35H.35V1H-.35V.35H-1V-.35H-.35Z",
} as const;

interface MapSymbol {
  readonly shape: keyof typeof SHAPES;
  readonly size: number;
  readonly fill?: Colour;
  readonly stroke?: Colour;
}

function getLocationSymbol({ tile }: Place, { descriptions }: Scene): MapSymbol | undefined {
  switch (tile.kind) {
    case "home":
      return undefined;
    case "grove":
      if (tile.notes.aloft) return { shape: "star", size: 2, fill: HONEY, stroke: LEAF_DARK };
      return tile.counted && tile.peaches === 0
        ? { shape: "tree", size: 1, stroke: LEAF_DARK }
        : { shape: "tree", size: 1.35, fill: PEACH, stroke: LEAF_DARK };
    case "pit":
      return tile.notes.plank
        ? { shape: "square", size: 0.9, fill: WICKER }
        : { shape: "cross", size: 1, fill: INK };
    case "den":
      return { shape: "square", size: 1.1, fill: "#8a5fb8", stroke: INK };
    case "empty":
      return { shape: "disc", size: 0.6, fill: PEACH_BLUSH };
    default:
      return {
        shape: "diamond",
        size: 1.1,
        fill: descriptions.find(({ id }) => id === tile.kind)?.colour,
        stroke: INK,
      };
  }
}

/** Resizes the backing store of `canvas` to its CSS size in device pixels. */
function fitToLayout(canvas: HTMLCanvasElement): void {
  const [width, height] = [canvas.clientWidth, canvas.clientHeight];
  if (width === 0 || height === 0) return;
  const [pixelWidth, pixelHeight] = [
    Math.round(width * devicePixelRatio),
    Math.round(height * devicePixelRatio),
  ];
  if (canvas.width === pixelWidth && canvas.height === pixelHeight) return;
  [canvas.width, canvas.height] = [pixelWidth, pixelHeight];
  // A canvas with no CSS size would otherwise grow on every call.
  if (canvas.clientWidth !== width)
    Object.assign(canvas.style, { width: `${width}px`, height: `${height}px` });
}

/** Fills the cells that match `predicate` as one path, to avoid seams. */
function fillCells(
  context: CanvasRenderingContext2D,
  { rows, cols }: Size,
  fill: Colour,
  predicate: (cell: Cell) => boolean,
): void {
  context.beginPath();
  for (let row = 0; row < rows; row++) {
    let runStart = 0;
    for (let col = 0; col <= cols; col++) {
      if (col < cols && predicate(row * cols + col)) continue;
      if (col > runStart) context.rect(runStart, row, col - runStart, 1);
      runStart = col + 1;
    }
  }
  context.fillStyle = fill;
  context.fill();
}

function paintGround(context: CanvasRenderingContext2D, scene: Scene): void {
  const { view } = scene;
  const visibility = computeVisibility(scene);
  const getVisibility = (cell: Cell): number => visibility[cell] ?? Visibility.Unseen;
  for (const level of [Visibility.Unseen, Visibility.Remembered, Visibility.Visible])
    fillCells(context, view, GROUND_COLOURS[level], (cell) => getVisibility(cell) >= level);
  if (view.rough === undefined) return;
  const { minimapRough } = WORLD_THEMES[view.settings.worldKind];
  fillCells(context, view, minimapRough.unseen, (cell) => isRoughCell(view, cell));
  fillCells(
    context,
    view,
    minimapRough.seen,
    (cell) => isRoughCell(view, cell) && getVisibility(cell) > Visibility.Unseen,
  );
  context.fillStyle = TRAIL_COLOUR;
  for (const { at } of listTrailCells(view)) context.fillRect(at[1], at[0], 1, 1);
}

function listSymbols(scene: Scene): (readonly [Position, MapSymbol | undefined])[] {
  const drawOrder = listScenePlayers(scene).toReversed();
  return [
    ...scene.view.places().map((location) => [location.at, getLocationSymbol(location, scene)] as const),
    [scene.view.home.at, { shape: "house", size: 2.4, fill: PEACH_BLUSH, stroke: INK }],
    ...listStashPositions(scene.view).map(
      (at) => [at, { shape: "diamond", size: 1.8, fill: PLUM, stroke: WHITE }] as const,
    ),
    ...scene.pings.map(({ at, colour }) => [at, { shape: "diamond", size: 3, stroke: colour }] as const),
    ...drawOrder.flatMap(({ at, colour, isOwnPlayer, isOut, isCalling }) => {
      const symbols: MapSymbol[] = [
        { shape: "disc", size: 1.35, fill: isOut ? WHITE : colour, stroke: isOut ? colour : WHITE },
      ];
      if (isOwnPlayer) symbols.unshift({ shape: "disc", size: 2.4, fill: HONEY, stroke: INK });
      if (isCalling) symbols.push({ shape: "plus", size: 2.6, fill: BERRY, stroke: WHITE });
      return symbols.map((symbol) => [at, symbol] as const);
    }),
  ];
}

/** Draws the known world, scaled to fit and centred in `canvas`. */
export function drawMinimap(canvas: HTMLCanvasElement, scene: Scene): void {
  fitToLayout(canvas);
  const context = canvas.getContext("2d");
  if (!context) return;
  const { rows, cols } = scene.view;
  const cellPixels = Math.min(canvas.width / cols, canvas.height / rows);
  const [left, top] = [(canvas.width - cols * cellPixels) / 2, (canvas.height - rows * cellPixels) / 2];
  context.resetTransform();
  context.clearRect(0, 0, canvas.width, canvas.height);
  context.setTransform(cellPixels, 0, 0, cellPixels, left, top);
  paintGround(context, scene);
  const lighting = getLighting(scene.view);
  if (lighting.evening > 0) paintLighting(context, scene.view, lighting);

  const unit = Math.max(Math.min(cellPixels / 2, canvas.width / 40), canvas.width * MIN_SYMBOL_FRACTION);
  context.lineJoin = "round";
  for (const [[row, col], symbol] of listSymbols(scene)) {
    if (!symbol) continue;
    const radius = unit * symbol.size;
    const path = new Path2D(SHAPES[symbol.shape]);
    context.setTransform(
      radius,
      0,
      0,
      radius,
      left + (col + 0.5) * cellPixels,
      top + (row + 0.5) * cellPixels,
    );
    context.lineWidth = (symbol.fill ? 0.45 : 0.7) / symbol.size;
    context.fillStyle = symbol.fill ?? "transparent";
    context.strokeStyle = symbol.stroke ?? "transparent";
    context.fill(path);
    context.stroke(path);
  }
}
