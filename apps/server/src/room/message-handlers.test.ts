import { CLIENT_MESSAGES, LIMITS } from "@peaches/protocol";
import { describe, expect, it } from "vitest";
import { requireDefined, type TestClient } from "../testing/test-client";
import { useServer } from "../testing/test-server";
import { createHunterOptions, MEADOW } from "../testing/worlds";

const server = useServer();

type Message = [type: string | number, body?: unknown];

function saveGame(client: TestClient): unknown {
  return requireDefined(server.getController(client).match).game.save();
}

const BAD_MESSAGES: Message[] = [
  ["act"],
  ["act", null],
  ["act", "left"],
  ["act", []],
  ["act", { type: "fly" }],
  ["act", { type: "move" }],
  ["act", { type: "move", direction: "north" }],
  ["act", { type: "take", count: -1 }],
  ["act", { type: "take", count: 1.5 }],
  ["act", { type: "drop", count: NaN }],
  ["act", { type: "drop", count: "all" }],
  ["act", { type: "eat", ripeness: Infinity }],
  ["act", { type: "interact", target: {} }],
  ["act", { type: "stance", payBears: "no" }],
  ["act", { type: "wait", seq: -1 }],
  ["act", { type: "wait", path: [[0]] }],
  ["sit", {}],
  ["sit", { role: 1 }],
  ["watch", { seat: 1 }],
  ["ready", {}],
  ["rename", { name: "" }],
  ["chat", { text: "x".repeat(LIMITS.chat + 1) }],
  ["ping", { at: [-1, 0] }],
  ["ping", { at: [0, 0], phrase: "coming" }],
  ["configure", { roundMs: 1 }],
  ["configure", { colour: "red" }],
  ["start", { after: "lunch" }],
  ["pause"],
  ["step", { by: "mile" }],
  ["speed", { factor: 1000 }],
  ["remove", { person: null }],
];

const UNKNOWN_MESSAGES: Message[] = [
  ["dance"],
  [""],
  [42],
  ["constructor"],
  ["__proto__", {}],
  ["*", "stand"],
  ["*", { toString: 1 }],
];

const HOST_MESSAGES: Message[] = [
  ["configure", { locked: true }],
  ["start"],
  ["scenario", null],
  ["announceStart", { seconds: 5 }],
  ["lobby"],
  ["pause", { paused: true }],
  ["step", { by: "round" }],
  ["speed", { factor: 8 }],
  ["remove", { person: "person-1" }],
];

describe("a refused message", () => {
  it.each([
    { code: "badMessage", messages: BAD_MESSAGES, from: "host" },
    { code: "unknownMessage", messages: UNKNOWN_MESSAGES, from: "host" },
    { code: "notHost", messages: HOST_MESSAGES, from: "guest" },
  ])("is answered with $code, changes nothing and reaches nobody else", async ({ code, messages, from }) => {
    const ann = await server.play("hunter", createHunterOptions(2));
    const bob = await server.joinAs(ann, "Bob", "hunter");
    const [sender, bystander] = from === "host" ? [ann, bob] : [bob, ann];
    const before = { game: saveGame(ann), state: bystander.room.state.toJSON() };

    for (const [type, body] of messages) {
      expect(await sender.getRefusalCode(type, body), JSON.stringify([type, body])).toBe(code);
    }
    await server.waitForSync();
    expect({ game: saveGame(ann), state: bystander.room.state.toJSON() }).toEqual(before);
    expect(bystander.getReceived("refused")).toEqual([]);
    await sender.move("right");
  });

  it("names what was wrong, and carries the seq", async () => {
    const ann = await server.play("hunter", createHunterOptions(1));
    expect(await ann.trySend("act", { type: "move", direction: "north", seq: 9 })).toMatchObject({
      message: expect.stringMatching(/"act".*direction/),
      seq: 9,
    });
  });

  it.each(["nobody", "__proto__"])("refuses an interaction with %s", async (target) => {
    const ann = await server.play("hunter", createHunterOptions(1));
    expect(await ann.getRefusalCode("act", { type: "interact", target })).toBe("notHere");
  });
});

describe("an invalid frame", () => {
  const ROOM_DATA = 13;
  const ACT = [0xa3, ...Buffer.from("act")];

  it.each([
    { what: "is empty", bytes: [], code: 4002 },
    { what: "has no type", bytes: [ROOM_DATA], code: 4002 },
    { what: "is a request", bytes: [21, 0, ...ACT], code: 4002 },
    { what: "has a modifier bit", bytes: [ROOM_DATA | 0x80, ...ACT], code: 4002 },
    { what: "is cut short", bytes: [ROOM_DATA, ...ACT, 0x85, 0xa4], code: 4002 },
    { what: "is too large", bytes: new Array<number>(20_000).fill(ROOM_DATA), code: 1009 },
  ])("affects no other client when it $what", async ({ bytes, code }) => {
    const ann = await server.play("hunter", createHunterOptions(2));
    const bob = await server.join(ann, "Bob");
    bob.socket.send(new Uint8Array(bytes));
    await bob.waitForSync();
    expect(bob.isOpen ? undefined : await bob.closed).toBe(code);
    if (!bob.isOpen) await expect.poll(() => server.getController(ann).people.connected).toHaveLength(1);
    await ann.move("right");
    await server.playRounds(1);
    expect([ann.you.at, ann.state.round]).toEqual([[0, 1], 1]);
  });
});

