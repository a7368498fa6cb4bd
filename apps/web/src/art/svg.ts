import { INK } from "./palette";

/** Width and height of every SVG's view box. */
export const SVG_SIZE = 100;

const OUTLINE_WIDTH = 2.2;

export function toSvgDataUrl(svg: string): string {
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

/** Creates an SVG document from `parts`, ordered back to front. */
export function createSvg(...parts: string[]): string {
  const size = `width="${SVG_SIZE}" height="${SVG_SIZE}" viewBox="0 0 ${SVG_SIZE} ${SVG_SIZE}"`;
  const strokeAttributes = `stroke-linecap="round" stroke-linejoin="round" stroke-width="${OUTLINE_WIDTH}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size} ${strokeAttributes}>${parts.join("")}</svg>`;
}

export function withOutline(...parts: string[]): string {
  return `<g stroke="${INK}">${parts.join("")}</g>`;
}

/** Overrides the default stroke width of `parts`. */
export function withStrokeWidth(width: number, ...parts: string[]): string {
  return `<g stroke-width="${width}">${parts.join("")}</g>`;
}

/** Outlines the union of `parts`, with no stroke where they overlap. */
export function withSharedOutline(...parts: string[]): string {
  const shapes = parts.join("");
  return withStrokeWidth(OUTLINE_WIDTH * 2, withOutline(shapes)) + shapes;
}

export function withOpacity(opacity: number, ...parts: string[]): string {
  return `<g opacity="${opacity}">${parts.join("")}</g>`;
}

/** Scales and rotates `part` about the origin, then translates it to (`x`, `y`). */
export function withTransform(part: string, x: number, y: number, scale = 1, degrees = 0): string {
  return `<g transform="translate(${x} ${y}) rotate(${degrees}) scale(${scale})">${part}</g>`;
}

/** Returns `parts` together with their reflection in the vertical centre line. */
export function withMirrorImage(...parts: string[]): string {
  const left = parts.join("");
  return `${left}<g transform="matrix(-1 0 0 1 ${SVG_SIZE} 0)">${left}</g>`;
}

export function drawCircle(x: number, y: number, radius: number, fill: string): string {
  return `<circle cx="${x}" cy="${y}" r="${radius}" fill="${fill}"/>`;
}

export function drawEllipse(x: number, y: number, radiusX: number, radiusY: number, fill: string): string {
  return `<ellipse cx="${x}" cy="${y}" rx="${radiusX}" ry="${radiusY}" fill="${fill}"/>`;
}

export function drawRect(
  x: number,
  y: number,
  width: number,
  height: number,
  cornerRadius: number,
  fill: string,
): string {
  return `<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="${cornerRadius}" fill="${fill}"/>`;
}

export function fillPath(path: string, fill: string): string {
  return `<path d="${path}" fill="${fill}"/>`;
}

export function strokePath(path: string, colour: string = INK, width: number = OUTLINE_WIDTH): string {
  return `<path d="${path}" fill="none" stroke="${colour}" stroke-width="${width}"/>`;
}

/** A thick stroke with an outline, for an arm, a strap or a pole. */
export function strokeOutlinedPath(path: string, colour: string, width: number): string {
  return strokePath(path, INK, width + OUTLINE_WIDTH * 2) + strokePath(path, colour, width);
}

export function drawShadow(x: number, y: number, radiusX: number, radiusY: number): string {
  return withOpacity(0.2, drawEllipse(x, y, radiusX, radiusY, "#1f4a2a"));
}
