import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { type IncomingMessage, request } from "node:http";
import { connect, type Socket } from "node:net";
import { CloseCode } from "@peaches/protocol";
import { Protocol } from "colyseus";
import { describe, expect, it, vi } from "vitest";
import { WebSocket } from "ws";
import { runConcurrently, startServerWithFactory, useClientFactory } from "../testing/client-factory";
import type { TestClient } from "../testing/test-client";
import { DEFAULT_CAPACITY } from "../capacity";
import {
  CHAT_RATE_LIMIT,
  FLOOD_FACTOR,
  FREE_CHANGE_LIMIT,
  getBurstSize,
  MAX_FRAME_BYTES,
  START_MESSAGE_COST,
} from "./fixed-limits";

// colyseus.js prefers the global WebSocket, which cannot stop reading or send a pong.
await vi.hoisted(async () => vi.stubGlobal("WebSocket", (await import("ws")).WebSocket));

const BURST = getBurstSize(DEFAULT_CAPACITY.messagesPerSecond);
const getFactory = useClientFactory({ flags: ["--metrics"] });

async function createTwoClients(factory = getFactory()): Promise<[TestClient, TestClient]> {
  const ann = await factory.create({ lineUp: { hunter: 2 } });
  return [ann, await factory.join(ann.room.roomId)];
}

async function sendMany(
  client: TestClient,
  count: number,
  type: string,
  message?: unknown,
): Promise<string[]> {
  for (let sent = 0; sent < count; sent++) client.room.send(type, message);
  await client.waitForSync();
  return client.getReceived("refused").map(({ code }) => code);
}

function openSocket(port: number): Socket {
  return connect(port, "127.0.0.1")
    .on("error", () => {})
    .resume();
}

describe("a client that exceeds the message limit", () => {
  it("is refused with tooFast, still has its heartbeats answered, and does not affect other clients", async () => {
    const [ann, bob] = await createTwoClients();
    const refusals = await sendMany(bob, 2 * BURST, "ready", { ready: true });
    expect(new Set(refusals)).toEqual(new Set(["tooFast"]));
    expect(refusals.length).toBeLessThanOrEqual(BURST);
    await bob.exchangeHeartbeat();
    expect(bob.getReceived("heartbeat")).toHaveLength(1);
    await ann.send("start");
  });

  it("cannot trigger unlimited world generation", async () => {
    const [ann] = await createTwoClients();
    const startMs = performance.now();
    for (let pair = 0; pair < 40; pair++) for (const type of ["start", "lobby"]) ann.room.send(type);
    await ann.waitForSync();
    // Tokens refill in real time, so a busy machine may start more.
    const refill = (DEFAULT_CAPACITY.messagesPerSecond * (performance.now() - startMs)) / 1000;
    expect(ann.state.game).toBeLessThanOrEqual((BURST + refill) / START_MESSAGE_COST);
    expect(ann.getReceived("refused").map(({ code }) => code)).toContain("tooFast");
  });

  it("is disconnected if it continues, with one log line", async () => {
    const [ann, bob] = await createTwoClients();
    await sendMany(bob, 4 * FLOOD_FACTOR * BURST, "ready", { ready: true });
    expect(await bob.closed).toBe(CloseCode.flooding);
    await ann.send("start");
    expect(getFactory().server.log.match(/"limit":"messagesPerSecond"/g)).toHaveLength(1);
  });

  it("keeps its chat limit after rejoining", async () => {
    const [ann, bob] = await createTwoClients();
    await sendMany(bob, 2 * CHAT_RATE_LIMIT.lines, "chat", { text: "Hello" });
    const again = await getFactory().join(bob.room.roomId, bob.name, bob.token);
    expect(await sendMany(again, CHAT_RATE_LIMIT.lines, "chat", { text: "Hello" })).toContain("tooFast");
    await ann.waitForSync();
    expect(ann.getReceived("chat").length).toBeGreaterThanOrEqual(CHAT_RATE_LIMIT.lines);
    expect(ann.getReceived("chat").length).toBeLessThan(2 * CHAT_RATE_LIMIT.lines);
  });

  it("cannot fill a replay with free intents, and can still play", async () => {
    const [ann] = await createTwoClients();
    await ann.send("sit", { role: "hunter" });
    await ann.send("start", { after: "firstMove" });
    const stance = { type: "stance", payBears: false } as const;
    expect(await sendMany(ann, FREE_CHANGE_LIMIT.initial + 50, "act", stance)).toEqual(
      Array(50).fill("tooFast"),
    );
    expect(await ann.getRefusalCode("sit", { seat: "hunter-2" })).toBe("tooFast");

    await ann.send("act", { type: "wait" });
    await expect.poll(() => ann.state.round).toBeGreaterThan(0);
    await ann.send("act", stance);
  });
});

