import { randomUUID } from "node:crypto";
import { CloseCode, JoinError } from "@peaches/protocol";
import { describe, expect, it } from "vitest";
import { getRoomFacts } from "./room-facts";
import type { TestClient } from "../testing/test-client";
import { useServer } from "../testing/test-server";
import { createHunterOptions } from "../testing/worlds";
import { RECONNECT_GRACE_MS } from "../people/roster";
import { EMPTY_ROOM_TIMEOUT_MS } from "../persistence/room-persistence";

const server = useServer();

async function leavePermanently({ room, token }: TestClient) {
  const { data } = await server.sdkClient.http.post(`matchmake/leave/${room.roomId}`, { body: { token } });
  expect(data).toEqual({});
  await server.waitForSync();
}

describe("joining again with the same token", () => {
  it("gives the same seat, player and host rights after a reload, with no bot in between", async () => {
    const ann = await server.play("hunter", createHunterOptions(2));
    const bob = await server.join(ann, "Bob");
    await ann.move("right");
    await server.leave(ann, { isIntentional: false });
    await server.advance(RECONNECT_GRACE_MS - 1);
    expect(bob.getSeat("hunter-1").driver).toBe("human");

    const again = await server.rejoin(ann);
    expect(again.me).toMatchObject({ id: again.state.host, seat: "hunter-1" });
    expect(again.you.at).toEqual([0, 1]);
    expect(again.state.people).toHaveLength(2);
  });

  it("closes the older connection as replaced, and discards its seq and its queued turn", async () => {
    const ann = await server.play("hunter", createHunterOptions(1));
    await ann.move("right", 7);
    await ann.move("right", 8);
    const again = await server.rejoin(ann);
    expect(await ann.closed).toBe(CloseCode.replaced);

    await server.advance(2 * RECONNECT_GRACE_MS);
    expect(again.getSeat("hunter-1").driver).toBe("human");
    expect([again.you.at, again.state.viewSnapshot.lastSeq]).toEqual([[0, 1], 0]);
  });

  it("keeps one of several concurrent connections", async () => {
    const ann = await server.play("hunter", createHunterOptions(2));
    const options = { name: ann.name, token: ann.token };
    const open = new Set<string>();
    const connect = async () => {
      const room = await server.sdkClient.joinById(ann.room.roomId, options);
      room.onMessage("*", () => undefined);
      open.add(room.sessionId);
      room.onLeave(() => open.delete(room.sessionId));
    };
    await Promise.all([connect(), connect(), connect()]);
    await ann.closed;
    await expect.poll(() => open.size).toBe(1);
    expect(getRoomFacts(server.getController(ann)).people).toMatchObject([
      { seat: "hunter-1", sessionId: [...open][0] },
    ]);
  });

  it("is not the same as having the same name", async () => {
    const ann = await server.play("hunter", createHunterOptions(2));
    const namesake = await server.join(ann, "Ann");
    expect([ann.isOpen, namesake.me.seat]).toEqual([true, undefined]);
  });
});

describe("a name", () => {
  it("that is taken is numbered on joining, and keeps its number", async () => {
    const ann = await server.create();
    const second = await server.join(ann, "Ann");
    const third = await server.join(ann, "a\u200bnn");
    expect([second.me.name, third.me.name]).toEqual(["Ann 2", "a\u200bnn 3"]);
    await server.leave(second);
    expect((await server.rejoin(third)).me.name).toBe("a\u200bnn 3");
  });

  it("of the maximum length is truncated to fit its number", async () => {
    const name = "🍑".repeat(24);
    const first = await server.create({ name });
    expect((await server.join(first, name)).me.name).toBe(`${"🍑".repeat(22)} 2`);
  });

  it("is free once its holder has left permanently", async () => {
    const ann = await server.play("hunter", createHunterOptions(1));
    const bob = await server.join(ann, "Bob");
    await leavePermanently(ann);
    expect((await server.join(bob, "Ann")).me.name).toBe("Ann");
  });

  it("cannot be changed to that of a present person or a seat's owner", async () => {
    const ann = await server.play("hunter", createHunterOptions(1));
    const bob = await server.join(ann, "Bob");
    await server.leave(ann);
    for (const name of ["Ann", "ANN", "Ａｎｎ"])
      expect(await bob.getRefusalCode("rename", { name })).toBe("nameTaken");
    await bob.send("rename", { name: "BOB" });
  });
});

