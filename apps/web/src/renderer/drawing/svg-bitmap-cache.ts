import { toSvgDataUrl } from "../../art/svg";
import { createCanvasContext } from "./canvas";

const MAX_BITMAP_PIXELS = 512;

interface CacheEntry {
  readonly image: HTMLImageElement;
  readonly loading: Promise<void>;
  readonly bitmapsBySize: Map<number, HTMLCanvasElement>;
}

/** Rounds `pixels` up to a power of √2, so that bitmaps stay sharp and zooming rarely creates a new one. */
function quantiseSize(pixels: number): number {
  const steps = Math.ceil(2 * Math.log2(Math.max(pixels, 8)));
  return Math.min(MAX_BITMAP_PIXELS, Math.round(2 ** (steps / 2)));
}

/**
 * Loads each SVG on first use, which takes milliseconds, and rasterises it once per size. It uses `Image`, which
 * the content security policy allows.
 */
export class SvgBitmapCache {
  private readonly entries = new Map<string, CacheEntry>();
  private loadingCount = 0;

  /** `onLoad` is called whenever `isLoading` becomes false. */
  constructor(private readonly onLoad?: () => void) {}

  get isLoading(): boolean {
    return this.loadingCount > 0;
  }

  load(svg: string): Promise<void> {
    return this.getEntry(svg).loading;
  }

  /** A square bitmap of about `pixels` device pixels, or undefined until `svg` has loaded. */
  getBitmap(svg: string, pixels: number): HTMLCanvasElement | undefined {
    const { image, bitmapsBySize } = this.getEntry(svg);
    const size = quantiseSize(pixels);
    if (!bitmapsBySize.has(size) && image.complete && image.naturalWidth > 0) {
      const context = createCanvasContext(size, size);
      context.drawImage(image, 0, 0, size, size);
      bitmapsBySize.set(size, context.canvas);
    }
    return bitmapsBySize.get(size);
  }

  private getEntry(svg: string): CacheEntry {
    const cachedEntry = this.entries.get(svg);
    if (cachedEntry) return cachedEntry;
    const image = new Image();
    // An SVG that fails to load is skipped, so that the rest of the scene still renders.
    const loading = new Promise<void>((resolve) => {
      image.onload = image.onerror = () => {
        resolve();
        if (--this.loadingCount === 0) this.onLoad?.();
      };
    });
    this.loadingCount++;
    image.src = toSvgDataUrl(svg);
    const entry: CacheEntry = { image, loading, bitmapsBySize: new Map() };
    this.entries.set(svg, entry);
    return entry;
  }
}
