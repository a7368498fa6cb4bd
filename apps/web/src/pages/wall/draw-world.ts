// Draws a small world on a 2D canvas. The game's renderer is too detailed, and too slow, for many at once.
import { stepsBetween, type View } from "@peaches/rules";
import { createCharacterSvg } from "../../art/characters";
import { getMapLocationSvg } from "../../art/locations";
import { memoize } from "../../memoize";
import { SvgBitmapCache } from "../../renderer/drawing/svg-bitmap-cache";
import { listScenePlayers, type ScenePlayer } from "../../renderer/players/scene-players";

const GROUND_COLOURS = ["#b9e08c", "#b0d882"] as const;
/** In cells. They exceed a cell, so that they are legible from the back of a room. */
const SPRITE_SIZES = { location: 1.35, home: 2, player: 1.7 } as const;
/** In cells, so that no sprite at the edge is clipped. */
const MARGIN = 0.35;
const OUT_OPACITY = 0.35;

const bitmaps = new SvgBitmapCache();
const getPlayerSvg = memoize(
  ({ role, colour }: ScenePlayer) => createCharacterSvg(role, colour),
  ({ role, colour }) => role + colour,
);

function listLocationSprites(view: View): { svg: string; at: readonly number[]; size: number }[] {
  return view.places().flatMap(({ at, tile: { kind, peaches } }) => {
    const svg = getMapLocationSvg({ kind, peaches });
    return svg ? { svg, at, size: SPRITE_SIZES[kind === "home" ? "home" : "location"] } : [];
  });
}

/** Resolves once the pictures of `view` can be drawn. */
export async function preloadWorld(view: View): Promise<void> {
  const svgs = [
    ...listLocationSprites(view).map(({ svg }) => svg),
    ...listScenePlayers({ view }).map(getPlayerSvg),
  ];
  await Promise.all(svgs.map((svg) => bitmaps.load(svg)));
}

/** Draws `view` across the whole canvas, with each player at `fraction` of its step towards `nextView`. */
export function drawWorld(
  context: CanvasRenderingContext2D,
  view: View,
  nextView: View,
  fraction: number,
): void {
  const { width, height } = context.canvas;
  const cellPixels = width / (view.cols + 2 * MARGIN);
  function drawSprite(svg: string, [row = 0, col = 0]: readonly number[], size: number): void {
    const pixels = Math.round(size * cellPixels);
    const bitmap = bitmaps.getBitmap(svg, pixels);
    const getOffset = (index: number): number => Math.round((MARGIN + index + 0.5) * cellPixels - pixels / 2);
    if (bitmap) context.drawImage(bitmap, getOffset(col), getOffset(row), pixels, pixels);
  }

  context.fillStyle = GROUND_COLOURS[0];
  context.fillRect(0, 0, width, height);
  context.fillStyle = GROUND_COLOURS[1];
  for (let row = 0; row < view.rows; row++)
    for (let col = row % 2; col < view.cols; col += 2)
      context.fillRect((MARGIN + col) * cellPixels, (MARGIN + row) * cellPixels, cellPixels, cellPixels);
  for (const { svg, at, size } of listLocationSprites(view)) drawSprite(svg, at, size);
  for (const player of listScenePlayers({ view })) {
    const { id, at, isOut } = player;
    const next = nextView.players.find((other) => other.id === id)?.at ?? at;
    // A player whom a pit carries Home jumps there.
    const progress = stepsBetween(at, next) === 1 ? fraction : 0;
    context.globalAlpha = isOut ? OUT_OPACITY : 1;
    drawSprite(
      getPlayerSvg(player),
      [at[0] + (next[0] - at[0]) * progress, at[1] + (next[1] - at[1]) * progress],
      SPRITE_SIZES.player,
    );
  }
  context.globalAlpha = 1;
}
