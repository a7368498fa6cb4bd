import { gzipSync } from "node:zlib";
import { LIMITS } from "@peaches/protocol";
import { decodeReplay, Playback } from "@peaches/replay";
import { describe, expect, it } from "vitest";
import { EMPTY_ROOM_TIMEOUT_MS } from "../persistence/room-persistence";
import { getRoomFacts } from "../room/room-facts";
import { saveRoom } from "../room/save-and-restore";
import { requireDefined, type TestClient } from "../testing/test-client";
import { fetchReplay } from "../testing/replays";
import {
  createWellSource,
  getMod,
  MEDIC,
  playRounds,
  waitUntilIdle,
  WELL,
  WELL_SCENARIO,
} from "../testing/room-mods";
import { useServer } from "../testing/test-server";

const server = useServer({ capacity: { maxModRooms: 2 } });

async function unload(...clients: TestClient[]): Promise<void> {
  for (const client of clients) await server.leave(client);
  await waitUntilIdle(server.getController(clients[0]));
  await server.advance(EMPTY_ROOM_TIMEOUT_MS);
  await expect.poll(() => server.running.openRooms.has(clients[0].room.roomId)).toBe(false);
}

describe("a mod that is offered", () => {
  it("is used in the room's games once the host, who can read it, has accepted that exact text", async () => {
    const ann = await server.create();
    const bob = await server.join(ann, "Bob");
    const cy = await server.join(ann, "Cy");
    const roles = () => ann.state.catalogue.roles.map(({ id }) => id);
    await server.send(bob, "mod", { name: "medic.ts", file: gzipSync(MEDIC) });
    const { id } = getMod(ann, "medic.ts");
    expect(ann.room.state.mods.toJSON()).toEqual({
      [id]: { name: "medic.ts", owner: bob.me.id, accepted: false },
    });
    expect(roles()).not.toContain("medic");

    await ann.send("readMod", { id });
    expect(ann.getReceived("modText")).toEqual([{ id, name: "medic.ts", text: MEDIC }]);
    expect(await bob.getRefusalCode("acceptMod", { id, accepted: true })).toBe("notHost");
    for (const type of ["readMod", "withdrawMod"])
      expect(await cy.getRefusalCode(type, { id })).toBe("notHost");
    await server.send(ann, "acceptMod", { id, accepted: true });
    expect(ann.state.catalogue.roles.at(-1)).toMatchObject({ id: "medic", like: "hunter" });
    await server.send(bob, "sit", { role: "medic" });

    await server.send(bob, "mod", { name: "medic.ts", file: `${MEDIC}\n// Changed` });
    expect(ann.state.mods).toMatchObject([{ accepted: false }]);
    expect(await ann.getRefusalCode("acceptMod", { id, accepted: true })).toBe("noSuchMod");
    expect([...roles(), ...ann.state.seats.map(({ role }) => role)]).not.toContain("medic");
    await server.send(bob, "withdrawMod", { id: getMod(ann, "medic.ts").id });
    expect(ann.state.mods).toEqual([]);
  });

  it("suspends the host's map while a guest's new version waits, unless the host chooses another", async () => {
    const ann = await server.create();
    const bob = await server.join(ann, "Bob");
    const offerWell = (code: string) =>
      server.send(bob, "mod", { name: "well.ts", file: createWellSource(code) });
    const acceptWell = (host: TestClient) =>
      server.send(host, "acceptMod", { id: getMod(host, "well.ts").id, accepted: true });
    await offerWell("");
    await acceptWell(ann);
    await ann.send("scenario", WELL_SCENARIO);
    const { scenario, seats } = ann.state;
    expect(scenario).toBeDefined();

    await offerWell("// Second");
    expect(ann.state.scenario).toBeUndefined();
    await unload(bob, ann);
    const host = await server.rejoin(ann);
    await acceptWell(host);
    expect(host.state).toMatchObject({ scenario, seats });

    const { id } = getMod(host, "well.ts");
    await host.trySend("acceptMod", { id, accepted: false });
    await host.send("scenario", { name: "plain.json", file: JSON.stringify({ map: ["H..", "...", "..G"] }) });
    await acceptWell(host);
    expect(host.state.scenario).toMatchObject({ name: "plain.json" });
  });

  it("is refused with its line and the cause, and the previous mod of that name is unchanged", async () => {
    const ann = await server.create();
    await ann.send("mod", { name: "well.ts", file: WELL });
    const before = ann.state.mods;
    expect(
      await ann.trySend("mod", { name: "well.ts", file: createWellSource("let = = 1;"), key: "k" }),
    ).toEqual({
      code: "badMod",
      key: "k",
      message: expect.stringMatching(/^Ann's well\.ts, line 8: SyntaxError/),
    });
    const clash = await ann.trySend("mod", { name: "other.ts", file: WELL });
    expect(clash?.message).toMatch(/^Ann's other\.ts, line 2: Well clashes with Well in Ann's well\.ts/);
    expect(ann.state.mods).toEqual(before);
  });

  it.each([
    ["too large once unpacked", gzipSync(" ".repeat(LIMITS.mod.bytes + 1)), "at most 64 KB"],
    ["not gzipped", Buffer.from("hello"), "neither text nor gzipped"],
  ])("is refused if it is %s", async (_what, file, why) => {
    const ann = await server.create();
    expect(await ann.trySend("mod", { name: "a.ts", file })).toMatchObject({
      code: "badMod",
      message: expect.stringContaining(why),
    });
  });

  it("is refused beyond maxModRooms, until another room releases its slot", async () => {
    const [ann, bob, cy] = [await server.create(), await server.create(), await server.create()];
    const mod = { name: "well.ts", file: WELL };
    await Promise.all([ann.send("mod", mod), bob.send("mod", mod)]);
    await unload(bob);
    await cy.send("mod", mod);
    expect(await (await server.create()).getRefusalCode("mod", mod)).toBe("busy");
    await expect(server.rejoin(bob)).rejects.toMatchObject({ code: 503 });
    await ann.send("withdrawMod", { id: getMod(ann, "well.ts").id });
    expect((await server.rejoin(bob)).state.mods).toMatchObject([{ name: "well.ts", accepted: true }]);
  });

  it("needs no slot to reopen a saved room until it is accepted", async () => {
    const [ann, mod] = [await server.create(), { name: "well.ts", file: WELL }];
    const bob = await server.join(ann, "Bob");
    await server.send(bob, "mod", mod);
    await unload(bob, ann);
    for (const other of [await server.create(), await server.create()]) await other.send("mod", mod);
    const again = await server.rejoin(ann);
    expect(await again.getRefusalCode("acceptMod", { id: getMod(again, "well.ts").id, accepted: true })).toBe(
      "busy",
    );
  });

  it("has the letter that a game gives it, in any order of accepting and removing mods", async () => {
    const ann = await server.create();
    const bob = await server.join(ann, "Bob");
    const starter = WELL.replace("visits = 0;", "visits = 0; static anyLetterWillDo = true;");
    await server.send(bob, "mod", { name: "well.ts", file: starter });
    await ann.send("mod", {
      name: "pond.ts",
      file: starter.replaceAll("Well", "Pond").replace('"well"', '"pond"'),
    });
    const holdersOfW = () =>
      ann.state.catalogue.locations.filter(({ letter }) => letter === "W").map(({ id }) => id);
    const { id } = getMod(ann, "well.ts");
    await ann.send("acceptMod", { id, accepted: true });
    expect(holdersOfW()).toEqual(["well"]);
    await ann.send("acceptMod", { id, accepted: false });
    expect(holdersOfW()).toEqual(["pond"]);
  });
});

describe("a game with the room's own mods", () => {
  it("seats a person in a mod's role with fog, and resumes after the room is unloaded", async () => {
    const ann = await server.create({ seed: "orchard" });
    await ann.send("mod", { name: "medic.ts", file: MEDIC });
    await ann.send("mod", { name: "well.ts", file: WELL });
    await ann.send("sit", { role: "medic" });
    await ann.send("start");
    expect(await ann.getRefusalCode("mod", { name: "well.ts", file: WELL })).toBe("alreadyPlaying");
    const [row, col] = ann.you.at;
    await ann.move("right", 1);
    await ann.move("left", 2);
    expect([ann.you.at, ann.you.score, ann.state.viewSnapshot.lastSeq]).toEqual([[row, col + 1], 77, 1]);
    await playRounds(server, ann, 1);
    expect([ann.you.at, ann.state.viewSnapshot.lastSeq]).toEqual([[row, col], 2]);
    await playRounds(server, ann, 39);
    await server.expectInSync();

    const wells = (places) => places.filter(({ tile }) => tile.kind === "well").length;
    const whole = () => {
      const { state } = requireDefined(server.getController(ann).match).game;
      const seats = state.seats.map((seat) => state.getSeatState(seat));
      return {
        round: state.round,
        seats,
        places: requireDefined(state.world).getMap({ scope: "whole" }).places(),
      };
    };
    const before = whole();
    expect(before.round).toBe(40);
    expect(wells(ann.view.places())).toBeLessThan(wells(before.places));
    await unload(ann);
    const rejoining = server.rejoin(ann);
    await expect.poll(() => server.running.openRooms.has(ann.room.roomId), { interval: 1 }).toBe(true);
    // As at a shutdown while the sandbox is starting.
    expect(saveRoom(server.getController(ann)).snapshot.match).toBeDefined();
    const again = await rejoining;
    expect(whole()).toEqual(before);
    await playRounds(server, again, 2);
    expect([again.state.round, again.you.score]).toEqual([42, 77]);
  });

  it("plays a scenario to its results, and its replay needs no mod", async () => {
    const ann = await server.create();
    await ann.send("mod", { name: "well.ts", file: createWellSource('player.hurt(7, "a wet floor");') });
    const scenario = { ...JSON.parse(WELL_SCENARIO.file), rules: { roundLimit: 3, endWhenHopeless: false } };
    await ann.send("scenario", { ...WELL_SCENARIO, file: JSON.stringify(scenario) });
    await ann.send("sit", { seat: "ann" });
    await ann.send("start");
    await ann.move("right");
    await playRounds(server, ann, 3);
    await expect.poll(() => ann.state.phase).toBe("ended");
    expect(ann.events.map(({ text }) => text)).toContain("Ann was hurt by a wet floor and lost 7 health.");
    expect(ann.results).toMatchObject({ rounds: 3, seats: [{ person: ann.me.id }] });

    const file = await (await fetchReplay(server, ann.results.replay)).arrayBuffer();
    const replay = await decodeReplay(new Uint8Array(file));
    expect(replay.header.catalogue.locations.at(-1)?.id).toBe("well");
    expect(JSON.stringify(replay.steps)).toContain("a wet floor");
    expect(() => new Playback(replay)).not.toThrow();
  });
});

it("an endless loop pauses only its own game, until the host removes the mod", async () => {
  const ann = await server.create();
  const bob = await server.join(ann, "Bob");
  const other = await server.play("hunter");
  await server.send(bob, "mod", { name: "well.ts", file: createWellSource("while (true) {}") });
  const { id } = getMod(ann, "well.ts");
  await ann.send("acceptMod", { id, accepted: true });
  await ann.send("scenario", WELL_SCENARIO);
  await ann.send("sit", { seat: "ann" });
  await ann.send("start");
  const controller = server.getController(ann);
  const refusal = ann.getRefusalCode("act", { type: "move", direction: "right" });
  await expect.poll(() => controller.mailbox.isIdle, { interval: 1 }).toBe(false);
  await server.clock.advance(1000);
  expect([getRoomFacts(server.getController(other)).round, controller.mailbox.isIdle]).toEqual([4, false]);

  expect(await refusal).toBe("modFault");
  await server.waitForSync();
  const held = {
    hold: "paused",
    round: 0,
    modFault: { mod: id, line: 8, text: expect.stringMatching(/^Bob's well\.ts, line 8: .*endless loop/) },
  };
  expect(bob.state).toMatchObject(held);
  expect(await ann.getRefusalCode("pause", { paused: false })).toBe("modFault");
  await unload(ann, bob);
  const again = await server.rejoin(ann);
  expect(again.state).toMatchObject(held);

  const notice = await again.trySend("acceptMod", { id, accepted: false });
  expect(notice?.message).toMatch(/^well\.json needs a class/);
  expect(again.state).toMatchObject({ phase: "lobby", modFault: undefined, scenario: undefined });
  await again.send("start");
  await server.playRounds(2);
  expect(again.state.round).toBe(2);
});
