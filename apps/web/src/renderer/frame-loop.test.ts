import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { FrameLoop } from "./frame-loop";

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal("requestAnimationFrame", (callback: FrameRequestCallback) =>
    setTimeout(() => callback(performance.now()), 16),
  );
  vi.stubGlobal("cancelAnimationFrame", clearTimeout);
});
afterEach(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

test("it runs while something changes, stops afterwards, and does not count the time spent stopped", () => {
  let isChanging = true;
  const intervals: number[] = [];
  const loop = new FrameLoop((_now, elapsedMs) => {
    intervals.push(elapsedMs);
    return isChanging;
  });
  loop.start();
  loop.start();
  vi.advanceTimersByTime(1600);
  expect(intervals).toHaveLength(100);

  isChanging = false;
  vi.advanceTimersByTime(5000);
  expect(vi.getTimerCount()).toBe(0);

  intervals.length = 0;
  loop.start();
  vi.advanceTimersByTime(16);
  expect(intervals).toHaveLength(1);
  expect(intervals[0]).toBeLessThan(34);
});

test("it runs a second frame even if the first is delayed beyond the idle timeout", () => {
  vi.stubGlobal("requestAnimationFrame", (callback: FrameRequestCallback) =>
    setTimeout(() => callback(performance.now()), 1000),
  );
  const onFrame = vi.fn(() => false);
  new FrameLoop(onFrame).start();
  vi.advanceTimersByTime(5000);
  expect(onFrame).toHaveBeenCalledTimes(2);
});