it("a frame whose declared length exceeds its size closes its own connection before it is decoded", async () => {
  const [ann, bob] = await createTwoClients();
  const hugeArray = [0xdd, 0x01, 0, 0, 0];
  bob.socket.send(new Uint8Array([Protocol.ROOM_DATA, 0xa1, 0x61, ...hugeArray, ...hugeArray]));
  expect(await bob.closed).toBe(4002);
  expect(await getFactory().countLimitReached("badFrame")).toBe(1);
  await ann.send("start");
});

it("a large body is refused before it is sent", async () => {
  const posting = request(`${getFactory().server.url}/matchmake/create/game`, {
    method: "POST",
    headers: { "content-length": 100_000_000 },
  });
  posting.flushHeaders();
  const [response] = (await once(posting, "response")) as [IncomingMessage];
  posting.destroy();
  expect(response.statusCode).toBe(413);
});

it("a client that stops reading is disconnected, even if it sends pongs", async () => {
  const unthrottled = await startServerWithFactory({
    flags: ["--metrics", "--messages-per-second", "100000"],
  });
  const [ann, bob] = await createTwoClients(unthrottled);
  const socket = ann.socket as unknown as WebSocket;
  socket.pause();
  // The refusal quotes the key.
  const largeMessage = { ["x".repeat(MAX_FRAME_BYTES - 100)]: true };
  await expect
    .poll(() => {
      socket.pong();
      for (let sent = 0; sent < 100; sent++) ann.room.send("configure", largeMessage);
      return unthrottled.countLimitReached("unread");
    })
    .toBe(1);
  await expect.poll(() => bob.state.people.filter(({ sessionId }) => sessionId)).toHaveLength(1);
});

it("one address can hold only half of the connections", async () => {
  const { server } = await startServerWithFactory({ flags: ["--max-connections", "10"] });
  const sockets = Array.from({ length: 8 }, () => openSocket(server.port));
  await expect.poll(() => sockets.filter(({ closed }) => closed)).toHaveLength(3);
  for (const socket of sockets) socket.destroy();
  await expect.poll(async () => (await fetch(`${server.url}/healthz`)).status).toBe(200);
});

it("a client that stalls at any step of joining times out", async () => {
  const { server } = getFactory();
  const [ann] = await createTwoClients();
  const addresses = await runConcurrently(2, async () => {
    const body = JSON.stringify({ name: "Cy", token: randomUUID() });
    const response = await getFactory().get(`/matchmake/joinById/${ann.room.roomId}`, {
      method: "POST",
      body,
    });
    const { processId, sessionId } = (await response.json()) as { processId: string; sessionId: string };
    return `ws://127.0.0.1:${server.port}/${processId}/${ann.room.roomId}?sessionId=${sessionId}`;
  });
  const [taken = "", unused = ""] = addresses;
  const neverAsks = openSocket(server.port);
  const neverFinishes = openSocket(server.port);
  neverFinishes.write("POST /matchmake/create/game HTTP/1.1\r\nHost: x\r\nContent-Length: 9\r\n\r\n{");
  const neverAcknowledges = new WebSocket(taken);
  await Promise.all([neverAsks, neverFinishes, neverAcknowledges].map((socket) => once(socket, "close")));

  expect(await getFactory().countLimitReached("neverJoined")).toBe(1);
  const [response] = (await once(new WebSocket(unused), "message")) as [Buffer];
  expect(response.toString()).toContain("reservation expired");
  await ann.send("start");
});
