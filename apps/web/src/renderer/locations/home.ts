import {
  type Colour,
  isInSight,
  isRough,
  peachesToWin,
  type Position,
  samePosition,
  type View,
} from "@peaches/rules";
import { INK, WICKER } from "../../art/palette";
import { createCrateSvg } from "../../art/home-buildings";
import { GEAR } from "../../art/gear";
import { PARTICLE_SVGS } from "../../art/particles";
import { getLoopProgress, getOscillation, isOverview, type RenderContext } from "../render-context";
import { getCellCentre, getParabolaHeight, type Point, translatePoint } from "../geometry";
import { memoize } from "../../memoize";
import { SPRITE_SVGS } from "../sprite-svgs";

/** The fractions of the target stockpile at which Home gains a cottage, a barn and a watchtower. */
const HOME_LEVEL_THRESHOLDS = [0.1, 0.4, 0.7];
export const HomeLevel = { Shed: 0, Cottage: 1, Barn: 2, Watchtower: 3 } as const;
export const MAX_CRATES = 10;
/** The buildings extend this many cells above Home's cell and to each side. */
const HOME_EXTENT_CELLS = 2;

export interface HomeAppearance {
  readonly level: number;
  /** One colour per crate. Each depositor's number of crates is proportional to their deposits. */
  readonly crateColours: readonly Colour[];
  /** Whether the full-size buildings would overlap another location or rough ground. */
  readonly isCramped: boolean;
}

export function getHomeLevel(stockpile: number, { settings }: Pick<View, "settings">): number {
  return HOME_LEVEL_THRESHOLDS.filter((fraction) => stockpile >= fraction * peachesToWin(settings)).length;
}

function getCrateColours({ home, players, settings }: View): Colour[] {
  const count = Math.ceil(Math.min(1, home.stockpile / peachesToWin(settings)) * MAX_CRATES);
  let totalDeposits = 0;
  const depositors = players.map(({ id, colour }) => ({
    colour,
    cumulativeDeposits: (totalDeposits += home.deposits[id] ?? 0),
  }));
  return Array.from(
    { length: count },
    (_, crateIndex) =>
      depositors.find(
        ({ cumulativeDeposits }) => cumulativeDeposits > ((crateIndex + 0.5) / count) * totalDeposits,
      )?.colour ?? WICKER,
  );
}

function isCramped(view: View): boolean {
  const { at: home } = view.home;
  for (let row = home[0] - HOME_EXTENT_CELLS; row <= home[0]; row++) {
    for (let col = home[1] - HOME_EXTENT_CELLS; col <= home[1] + HOME_EXTENT_CELLS; col++) {
      const at: Position = [row, col];
      const kind = view.tileAt(at)?.kind ?? "empty";
      // A grove may overlap the barn, but not the house.
      const canOverlap = kind === "empty" || (kind === "grove" && !isInSight(home, at, 1));
      if (!samePosition(at, home) && (!canOverlap || isRough(view, at))) return true;
    }
  }
  return false;
}

export function getHomeAppearance(view: View): HomeAppearance {
  return {
    level: getHomeLevel(view.home.stockpile, view),
    crateColours: getCrateColours(view),
    isCramped: isCramped(view),
  };
}

const COTTAGE_CELLS = { usual: 2.35, cramped: 1.35 };
/** Home stops shrinking at this size, so that it stays prominent when zoomed out. */
const MIN_COTTAGE_PIXELS = 44;
/** In units of the cottage's size, relative to the centre of Home's cell. */
const CRATE = { size: 0.18, left: 0.47, bottom: 0.05, stepX: 0.155, stepY: 0.115 };
/** The column and row of each crate in the stack. */
const CRATE_SLOTS = [
  [0, 0],
  [1, 0],
  [0.5, 1],
  [2, 0],
  [1.5, 1],
  [1, 2],
  [3, 0],
  [2.5, 1],
  [2, 2],
  [1.5, 3],
] as const;
const WINDOW_OFFSETS = [-0.195, 0.195];
const MAX_LANTERNS = 6;

const getCrateSvg = memoize(createCrateSvg);

interface HomeLayout {
  readonly size: number;
  getPoint(x: number, y: number): Point;
}

