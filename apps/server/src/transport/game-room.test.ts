import { randomUUID } from "node:crypto";
import { matchMaker } from "@colyseus/core";
import { CloseCode } from "@peaches/protocol";
import { expect, it, onTestFinished, vi } from "vitest";
import { useServer } from "../testing/test-server";
import { ROOM_HOST } from "./colyseus-server";

const server = useServer();

it("runs none of Colyseus's timers while it is idle", async () => {
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  onTestFinished(() => void vi.useRealTimers());
  const ann = await server.create();
  const tick = vi.spyOn(matchMaker.getLocalRoomById(ann.room.roomId).clock, "tick");
  vi.advanceTimersByTime(60_000);
  expect(tick).not.toHaveBeenCalled();
});

it("closes without waiting for a pending seat reservation", async () => {
  const ann = await server.create();
  const { roomId } = ann.room;
  matchMaker.getLocalRoomById(roomId).seatReservationTimeout = 3600;
  await ROOM_HOST.reserve(roomId, { name: "Bob", token: randomUUID() });
  server.getController(ann).dependencies.close();
  expect(await ann.closed).toBe(CloseCode.left);
  await expect.poll(() => server.running.openRooms.size).toBe(0);
});

it("does not mistake the body of a message of type * for its type", async () => {
  const ann = await server.create();
  expect(await ann.getRefusalCode("*", "start")).toBe("unknownMessage");
  expect(ann.state.phase).toBe("lobby");
});

it("answers colyseus.js's ping", async () => {
  const { room } = await server.create();
  expect(await new Promise((resolve) => room.ping(resolve))).toBeTypeOf("number");
});

it("shares one StateView among the spectators of a view", async () => {
  const ann = await server.play("hunter");
  for (const name of ["Bob", "Cy", "Di"]) await server.join(ann, name);
  const { clients } = matchMaker.getLocalRoomById(ann.room.roomId);
  expect([clients.length, new Set(clients.map(({ view }) => view)).size]).toEqual([4, 2]);
});

it.each(["/__healthcheck", "/"])("is served without Colyseus's own route %s", async (path) => {
  expect((await fetch(server.running.url + path)).status).toBe(404);
});
