import { EventEmitter } from "node:events";
import { matchMaker } from "colyseus";
import { expect, it, onTestFinished } from "vitest";
import { RoomChurn } from "../testing/room-churn";
import { waitUntil } from "../testing/wait-until";

/** Counts the listeners on `owner` and on every emitter that is a field of it. */
function countListeners(owner: object): number {
  return [owner, ...Object.values(owner)]
    .filter((part) => part instanceof EventEmitter)
    .flatMap((emitter) => emitter.eventNames().map((name) => emitter.listenerCount(name)))
    .reduce((sum, count) => sum + count, 0);
}

it(
  "has no more timers, listeners or rooms in memory after 500 rooms than before",
  { timeout: 120_000 },
  async () => {
    const churn = await RoomChurn.start();
    onTestFinished(() => churn.server.stop());
    const countResources = () => ({
      roomTimers: churn.clock.pendingTimerCount,
      systemTimers: process.getActiveResourcesInfo().filter((kind) => kind === "Timeout").length,
      listeners: [process, matchMaker.presence, matchMaker.getHandler("game")]
        .map(countListeners)
        .reduce((a, b) => a + b),
      rooms: churn.reachableRoomCount,
    });
    // Colyseus sets some things up once, for its first room.
    await churn.run(25);
    const before = countResources();
    await churn.run(500);

    const getGrowth = () =>
      Object.entries(countResources()).filter(([name, count]) => count > before[name as keyof typeof before]);
    await waitUntil(() => getGrowth().length === 0);
    expect(getGrowth()).toEqual([]);
  },
);
