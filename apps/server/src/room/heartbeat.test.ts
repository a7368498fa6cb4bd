import { expect, it, vi } from "vitest";
import { useServer } from "../testing/test-server";

const server = useServer();

it("answers a heartbeat to its sender alone, and does no other work for it", async () => {
  const ann = await server.play("hunter");
  const bob = await server.join(ann, "Bob");
  const reconcileState = vi.spyOn(server.getController(ann), "reconcileState");
  await bob.exchangeHeartbeat();
  await server.waitForSync();
  expect([ann, bob].map((client) => client.getReceived("heartbeat").length)).toEqual([0, 1]);
  expect(reconcileState).not.toHaveBeenCalled();
});