function getHomeLayout({ camera, scene }: RenderContext, { isCramped }: HomeAppearance): HomeLayout {
  const cells = COTTAGE_CELLS[isCramped ? "cramped" : "usual"];
  const size = Math.max(cells, MIN_COTTAGE_PIXELS / camera.cellPixels);
  return { size, getPoint: (x, y) => translatePoint(getCellCentre(scene.view.home.at), x * size, y * size) };
}

function drawSmoke(frame: RenderContext, { size, getPoint }: HomeLayout): void {
  for (const phase of [0, 1 / 3, 2 / 3]) {
    const progress = getLoopProgress(frame, 4200, phase);
    const style = {
      alpha: getParabolaHeight(progress) * 0.85,
      scaleX: 0.4 + progress * 0.6,
      scaleY: 0.4 + progress * 0.6,
    };
    frame.painter.drawInWorld(
      PARTICLE_SVGS.puff,
      getPoint(0.23 + progress ** 2 * 0.14, -0.78 - progress * 0.26),
      size * 0.2,
      style,
    );
  }
}

export function drawHome(frame: RenderContext, appearance: HomeAppearance): void {
  const { painter, scene } = frame;
  const { level, crateColours } = appearance;
  const layout = getHomeLayout(frame, appearance);
  const { size, getPoint } = layout;
  if (level >= HomeLevel.Barn) painter.drawInWorld(SPRITE_SVGS.barn, getPoint(0.52, -0.42), size * 0.85);
  if (level >= HomeLevel.Watchtower)
    painter.drawInWorld(SPRITE_SVGS.watchtower, getPoint(-0.53, -0.48), size * 1.2);
  else if (scene.view.settings.dispatchRounds !== null)
    painter.drawInWorld(SPRITE_SVGS.lookout, getPoint(-0.52, -0.4), size);
  painter.drawInWorld(
    level === HomeLevel.Shed ? SPRITE_SVGS.shed : SPRITE_SVGS.cottage,
    getPoint(0, -0.33),
    size,
  );
  if (level >= HomeLevel.Cottage) drawSmoke(frame, layout);
  CRATE_SLOTS.forEach(([slotX, slotY], index) => {
    const colour = crateColours[index];
    const at = getPoint(CRATE.left + slotX * CRATE.stepX, CRATE.bottom - slotY * CRATE.stepY);
    if (colour) painter.drawInWorld(getCrateSvg(colour), at, size * CRATE.size);
  });
}

/** Draws the lit windows with opacity `evening`, and the purchased lanterns. Call after the dusk overlay. */
export function drawHomeLights(frame: RenderContext, appearance: HomeAppearance, evening: number): void {
  const { painter, scene } = frame;
  const { size, getPoint } = getHomeLayout(frame, appearance);
  const drawGlow = (at: Point, cells: number, phase: number): void => {
    if (evening > 0)
      painter.drawInWorld(GEAR.glow, at, cells, {
        alpha: evening * (0.85 + getOscillation(frame, 1700, phase) * 0.12),
      });
  };
  for (const x of WINDOW_OFFSETS) drawGlow(getPoint(x, -0.155), size * 0.42, x);
  if (appearance.level >= HomeLevel.Watchtower) drawGlow(getPoint(-0.53, -0.7), size * 0.6, 0.5);
  for (let lantern = 0; lantern < Math.min(MAX_LANTERNS, scene.view.home.lanterns ?? 0); lantern++) {
    const at = getPoint(-0.44 - lantern * 0.1, 0.03 + (lantern % 2) * 0.06);
    drawGlow(at, size * 0.5, lantern / 3);
    painter.drawInWorld(GEAR.lantern, at, size * 0.17);
  }
}

export function drawStockpile(frame: RenderContext, appearance: HomeAppearance): void {
  if (isOverview(frame)) return;
  const at = frame.camera.toScreen(getHomeLayout(frame, appearance).getPoint(0.72, 0.2));
  // A number alone would be mistaken for peaches on the ground or a player's load.
  const text = `${frame.scene.view.home.stockpile} at Home`;
  const label = { style: "tag", text, border: INK } as const;
  // Moved below a nameplate, the label would seem to belong to that player. The goal bar has the same number.
  if (frame.painter.canFitLabel(label, at, {})) frame.painter.drawLabel(label, at, { avoidDirection: 1 });
}
