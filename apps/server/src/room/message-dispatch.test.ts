import { expect, it } from "vitest";
import { MAX_QUEUED_MESSAGES } from "../limits/fixed-limits";
import { useServer } from "../testing/test-server";

// The client and the server share a thread, so messages sent without an `await` arrive in one packet.
const server = useServer();

it("handles the messages that arrive in the same packet as their sender's leave", async () => {
  const ann = await server.create();
  const bob = await server.join(ann, "Bob");
  const texts = ["One", "Two", "Three", "Four", "Five"];
  for (const text of texts) bob.room.send("chat", { text });
  await server.leave(bob);
  expect(ann.getReceived("chat").flat()).toMatchObject(texts.map((text) => ({ text })));
});

it("answers a heartbeat after the earlier messages of its packet", async () => {
  const ann = await server.create();
  const types: unknown[] = [];
  for (const type of ["chat", "heartbeat"]) ann.room.onMessage(type, () => types.push(type));
  for (const text of ["One", "Two"]) ann.room.send("chat", { text });
  ann.room.send("heartbeat");
  await expect.poll(() => types).toEqual(["chat", "chat", "heartbeat"]);
});

it("applies MAX_QUEUED_MESSAGES only to a room with a sandbox", async () => {
  const ann = await server.create();
  for (let index = 0; index < 2 * MAX_QUEUED_MESSAGES; index++) ann.room.send("chart");
  await ann.waitForSync();
  expect(ann.getReceived("refused")).toEqual([]);
});
