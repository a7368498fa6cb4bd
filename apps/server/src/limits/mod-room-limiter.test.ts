import { randomUUID } from "node:crypto";
import { ROOM_NAME } from "@peaches/protocol";
import { Client } from "colyseus.js";
import { expect, it, onTestFinished } from "vitest";
import { TestClient } from "../testing/test-client";
import { waitUntilIdle, WELL } from "../testing/room-mods";
import { useServer } from "../testing/test-server";
import { SAMPLE_INTERVAL_MS, SMOOTHING_MS } from "./load-meter";
import { getAddressLimit } from "./mod-room-limiter";

const MAX_MOD_ROOMS = 9;
const MOD = { name: "well.ts", file: WELL };

const server = useServer({ capacity: { maxModRooms: MAX_MOD_ROOMS }, coreCount: 1, trustProxy: () => true });

async function createRoomFrom(address) {
  const client = new Client(server.running.url, { headers: { "x-forwarded-for": address } });
  const token = randomUUID();
  const testClient = new TestClient(await client.create(ROOM_NAME, { name: "Ann", token }), "Ann", token);
  onTestFinished(async () => void (await testClient.room.leave()));
  await new Promise((resolve) => testClient.room.onStateChange.once(resolve));
  return testClient;
}

async function holdSlotFrom(address) {
  const { modRoomSlot } = server.getController(await createRoomFrom(address)).dependencies;
  expect(modRoomSlot.checkAvailable()).toBeUndefined();
  modRoomSlot.setHeld(true);
  onTestFinished(() => modRoomSlot.setHeld(false));
  return modRoomSlot;
}

it("an address may hold three quarters of the rooms with mods, and at least 8", () => {
  expect([7, 16, 100].map(getAddressLimit)).toEqual([8, 12, 75]);
});

it("an address at its limit is refused, and leaves a room with mods for another", async () => {
  const slots = [];
  while (slots.length < getAddressLimit(MAX_MOD_ROOMS))
    slots.push(await holdSlotFrom(`2001:db8::${slots.length}`));
  const extra = await createRoomFrom("2001:db8::ff");
  expect(await extra.trySend("mod", MOD)).toMatchObject({
    code: "busy",
    message: expect.stringMatching(/already has 8 rooms/),
  });
  await holdSlotFrom("192.0.2.2");
  expect((await (await createRoomFrom("192.0.2.3")).trySend("mod", MOD))?.message).toMatch(
    /^This server has/,
  );
  expect(slots[0].checkAvailable()).toBeUndefined();
  slots[0].setHeld(false);
  expect(server.getController(extra).dependencies.modRoomSlot.checkAvailable()).toBeUndefined();
});

it("/healthz is degraded while a person's game waits for its sandbox", async () => {
  const getHealth = async () => (await fetch(`${server.running.url}/healthz`)).json();
  const ann = await server.create();
  await ann.send("mod", MOD);
  await ann.send("sit", { role: "hunter" });
  await ann.send("start");
  const controller = server.getController(ann);
  await waitUntilIdle(controller);
  expect(await getHealth()).toEqual({ status: "ok" });

  for (let elapsedMs = 0; elapsedMs < 2 * SMOOTHING_MS; elapsedMs += 2 * SAMPLE_INTERVAL_MS) {
    const round = controller.match.runner.playRound();
    // The request is sent in a microtask, and its reply cannot arrive before the next macrotask.
    await Promise.resolve();
    server.clock.stall(2 * SAMPLE_INTERVAL_MS);
    await round;
    controller.reconcileState();
    await getHealth();
  }
  expect(await getHealth()).toEqual({ status: "degraded", load: "high" });
  server.clock.stall(5 * SMOOTHING_MS);
  expect(await getHealth()).toEqual({ status: "ok" });
});