describe("a spectator", () => {
  it("has no message but sit that changes the game", async () => {
    const ownMessages: Message[] = [
      ["act", { type: "move", direction: "right" }],
      ["act", { type: "stance", payBears: false }],
      ["cancel"],
      ["autopilot", { on: false }],
      ["chart"],
      ["heartbeat"],
      ["stand"],
      ["takeBack"],
      ["ping", { at: [7, 0] }],
      ["chat", { text: "Go left!" }],
      ["ready", { ready: true }],
      ["rename", { name: "Pippin" }],
      ["watch", { seat: "finder-1" }],
      ["mod", { name: "well.ts", file: "" }],
      ["acceptMod", { id: "mod-1", accepted: true }],
      ["readMod", { id: "mod-1" }],
      ["withdrawMod", { id: "mod-1" }],
    ];
    const messages = [...ownMessages, ...HOST_MESSAGES];
    expect(new Set(["sit", ...messages.map(([type]) => type)])).toEqual(
      new Set(Object.keys(CLIENT_MESSAGES)),
    );

    const [disturbed, quiet] = [await server.create({ seed: "5" }), await server.create({ seed: "5" })];
    for (const host of [disturbed, quiet]) await host.send("start");
    const bob = await server.join(disturbed, "Bob");
    await bob.send("watch", { seat: "hunter-1" });
    for (const [type, body] of messages) {
      await bob.trySend(type, body);
      await server.playRounds(2);
    }
    expect(saveGame(disturbed)).toEqual(saveGame(quiet));
  });
});

describe("chat", () => {
  it("reaches everyone as plain text, and its recent lines reach late joiners", async () => {
    const ann = await server.create();
    const bob = await server.join(ann, "Bob");
    await server.send(bob, "chat", { text: "  <b>hi</b> \u0007 there\u202e\n" });
    const line = { id: 1, person: bob.me.id, name: "Bob", text: "<b>hi</b> there" };
    const cy = await server.join(ann, "Cy");
    for (const client of [ann, bob, cy]) expect(client.getReceived("chat")).toEqual([[line]]);
  });

  it("carries a full line of the longest emoji", async () => {
    const ann = await server.create();
    const text = "👩🏽‍❤️‍💋‍👨🏿".repeat(LIMITS.chat);
    await ann.send("chat", { text });
    expect(ann.getReceived("chat")).toMatchObject([[{ text }]]);
  });

  it("can be turned off", async () => {
    const ann = await server.play("hunter");
    await ann.send("configure", { chat: false });
    expect(await ann.getRefusalCode("chat", { text: "hi" })).toBe("chatOff");
  });
});

describe("a ping", () => {
  it("reaches the team, and no rival or spectator", async () => {
    const ann = await server.play("hunter", { world: MEADOW });
    const helper = await server.joinAs(ann, "Bob", "helper");
    const thief = await server.joinAs(ann, "Cy", "thief");
    const spectator = await server.join(ann, "Di");
    await server.send(ann, "ping", { at: [3, 4] });

    const ping = { at: [3, 4], name: "Ann", colour: ann.you.colour };
    const heard = [ann, helper, thief, spectator].map((client) => client.getReceived("ping"));
    expect(heard).toEqual([[ping], [ping], [], []]);
    expect(await thief.getRefusalCode("ping", { at: [0, 0] })).toBe("notOnTeam");
    expect(await ann.getRefusalCode("ping", { at: [8, 0] })).toBe("edge");
  });

  it("carries its phrase, and a bot's answer reaches no rival", async () => {
    const ann = await server.play("hunter", { world: { ...MEADOW, rules: { carryLoads: true } } });
    const thief = await server.joinAs(ann, "Cy", "thief");
    await server.send(ann, "act", { type: "wait" });
    await server.playRounds(2);
    await server.send(ann, "ping", { at: [3, 4], phrase: "danger" });

    expect(ann.getReceived("ping").slice(-2)).toMatchObject([
      { at: [3, 4], name: "Ann", phrase: "danger" },
      { phrase: "understood" },
    ]);
    expect(thief.getReceived("ping")).toEqual([]);
  });

  it("gets no answer from a bot in Classic", async () => {
    const ann = await server.play("hunter", { preset: "classic", seed: "orchard" });
    await server.send(ann, "ping", { at: [3, 4], phrase: "danger" });
    await server.playRounds(2);
    expect(ann.getReceived("ping").map(({ name }) => name)).toEqual(["Ann"]);
  });
});

describe("a name", () => {
  it("is shown whole in any script, on the seat, the player and the log", async () => {
    const ann = await server.play("hunter", createHunterOptions(1, { map: ["HP.", "...", "..."] }));
    const name = "ليلى 桃 👨‍👩‍👧‍👦";
    await ann.send("rename", { name });
    await ann.move("right");
    expect([ann.getSeat("hunter-1").name, ann.you.name]).toEqual([name, name]);
    expect(ann.events.find(({ type }) => type === "hurt")?.text).toContain(name);
  });

  it.each([254, 255, 256])("of %i bytes arrives intact", async (bytes) => {
    const name = "👨‍👩‍👧‍👦".repeat(10) + "x".repeat(bytes - 250);
    expect(Buffer.byteLength(name)).toBe(bytes);
    expect((await server.create({ name })).me.name).toBe(name);
  });
});
