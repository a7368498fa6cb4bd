// Tests this release's client against a server with an extended protocol.
import { randomUUID } from "node:crypto";
import { expect, it, onTestFinished, vi } from "vitest";
import { flattenSnapshot, getExpectedState } from "../../../apps/server/src/testing/expected-state";
import { createHunterOptions } from "../../../apps/server/src/testing/worlds";
import { BotController } from "./bot-controller";
import { joinRoom } from "./join";
import { Session } from "./session";

// The client is already loaded, so only the server gets schemas with an extra field before every second
// field.
vi.resetModules();
vi.doMock("@colyseus/schema", async (importOriginal) => {
  const original = await importOriginal();
  const addFields = (fields) =>
    Object.entries(fields).flatMap(([name, field], index) =>
      [
        [`before_${name}`, original.t.string().default("added")],
        [name, field],
      ].slice(index % 2),
    );
  return {
    ...original,
    schema: (fields, name) => original.schema(Object.fromEntries(addFields(fields)), name),
  };
});
const { useServer } = await import("../../../apps/server/src/testing/test-server");
const server = useServer();

it("the client tolerates added fields, messages and events", async () => {
  const host = await server.create(createHunterOptions(2));
  const identity = { name: "Bob", token: randomUUID(), bot: true };
  const join = () => joinRoom(server.running.url, host.room.roomId, identity);
  const room = await join();
  const session = new Session(room, join);
  onTestFinished(() => session.close());
  const events = [];
  session.messages.events.subscribe((batch) => events.push(...batch));
  session.send("sit", { seat: "hunter-1" });
  await vi.waitUntil(() => session.me?.seat);
  await host.send("start");
  const controller = server.getController(host);
  await server.playUntil(() => controller.pacer.hold !== "countdown");

  const person = controller.people.findByToken(identity.token);
  controller.dependencies.send(person, "weather", { rain: true });
  controller.dependencies.send(person, "events", [{ type: "rained", round: 0, text: "It rains." }]);
  const decision = { intent: { type: "move", direction: "right" }, goal: "", reason: "", path: [] };
  const reportLostTurn = vi.fn();
  onTestFinished(
    new BotController(session, "hunter", { decide: async () => ({ decision }), reportLostTurn }).start(),
  );

  await expect.poll(() => session.snapshot.get().viewSnapshot.view?.you.at).toEqual([0, 1]);
  await server.playRounds(1);
  await expect.poll(() => session.snapshot.get().viewSnapshot.view?.you.at).toEqual([0, 2]);
  expect(flattenSnapshot(session.snapshot.get())).toEqual(getExpectedState(controller, room.sessionId));
  expect(events).toContainEqual(expect.objectContaining({ text: "It rains." }));
  expect(reportLostTurn).not.toHaveBeenCalled();
  const [view] = room.state.views.values();
  for (const schema of [room.state, view, view.you])
    expect(Object.values(schema.toJSON())).toContain("added");
});
