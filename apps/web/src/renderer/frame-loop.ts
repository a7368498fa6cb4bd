/** The loop stops after this long with no change. It exceeds the delay of any reaction. */
const IDLE_TIMEOUT_MS = 400;
const NOMINAL_FRAME_MS = 1000 / 60;

/** Requests animation frames only while something changes, so that a still picture uses no CPU. */
export class FrameLoop {
  private request: number | undefined;
  private lastFrameAt = 0;
  /** Undefined until the first frame after `start`, which a hidden tab or a busy processor can delay. */
  private lastChangeAt: number | undefined;

  /** `onFrame` returns whether anything is changing. */
  constructor(private readonly onFrame: (now: number, elapsedMs: number) => boolean) {}

  /** Runs frames until `onFrame` has returned false for `IDLE_TIMEOUT_MS`. */
  start(): void {
    this.lastChangeAt = undefined;
    if (this.request !== undefined) return;
    // The time spent stopped must not advance an animation that begins now.
    this.lastFrameAt = performance.now() - NOMINAL_FRAME_MS;
    this.request = requestAnimationFrame(this.runFrame);
  }

  stop(): void {
    if (this.request !== undefined) cancelAnimationFrame(this.request);
    this.request = undefined;
  }

  private readonly runFrame = (now: number): void => {
    this.request = requestAnimationFrame(this.runFrame);
    // A frame's timestamp can precede the call of `start`.
    const elapsedMs = now > this.lastFrameAt ? now - this.lastFrameAt : NOMINAL_FRAME_MS;
    this.lastFrameAt = now;
    if (this.onFrame(now, elapsedMs) || this.lastChangeAt === undefined)
      this.lastChangeAt = performance.now();
    else if (now - this.lastChangeAt > IDLE_TIMEOUT_MS) this.stop();
  };
}
