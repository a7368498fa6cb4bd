import { matchMaker } from "@colyseus/core";
import { expect, it, onTestFinished, vi } from "vitest";
import { FloorRoom } from "./floor-room";

it("runs no timer other than the round timer", async () => {
  await matchMaker.setup();
  matchMaker.defineRoomType("floor", FloorRoom);
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  onTestFinished(() => void vi.useRealTimers());
  const { roomId } = await matchMaker.handleCreateRoom("floor", { roundMs: 250 });
  const room = matchMaker.getLocalRoomById(roomId);
  const tick = vi.spyOn(room.clock, "tick");

  vi.advanceTimersByTime(1000);
  // Each patch ticks the clock once.
  expect(tick).toHaveBeenCalledTimes(4);
  await room.disconnect();
});
