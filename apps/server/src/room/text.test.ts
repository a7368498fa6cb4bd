import { describe, expect, it } from "vitest";
import { useServer } from "../testing/test-server";
import { createHunterOptions } from "../testing/worlds";

const server = useServer();

describe("a chat line with a key", () => {
  it("is broadcast once however often it is sent, and its refusal carries the key", async () => {
    const ann = await server.create();
    await ann.send("chat", { text: "Hello", key: "a" });
    const again = await server.rejoin(ann);
    await again.send("chat", { text: "Hello", key: "a" });
    expect(again.getReceived("chat").flat()).toMatchObject([{ text: "Hello", key: "a" }]);
    await again.send("configure", { chat: false });
    expect(await again.trySend("chat", { text: "Hello?", key: "b" })).toMatchObject({
      code: "chatOff",
      key: "b",
    });
  });
});

it("a lone surrogate in any input does not corrupt any client's state", async () => {
  const half = "Ann \ud83c";
  const ann = await server.create({ ...createHunterOptions(1), name: half, seed: half });
  const bob = await server.join(ann, "Bob");
  await ann.send("chat", { text: half });
  await ann.send("sit", { role: "hunter" });
  await ann.send("start");
  await ann.send("act", { type: "wait", reason: `${"x".repeat(199)}🍑` });
  await server.expectInSync();

  // No client can do this, but a mod's text reaches the state by the same path.
  const person = server.getController(ann).people.all[0];
  person.name = half;
  await server.send(ann, "ready", { ready: true });
  expect(bob.state.people[0]).toMatchObject({ name: "Ann \ufffd", ready: true });
  await ann.send("rename", { name: "Ann" });
});