describe("leaving permanently", () => {
  it.each([true, false])(
    "frees the seat and transfers the host role, when connected is %s",
    async (isConnected) => {
      const ann = await server.play("hunter", createHunterOptions(1));
      const bob = await server.join(ann, "Bob");
      if (!isConnected) await server.leave(ann, { isIntentional: false });
      await leavePermanently(ann);
      await ann.closed;
      expect(bob.state).toMatchObject({
        host: bob.me.id,
        people: [{ name: "Bob" }],
        seats: [{ owner: undefined }],
      });

      const cy = await server.join(ann, "Cy");
      await server.leave(bob);
      await server.rejoin(ann);
      expect(cy.state.host).toBe(cy.me.id);
    },
  );

  it("keeps the totals for that name in a new tab of the same browser, and for nobody else", async () => {
    const browser = randomUUID();
    const world = { map: ["H..", "...", "..."], rules: { target: 100, roundLimit: 2 } };
    const ann = await server.play("hunter", { world, lineUp: { hunter: 1 }, browser });
    const { id } = ann.me;
    const bob = await server.join(ann, "Bob");
    await server.playToEnd(ann);
    await leavePermanently(ann);
    expect(bob.state.people.map(({ name }) => name)).toEqual(["Bob"]);

    expect((await server.join(bob, "Sis", randomUUID(), { browser })).me.games).toBe(0);
    const again = await server.join(bob, "Ann", randomUUID(), { browser });
    expect(again.me).toMatchObject({ id, name: "Ann", games: 1 });
    expect(again.state.host).toBe(bob.me.id);
  });

  it("gives up the right to enter a locked room", async () => {
    const ann = await server.create();
    const browser = randomUUID();
    const bob = await server.join(ann, "Bob", randomUUID(), { browser });
    await leavePermanently(bob);
    await ann.send("configure", { locked: true });
    for (const token of [bob.token, randomUUID()])
      await expect(server.join(ann, "Bob", token, { browser })).rejects.toMatchObject({
        code: JoinError.locked,
      });
  });
});

describe("a removal", () => {
  const createTabOpener = (browser: string) => (host: TestClient, name: string) =>
    server.join(host, name, randomUUID(), { browser });
  const REMOVED = { code: JoinError.removed };

  it("applies to new and closed tabs of that browser, but not to a person in an open one", async () => {
    const ann = await server.create();
    const newTab = createTabOpener(randomUUID());
    const [spare, bob, sister] = [
      await newTab(ann, "Spare"),
      await newTab(ann, "Bob"),
      await newTab(ann, "Sis"),
    ];
    await server.leave(spare);
    await ann.send("remove", { person: bob.me.id });

    await expect(newTab(ann, "Not Bob")).rejects.toMatchObject(REMOVED);
    await expect(server.rejoin(spare)).rejects.toMatchObject(REMOVED);
    expect((await server.rejoin(sister)).me.name).toBe("Sis");
    await createTabOpener(randomUUID())(ann, "Cy");
  });

  it("does not ban the host's own browser", async () => {
    const browser = randomUUID();
    const ann = await server.create({ browser });
    const second = await createTabOpener(browser)(ann, "Second");
    await ann.send("remove", { person: second.me.id });
    await expect(server.rejoin(second)).rejects.toMatchObject(REMOVED);
    expect((await createTabOpener(browser)(ann, "Third")).me.name).toBe("Third");
  });

  it("by a temporary host frees the first host's seat, and bans neither them nor their browser", async () => {
    const browser = randomUUID();
    const ann = await server.play("hunter", { ...createHunterOptions(1), browser });
    const { id } = ann.me;
    const bob = await server.join(ann, "Bob");
    const sister = await createTabOpener(browser)(ann, "Sis");
    await server.leave(ann, { isIntentional: false });
    await server.advance(RECONNECT_GRACE_MS);
    expect(bob.state.people.filter(({ precedesHost }) => precedesHost)).toMatchObject([{ id }]);
    await bob.send("remove", { person: id, key: "first" });
    await bob.send("remove", { person: sister.me.id });
    expect(bob.getReceived("removed")).toEqual([{ person: id, isBanned: false }]);
    expect(bob.getSeat("hunter-1").owner).toBeUndefined();
    expect((await server.rejoin(ann)).state.host).toBe(id);
  });

  it("with a key is confirmed, also when it is repeated", async () => {
    const ann = await server.create();
    const { id: person } = (await server.join(ann, "Bob")).me;
    await ann.send("remove", { person, key: person });
    await ann.send("remove", { person, key: person });
    expect(ann.getReceived("removed")).toEqual(Array(2).fill({ person, isBanned: true }));
  });

  it("survives a save and restore", async () => {
    const ann = await server.create();
    const newTab = createTabOpener(randomUUID());
    await ann.send("remove", { person: (await newTab(ann, "Bob")).me.id });
    await server.leave(ann);
    await server.advance(EMPTY_ROOM_TIMEOUT_MS);
    await expect.poll(() => server.running.openRooms.size).toBe(0);
    await expect(newTab(ann, "Bob")).rejects.toMatchObject(REMOVED);
  });
});

