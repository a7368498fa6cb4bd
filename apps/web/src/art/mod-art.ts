import { type Colour, type Description, findPictureError } from "@peaches/rules";
import { createCharacterSvg } from "./characters";
import { createBlankSignSvg } from "./markers";
import { CREAM, INK } from "./palette";
import { createSvg, drawCircle, withOutline } from "./svg";

/**
 * `glyph` comes from a mod or a replay, so it is escaped as character references and cannot inject markup.
 */
function drawGlyph(x: number, y: number, size: number, glyph: string): string {
  const text = [...glyph].map((character) => `&#${character.codePointAt(0)};`).join("");
  const font = `font-family="sans-serif" font-size="${size}" font-weight="bold" fill="${INK}"`;
  return `<text x="${x}" y="${y}" ${font} text-anchor="middle" dominant-baseline="central">${text}</text>`;
}

/** The fallback character in `colour`, with the glyph badge of a `role` that has no SVG. */
export function createBadgedCharacterSvg(role: Description, colour: Colour): string {
  const badge = withOutline(drawCircle(76, 76, 21, role.colour)) + drawCircle(76, 76, 15, CREAM);
  return createSvg(createCharacterSvg(role.id, colour), badge, drawGlyph(76, 76, 23, role.glyph));
}

export function createSignpostSvg({ colour, glyph }: Pick<Description, "colour" | "glyph">): string {
  return createSvg(createBlankSignSvg(colour), drawGlyph(50, 40, 32, glyph));
}

const modSvgCache = new WeakMap<Description, Map<Colour, string | undefined>>();

/**
 * The SVG supplied by a mod, or undefined if it is missing or invalid. It is untrusted, so display it only as
 * an image through `toSvgDataUrl`, and never insert it into the DOM.
 */
export function getModSvg(description: Description | undefined, colour?: Colour): string | undefined {
  if (!description?.picture) return undefined;
  const { picture: shapes } = description;
  const tint = colour ?? description.colour;
  const svgByColour = modSvgCache.get(description) ?? new Map<Colour, string | undefined>();
  modSvgCache.set(description, svgByColour);
  if (!svgByColour.has(tint))
    svgByColour.set(
      tint,
      findPictureError(shapes) ? undefined : createSvg(`<g color="${tint}">${shapes}</g>`),
    );
  return svgByColour.get(tint);
}
