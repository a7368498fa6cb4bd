/** A level of detail. */
export interface Detail {
  /** Whether to run ambient animation, fade the fog and smooth the dusk. */
  readonly hasEffects: boolean;
  /** The most canvas pixels for each CSS pixel. */
  readonly maxPixelRatio: number;
}

const FULL_DETAIL: Detail = { hasEffects: true, maxPixelRatio: Infinity };
/** From the highest to the lowest. */
const LEVELS: readonly Detail[] = [
  FULL_DETAIL,
  { hasEffects: false, maxPixelRatio: Infinity },
  { hasEffects: false, maxPixelRatio: 1 },
];

/** Above the interval of a 30 Hz display, such as that of a phone that is saving power. */
const SLOW_FRAME_MS = 36;
const SAMPLE_FRAME_COUNT = 60;
/** This many slow frames within one sample lower the detail. */
const SLOW_FRAME_LIMIT = 6;
/** This many consecutive samples with at most one slow frame raise the detail. */
const INITIAL_RECOVERY_SAMPLE_COUNT = 10;

/** Lowers the detail while frames are slow, and raises it again after they have long been fast. */
export class DetailController {
  private levelIndex = 0;
  private frameCount = 0;
  private slowFrameCount = 0;
  private fastSampleCount = 0;
  private recoverySampleCount = INITIAL_RECOVERY_SAMPLE_COUNT;

  get current(): Detail {
    return LEVELS[this.levelIndex] ?? FULL_DETAIL;
  }

  /** `intervalMs` is the time from a frame that changed the canvas to the next frame. */
  recordFrame(intervalMs: number): void {
    this.frameCount++;
    if (intervalMs > SLOW_FRAME_MS) this.slowFrameCount++;
    if (this.slowFrameCount >= SLOW_FRAME_LIMIT)
      this.levelIndex = Math.min(LEVELS.length - 1, this.levelIndex + 1);
    else if (this.frameCount < SAMPLE_FRAME_COUNT) return;
    this.fastSampleCount = this.slowFrameCount <= 1 ? this.fastSampleCount + 1 : 0;
    this.frameCount = this.slowFrameCount = 0;
    if (this.levelIndex === 0 || this.fastSampleCount < this.recoverySampleCount) return;
    this.levelIndex--;
    this.fastSampleCount = 0;
    // The backoff keeps a device that is fast only at low detail from alternating.
    this.recoverySampleCount *= 4;
  }
}
