import { hashToFraction, lerp, smoothStep } from "../geometry";

const PUFFS_ACROSS = 12;
const BILLOWS_ACROSS = 24;
/** The side length of the repeating cloud texture. */
export const CLOUD_PIXELS = 288;

/** A tileable cloud texture. Each array has one value from 0 to 1 per pixel, in row-major order. */
export interface CloudTexture {
  /** Small-scale variation, which scallops the fog's edge. */
  readonly thickness: Float32Array;
  readonly sunlight: Float32Array;
}

type PixelBlender = (value: number, depth: number, height: number) => number;

/**
 * Blends one disc of a jittered hexagonal grid into `pixels`. `depth` runs from 0 at the rim to 1 at the centre,
 * and `height` from 0 at the bottom to 1 at the top.
 */
function blendDisc(
  pixels: Float32Array,
  row: number,
  col: number,
  spacing: number,
  blend: PixelBlender,
): void {
  const centreX = (col + (row % 2) / 2 + hashToFraction(row, col, 1) * 0.5) * spacing;
  const centreY = (row + hashToFraction(row, col, 2) * 0.5) * spacing;
  const radius = (0.7 + hashToFraction(row, col, 3) * 0.3) * spacing;
  for (let y = Math.ceil(centreY - radius); y < centreY + radius; y++) {
    const offsetY = (y - centreY) / radius;
    const halfWidth = Math.sqrt(1 - offsetY * offsetY) * radius;
    const rowStart = ((y + CLOUD_PIXELS) % CLOUD_PIXELS) * CLOUD_PIXELS;
    for (let x = Math.ceil(centreX - halfWidth); x < centreX + halfWidth; x++) {
      const offsetX = (x - centreX) / radius;
      const index = rowStart + ((x + CLOUD_PIXELS) % CLOUD_PIXELS);
      const depth = 1 - Math.sqrt(offsetX * offsetX + offsetY * offsetY);
      pixels[index] = blend(pixels[index] ?? 0, depth, 0.5 - offsetY / 2);
    }
  }
}

function createLayer(discsAcross: number, blend: PixelBlender): Float32Array {
  const pixels = new Float32Array(CLOUD_PIXELS ** 2);
  for (let row = 0; row < discsAcross; row++) {
    for (let col = 0; col < discsAcross; col++)
      blendDisc(pixels, row, col, CLOUD_PIXELS / discsAcross, blend);
  }
  return pixels;
}

let cachedTexture: CloudTexture | undefined;

export function getCloudTexture(): CloudTexture {
  return (cachedTexture ??= {
    thickness: createLayer(BILLOWS_ACROSS, (value, depth) => Math.max(value, depth * (2 - depth))),
    sunlight: createLayer(PUFFS_ACROSS, (value, depth, height) =>
      depth > 0.1 ? height : lerp(value, height, smoothStep(0, 0.1, depth)),
    ),
  });
}
