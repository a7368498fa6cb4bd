import { isInside, isRough, type Position, type Size, stepsBetween } from "@peaches/rules";
import { type CanvasContext, fillRoundedRect } from "../drawing/canvas";
import {
  FULL_TURN,
  getCellCentre,
  hashToFraction,
  lerp,
  type Point,
  smoothStep,
  translatePoint,
} from "../geometry";
import { FLOWERS, HEDGE, STONES_AND_MUSHROOMS, TUFTS, WOODS, YARD } from "../../art/scenery";
import { mixColours } from "../../art/palette";
import type { WorldTheme } from "../../art/world-themes";
import type { SvgBitmapCache } from "../drawing/svg-bitmap-cache";

/** Circle centres along a cell's edge, which make the border irregular. */
const CLUMPS = [
  [0.15, 0.1],
  [0.55, 0.1],
  [0.9, 0.15],
  [0.9, 0.55],
  [0.85, 0.9],
  [0.45, 0.9],
  [0.1, 0.85],
  [0.1, 0.45],
] as const;

function fillClumps(
  context: CanvasContext,
  cells: readonly Position[],
  fill: string,
  minRadius: number,
): void {
  context.fillStyle = fill;
  for (const [row, col] of cells) {
    context.beginPath();
    CLUMPS.forEach(([x, y], clumpIndex) => {
      context.moveTo(col + x, row + y);
      context.arc(col + x, row + y, minRadius + hashToFraction(row, col, clumpIndex) * 0.09, 0, FULL_TURN);
    });
    context.fill();
  }
}

/** Paints the rough cells among `cells`. They are chequered, because pits are counted per cell. */
function paintRoughGround(context: CanvasContext, map: TerrainMap, cells: readonly Position[]): void {
  const colours = map.theme.rough;
  const rough = cells.filter((at) => isRough(map, at));
  fillClumps(context, rough, colours.fringe, 0.24);
  fillClumps(context, rough, colours.odd, 0.14);
  for (const [row, col] of rough)
    fillRoundedRect(context, (row + col) % 2 === 0 ? colours.even : colours.odd, col, row, 1, 1, 0.2);
}

export interface TerrainMap extends Size {
  readonly home: Position;
  readonly rough?: string;
  readonly theme: WorldTheme;
}

const WOODLAND_FLOOR = "#356f48";
/** Grass tints for north, south, west and east, which help players to orient themselves. */
const QUADRANT_TINTS = ["#8fdcb4", "#ecdb7c", "#74c95e", "#e3cf9c"];
/** The noise wavelength of grass tones and flower patches, in cells. */
const PATCH_CELLS = 4;
/** The furthest that vegetation and rough ground extend beyond their cell. */
const OVERHANG_CELLS = { vegetation: 1.2, rough: 0.3 };
const YARD_CELLS = 3.9;
const Salt = { Tone: 1, Flowers: 2, Kind: 3, Variant: 4, X: 5, Y: 6, Quadrant: 7 } as const;

/** Smooth noise from 0 to 1. */
function getValueNoise([row, col]: Position, salt: number): number {
  const [top, left] = [Math.floor(row / PATCH_CELLS), Math.floor(col / PATCH_CELLS)];
  const across = smoothStep(0, 1, col / PATCH_CELLS - left);
  const interpolateRow = (line: number): number =>
    lerp(hashToFraction(line, left, salt), hashToFraction(line, left + 1, salt), across);
  return lerp(interpolateRow(top), interpolateRow(top + 1), smoothStep(0, 1, row / PATCH_CELLS - top));
}

/** The quadrant of `at` and its tint strength, which falls to 0 near Home and at quadrant boundaries. */
function getQuadrant({ home }: TerrainMap, at: Position): { index: number; strength: number } {
  const [rowOffset, colOffset] = [at[0] - home[0], at[1] - home[1]];
  const depth =
    Math.abs(Math.abs(rowOffset) - Math.abs(colOffset)) + (getValueNoise(at, Salt.Quadrant) - 0.5) * 3;
  const index = Math.abs(rowOffset) > Math.abs(colOffset) ? Number(rowOffset > 0) : 2 + Number(colOffset > 0);
  return { index, strength: smoothStep(1.5, 7, depth) * smoothStep(3, 8, stepsBetween(at, home)) };
}

function getGrassColour(map: TerrainMap, at: Position): string {
  const { index, strength } = getQuadrant(map, at);
  const green = mixColours(map.theme.grass.lush, map.theme.grass.sunny, getValueNoise(at, Salt.Tone));
  const tone = mixColours(green, QUADRANT_TINTS[index] ?? green, strength * 0.6);
  return (at[0] + at[1]) % 2 === 0 ? mixColours(tone, "#f4ffc8", 0.13) : tone;
}

interface Vegetation {
  readonly svgs: readonly string[];
  readonly size: number;
  /** The maximum offset from the cell's centre. */
  readonly maxJitter: number;
}

