// These run in the page. Playwright's locators would use the throttled CPU that is being measured.

/** Matches once the world has been drawn, before which the canvas is transparent. */
export const DRAWN_CANVAS = ".stage canvas:not([style*=opacity])";

/**
 * Waits for each of `selectors` in turn, and clicks all but the last. Returns the milliseconds from the start of
 * navigation until each was on screen.
 */
export async function timeSelectors(selectors: readonly string[]): Promise<number[]> {
  const times: number[] = [];
  for (const selector of selectors) {
    while (!document.querySelector(selector)) await new Promise((resolve) => setTimeout(resolve, 10));
    // A task that a frame callback posts runs after that frame's rendering.
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    if (times.push(performance.now()) < selectors.length)
      document.querySelector<HTMLElement>(selector)?.click();
  }
  return times;
}

/** The intervals between animation frames for `durationMs`, and how many of them moved the camera or the player. */
export async function recordFrames(
  durationMs: number,
): Promise<{ intervals: number[]; movingCount: number }> {
  const canvas = document.querySelector<HTMLElement>(".stage canvas");
  const frames: { time: number; position: string }[] = [];
  while (frames.length === 0 || frames[frames.length - 1].time - frames[0].time < durationMs)
    frames.push({
      time: await new Promise<number>(requestAnimationFrame),
      position: `${canvas?.dataset.camera} ${canvas?.dataset.you}`,
    });
  return {
    intervals: frames.slice(1).map(({ time }, index) => time - frames[index].time),
    movingCount: frames.slice(1).filter(({ position }, index) => position !== frames[index].position).length,
  };
}

/**
 * Returns an array that receives, for each key press, the milliseconds from the key's event to the end of the
 * first frame that draws the player elsewhere.
 */
export function recordKeyLatencies(): number[] {
  const latencies: number[] = [];
  let pressedAt: number | undefined;
  addEventListener("keydown", ({ timeStamp }) => (pressedAt = timeStamp), { capture: true });
  new MutationObserver(() => {
    const startedAt = pressedAt;
    pressedAt = undefined;
    if (startedAt === undefined) return;
    void scheduler.postTask(() => latencies.push(performance.now() - startedAt), {
      priority: "user-blocking",
    });
  }).observe(document.body, { subtree: true, attributeFilter: ["data-you"] });
  return latencies;
}
