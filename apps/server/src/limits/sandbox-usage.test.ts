import { expect, it } from "vitest";
import { ManualClock } from "../testing/manual-clock";
import { LoadControl } from "./load-control";
import { LoadMeter, MIN_GAME_COUNT, SAMPLE_INTERVAL_MS, SandboxUsage, SMOOTHING_MS } from "./load-meter";

const SETTLE_MS = 10 * SMOOTHING_MS;

function createLoadControl({ coreCount = 2, games = 7, maxLoad = 75 }) {
  const clock = new ManualClock();
  const usage = new SandboxUsage(clock, coreCount);
  const meter = new LoadMeter(
    clock,
    () => clock.busyMs,
    () => ({ games, played: games, committed: games }),
    usage,
  );
  const control = new LoadControl(clock, meter, maxLoad, { recordLimitReached() {}, addGauge() {} });
  async function playRounds({ threadCount, sandboxMs, eventLoopMs = 0 }) {
    for (let elapsedMs = 0; elapsedMs < SETTLE_MS; elapsedMs += SAMPLE_INTERVAL_MS) {
      const endRequests = Array.from({ length: threadCount }, () => usage.beginRequest("urgent"));
      clock.stall(eventLoopMs);
      await clock.advance(sandboxMs - eventLoopMs);
      for (const endRequest of endRequests) endRequest();
      await clock.advance(SAMPLE_INTERVAL_MS - sandboxMs);
      meter.sampleIfDue();
    }
  }
  return { clock, usage, meter, control, playRounds };
}

it.each([
  ["seven threads that share two cores", 2, { threadCount: 7, sandboxMs: 50 }, 0.2],
  ["one thread that fills one of four cores", 4, { threadCount: 1, sandboxMs: 250 }, 0.25],
  ["a thread and the event loop together", 2, { threadCount: 1, sandboxMs: 250, eventLoopMs: 100 }, 0.7],
  ["only the event loop, while cores are free", 8, { threadCount: 1, sandboxMs: 250, eventLoopMs: 100 }, 0.4],
  ["starved threads as 100%", 2, { threadCount: 7, sandboxMs: 250, eventLoopMs: 100 }, 1],
])("the load counts %s", async (_description, coreCount, round, expectedLoad) => {
  const { meter, playRounds } = createLoadControl({ coreCount });
  await playRounds(round);
  expect(meter.load).toBeCloseTo(expectedLoad, 3);
});

it.each([
  [{ games: MIN_GAME_COUNT }, true],
  [{ games: 2 }, false],
  [{ maxLoad: 100 }, false],
])("saturated sandboxes are reported until they recover, with %o", async (options, expectedIsFull) => {
  const { control, playRounds } = createLoadControl(options);
  await playRounds({ threadCount: 2, sandboxMs: SAMPLE_INTERVAL_MS });
  expect([control.isOverloaded, control.isFull]).toEqual([true, expectedIsFull]);
  await playRounds({ threadCount: 2, sandboxMs: 10 });
  expect([control.isOverloaded, control.isFull]).toEqual([false, false]);
});

it("a sandboxed game of bots slows down to the limit, and adds no load", async () => {
  const { clock, usage, meter, control } = createLoadControl({ coreCount: 1, maxLoad: 50 });
  const roundCostMs = 20;
  let roundCount = 0;
  function playRound() {
    const endRequest = usage.beginRequest("deferrable");
    clock.schedule(roundCostMs, () => {
      endRequest();
      roundCount++;
      control.idleScheduler.schedule(0, playRound);
    });
  }
  playRound();
  await clock.advance(SETTLE_MS);
  expect((roundCount * roundCostMs) / SETTLE_MS).toBeCloseTo(0.5, 1);
  expect(meter.load).toBe(0);
});