describe("a seat whose owner has disconnected", () => {
  it.each([
    { how: "on purpose", isIntentional: true, wait: 0 },
    { how: "by a lost connection", isIntentional: false, wait: RECONNECT_GRACE_MS },
  ])("$how is covered by a bot and kept for them", async ({ isIntentional, wait }) => {
    const ann = await server.play("hunter", createHunterOptions(1));
    const bob = await server.join(ann, "Bob");
    await ann.send("act", { type: "stance", payBears: false });
    await server.leave(ann, { isIntentional });
    await server.advance(wait);
    await server.playRounds(2);
    expect(bob.getSeat("hunter-1")).toMatchObject({ driver: "bot", name: "Ann", owner: "person-1" });
    expect(bob.view.players[0]?.at).not.toEqual([0, 0]);
    expect(await bob.getRefusalCode("sit", { seat: "hunter-1" })).toBe("seatTaken");

    const again = await server.rejoin(ann);
    const { at } = again.you;
    await server.playRounds(3);
    expect(again.getSeat("hunter-1").driver).toBe("human");
    expect(again.you).toMatchObject({ at, payBears: false, buyAdvice: false });
  });
});

describe("the host role", () => {
  it("passes to the next person to have joined, and returns with its first holder", async () => {
    const ann = await server.create();
    const bob = await server.join(ann, "Bob");
    const cy = await server.join(ann, "Cy");
    await server.leave(ann);
    expect(cy.state.host).toBe(bob.me.id);
    expect(await cy.getRefusalCode("start")).toBe("notHost");
    await bob.send("start");

    const again = await server.rejoin(ann);
    expect(cy.state.host).toBe(again.me.id);
    expect(await bob.getRefusalCode("lobby")).toBe("notHost");
  });

  it("stays with a pinned host, while the others sit and chat", async () => {
    const ann = await server.create();
    const { id } = ann.me;
    const bob = await server.join(ann, "Bob");
    await ann.send("configure", { keepHost: true });
    await server.leave(ann);
    expect(bob.state.host).toBe(id);
    expect(bob.state.people.map(({ name }) => name)).toEqual(["Ann", "Bob"]);
    expect(await bob.getRefusalCode("configure", { keepHost: false })).toBe("notHost");
    expect(await bob.getRefusalCode("start")).toBe("notHost");
    await bob.send("sit", { role: "hunter" });
    await bob.send("chat", { text: "Back soon?" });

    const again = await server.rejoin(ann);
    await again.send("configure", { keepHost: false });
    await server.leave(again);
    expect(bob.state.host).toBe(bob.me.id);
  });

  it("cannot be pinned by a temporary host once its first holder is back", async () => {
    const ann = await server.create();
    const { id } = ann.me;
    const bob = await server.join(ann, "Bob");
    await server.leave(ann);
    await bob.send("configure", { keepHost: true });
    await server.leave(await server.rejoin(ann));
    expect(bob.state.host).toBe(id);
  });

  it("goes to a person before a user's bot", async () => {
    const robot = await server.create({ name: "Robot", bot: true });
    const bob = await server.join(robot, "Bob");
    expect(robot.state.host).toBe(bob.me.id);
  });
});

describe("the host", () => {
  it("can remove somebody, whose seat is freed and whose token no longer works", async () => {
    const ann = await server.play("hunter", createHunterOptions(2));
    const bob = await server.joinAs(ann, "Bob", "hunter");
    await ann.send("remove", { person: bob.me.id });
    expect(await bob.closed).toBe(CloseCode.removed);
    expect(ann.getSeat("hunter-2")).toMatchObject({ driver: "bot", owner: undefined });
    expect(ann.state.people).toHaveLength(1);
    await expect(server.rejoin(bob)).rejects.toMatchObject({ code: JoinError.removed });
    expect(await ann.getRefusalCode("remove", { person: ann.me.id })).toBe("noSuchPerson");
  });

  it("can lock the room against new people, but not against returning ones", async () => {
    const ann = await server.create();
    const bob = await server.join(ann, "Bob");
    await ann.send("configure", { locked: true });
    await expect(server.join(ann, "Cy")).rejects.toMatchObject({ code: JoinError.locked });
    await server.leave(bob);
    await server.rejoin(bob);

    await ann.send("configure", { locked: false });
    await server.join(ann, "Cy");
    expect(ann.state.people.map(({ name }) => name)).toEqual(["Ann", "Bob", "Cy"]);
  });
});

describe("an empty room", () => {
  it("suspends its game until somebody rejoins", async () => {
    const ann = await server.play("hunter", createHunterOptions(2));
    await server.playRounds(2);
    await server.leave(ann);
    await server.advance(EMPTY_ROOM_TIMEOUT_MS - 1);
    const again = await server.rejoin(ann);
    await server.playRounds(1);
    expect(again.state.round).toBe(3);
  });

  it("is unloaded after the timeout, and leaves no timer behind", async () => {
    const ann = await server.play("hunter", createHunterOptions(2));
    await server.leave(ann);
    await server.advance(EMPTY_ROOM_TIMEOUT_MS);
    await expect.poll(() => server.running.openRooms.size).toBe(0);
    expect(server.clock.pendingTimerCount).toBe(0);
  });
});
