import type { Colour } from "@peaches/rules";

export const INK = "#54341f";
export const WHITE = "#ffffff";
export const CREAM = "#fff6e0";
export const PEACH = "#ffa867";
export const PEACH_BLUSH = "#f9745c";
export const PEACH_LIGHT = "#ffd9a0";
export const LEAF = "#58b04f";
export const LEAF_DARK = "#3a8a48";
export const LEAF_LIGHT = "#86cf62";
export const WOOD = "#a5683a";
export const WICKER = "#e3ad62";
export const HONEY = "#ffd043";
export const AMBER = "#e8930c";
export const PLUM = "#7a4fb8";
export const BERRY = "#e8484f";
export const ROSE = "#ff8fa3";
export const SKY = "#8fd8f2";
export const STONE = "#b9b0b4";
export const NIGHT = "#38304a";

/** Interpolates between two `#rrggbb` colours: `fraction` 0 gives `from` and 1 gives `to`. */
export function mixColours(from: Colour, to: Colour, fraction: number): Colour {
  const parseChannel = (colour: Colour, start: number): number =>
    parseInt(colour.slice(start, start + 2), 16);
  const mixed = [1, 3, 5].map(
    (start) => parseChannel(from, start) * (1 - fraction) + parseChannel(to, start) * fraction,
  );
  return `#${mixed.map((value) => Math.round(value).toString(16).padStart(2, "0")).join("")}`;
}

export function darkenColour(colour: Colour): Colour {
  return mixColours(colour, NIGHT, 0.28);
}

export function lightenColour(colour: Colour): Colour {
  return mixColours(colour, WHITE, 0.4);
}
