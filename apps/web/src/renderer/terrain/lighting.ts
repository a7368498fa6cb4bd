import { type DaylightState, DUSK_WARNING_ROUNDS, getLightRadius, nightfallOf } from "@peaches/rules";
import type { CanvasContext } from "../drawing/canvas";
import { FULL_TURN, getCellCentre, type Point } from "../geometry";

const GOLD = { rgb: "255 150 20", opacity: 0.24 };
const RIM = { rgb: "150 60 110", opacity: 0.36 };
const FLARE = { rgb: "255 226 120", opacity: 0.75 };
const DARK = { rgb: "18 16 78", opacity: 0.73 };
/** Darkness fades in from this many cells inside the light radius to as many outside it. */
const SOFT_EDGE_CELLS = 0.7;
const GLOW_BAND_CELLS = 2.2;
/**
 * The fraction of darkness that a player's light removes, and its radii in cells. It covers the player's
 * sight range.
 */
const PLAYER_LIGHT = { strength: 0.6, inner: 1.2, outer: 2.2 };

/** The lighting at one instant. All fields except `radius` run from 0 to 1. */
export interface Lighting {
  readonly evening: number;
  readonly darkness: number;
  /** The flash after a lantern is lit. */
  readonly flare: number;
  readonly radius: number;
}

export function getLighting(sky: DaylightState): Lighting {
  const { duskRounds } = sky.settings;
  const radius = getLightRadius(sky);
  return {
    evening: Number(duskRounds !== null && nightfallOf(sky) - sky.round <= duskRounds + DUSK_WARNING_ROUNDS),
    darkness: Number(radius !== Infinity),
    flare: 0,
    radius: Math.min(radius, Math.hypot(sky.rows, sky.cols)),
  };
}

/** Fills the canvas with the lighting gradients. The transform of `context` must be in cells. */
export function paintLighting(
  context: CanvasContext,
  sky: DaylightState,
  { evening, darkness, flare, radius }: Lighting,
): void {
  const { x, y } = getCellCentre(sky.home.at);
  const [inner, outer] = [Math.max(0, radius - GLOW_BAND_CELLS), radius + SOFT_EDGE_CELLS];
  const formatColour = ({ rgb, opacity }: typeof GOLD, fraction: number): string =>
    `rgb(${rgb} / ${opacity * fraction})`;
  const fillGradient = (...stops: (readonly [cells: number, colour: string])[]): void => {
    const gradient = context.createRadialGradient(x, y, inner, x, y, outer);
    for (const [cells, colour] of stops) gradient.addColorStop((cells - inner) / (outer - inner), colour);
    const { a: scale, e: left, f: top } = context.getTransform();
    context.fillStyle = gradient;
    context.fillRect(
      -left / scale,
      -top / scale,
      context.canvas.width / scale,
      context.canvas.height / scale,
    );
  };
  const edge = radius - SOFT_EDGE_CELLS / 2;
  fillGradient([inner, formatColour(GOLD, evening)], [outer, formatColour(GOLD, evening * (1 - darkness))]);
  if (darkness > 0)
    fillGradient(
      [inner, formatColour(RIM, 0)],
      [edge, formatColour(RIM, darkness)],
      [outer, formatColour(DARK, darkness)],
    );
  if (flare > 0)
    fillGradient(
      [inner, formatColour(FLARE, 0)],
      [edge, formatColour(FLARE, flare)],
      [outer, formatColour(FLARE, 0)],
    );
}

/** Erases a circle of light from the output of `paintLighting`. */
export function paintPlayerLight(context: CanvasContext, { x, y }: Point, strength: number): void {
  const gradient = context.createRadialGradient(x, y, PLAYER_LIGHT.inner, x, y, PLAYER_LIGHT.outer);
  gradient.addColorStop(0, `rgb(0 0 0 / ${PLAYER_LIGHT.strength * strength})`);
  gradient.addColorStop(1, "rgb(0 0 0 / 0)");
  context.globalCompositeOperation = "destination-out";
  context.fillStyle = gradient;
  context.beginPath();
  context.arc(x, y, PLAYER_LIGHT.outer, 0, FULL_TURN);
  context.fill();
  context.globalCompositeOperation = "source-over";
}