function getVegetation(map: TerrainMap, at: Position): Vegetation | undefined {
  const [row, col] = at;
  const beyondEdge = Math.max(-row, -col, row - map.rows + 1, col - map.cols + 1);
  if (beyondEdge === 1) return { svgs: HEDGE, size: 1.35, maxJitter: 0.05 };
  if (beyondEdge > 1)
    return (row + col) % 2 === 0
      ? { svgs: WOODS, size: 2.3, maxJitter: Math.min(0.5, (beyondEdge - 1) * 0.25) }
      : undefined;
  if (isRough(map, at)) return { svgs: map.theme.roughScenery, size: 0.86, maxJitter: 0.08 };
  if (stepsBetween(at, map.home) <= 1) return undefined;
  const random = hashToFraction(row, col, Salt.Kind);
  const { index, strength } = getQuadrant(map, at);
  const flowers = strength > 0.5 ? FLOWERS.filter((_, kind) => kind === index % FLOWERS.length) : FLOWERS;
  if (random < getValueNoise(at, Salt.Flowers) ** 2 * 0.7)
    return { svgs: flowers, size: 0.66, maxJitter: 0.22 };
  if (random > 0.97) return { svgs: STONES_AND_MUSHROOMS, size: 0.58, maxJitter: 0.22 };
  return random > 0.48 ? { svgs: TUFTS, size: 0.48, maxJitter: 0.26 } : undefined;
}

/** The cells within `margin` of the square that starts at `topLeft` and is `span` cells wide. */
function listChunkCells(topLeft: Point, span: number, margin: number): Position[] {
  const cells: Position[] = [];
  for (let row = Math.floor(topLeft.y - margin); row < topLeft.y + span + margin; row++) {
    for (let col = Math.floor(topLeft.x - margin); col < topLeft.x + span + margin; col++)
      cells.push([row, col]);
  }
  return cells;
}

interface SceneryItem {
  readonly svg: string;
  readonly centre: Point;
  /** In cells. */
  readonly size: number;
}

/** The scenery that overlaps the square that starts at `topLeft` and is `span` cells wide, back to front. */
export function listScenery(map: TerrainMap, topLeft: Point, span: number): SceneryItem[] {
  const items = [{ svg: YARD, centre: getCellCentre(map.home), size: YARD_CELLS }];
  for (const at of listChunkCells(topLeft, span, OVERHANG_CELLS.vegetation)) {
    const vegetation = getVegetation(map, at);
    if (!vegetation) continue;
    const { svgs, size, maxJitter } = vegetation;
    const getJitter = (salt: number): number => (hashToFraction(...at, salt) * 2 - 1) * maxJitter;
    const svg = svgs[Math.floor(hashToFraction(...at, Salt.Variant) * svgs.length)];
    const centre = translatePoint(getCellCentre(at), getJitter(Salt.X), getJitter(Salt.Y));
    if (svg) items.push({ svg, centre, size });
  }
  const middle = translatePoint(topLeft, span / 2, span / 2);
  return items.filter(
    ({ centre, size }) =>
      Math.max(Math.abs(centre.x - middle.x), Math.abs(centre.y - middle.y)) < (span + size) / 2,
  );
}

/**
 * Fills the square canvas of `context` with the terrain starting at `topLeft`, and the `scenery` that
 * `listScenery` returns for it. Adjacent chunks tile seamlessly.
 */
export function paintLandscape(
  context: CanvasContext,
  svgCache: SvgBitmapCache,
  map: TerrainMap,
  scenery: readonly SceneryItem[],
  topLeft: Point,
  cellPixels: number,
): void {
  const span = context.canvas.width / cellPixels;
  const drawItem = ({ svg, centre: { x, y }, size }: SceneryItem): void => {
    const bitmap = svgCache.getBitmap(svg, size * cellPixels);
    if (bitmap) context.drawImage(bitmap, x - size / 2, y - size / 2, size, size);
  };

  context.setTransform(cellPixels, 0, 0, cellPixels, -topLeft.x * cellPixels, -topLeft.y * cellPixels);
  context.fillStyle = WOODLAND_FLOOR;
  context.fillRect(topLeft.x - 1, topLeft.y - 1, span + 2, span + 2);
  context.fillStyle = map.theme.grass.seam;
  context.fillRect(-0.5, -0.5, map.cols + 1, map.rows + 1);
  for (const at of listChunkCells(topLeft, span, 0)) {
    if (isInside(map, at)) fillRoundedRect(context, getGrassColour(map, at), at[1], at[0], 1, 1, 0.16);
  }
  for (const item of scenery) if (item.svg === YARD) drawItem(item);
  paintRoughGround(context, map, listChunkCells(topLeft, span, OVERHANG_CELLS.rough));
  for (const item of scenery) if (item.svg !== YARD) drawItem(item);
}
