import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { JoinError } from "@peaches/protocol";
import { expect, it, onTestFinished } from "vitest";
import { useServer } from "../../../apps/server/src/testing/test-server";
import { createRoom, joinRoom } from "./join";

const server = useServer();
const BOB = { name: "Bob", token: randomUUID() };

async function serveResponse(status: number, body: string): Promise<string> {
  const http = createServer((_request, response) => response.writeHead(status).end(body));
  onTestFinished(() => void http.close());
  await once(http.listen(0, "127.0.0.1"), "listening");
  return `http://127.0.0.1:${http.address().port}`;
}

it("disables Colyseus's automatic reconnection", async () => {
  const created = await createRoom(server.running.url, BOB);
  const joined = await joinRoom(server.running.url, created.roomId, { name: "Cy", token: randomUUID() });
  expect([created.reconnection.enabled, joined.reconnection.enabled]).toEqual([false, false]);
  await Promise.all([created.leave(), joined.leave()]);
});

it("reports the server's refusal with its code and message", async () => {
  await expect(joinRoom(server.running.url, "BBBBB", BOB)).rejects.toMatchObject({
    code: JoinError.noSuchRoom,
    message: "There is no room with that code.",
  });
});

it.each([200, 403, 404, 503])("does not treat a proxy's page with status %i as a refusal", async (status) => {
  await expect(joinRoom(await serveResponse(status, "<h1>Offline</h1>"), "BBBBB", BOB)).rejects.toMatchObject(
    {
      code: undefined,
      cause: `HTTP status ${status}`,
    },
  );
});

it("reports that a server on Colyseus 0.16 must be upgraded", async () => {
  const url = await serveResponse(200, JSON.stringify({ room: { roomId: "BBBBB" }, sessionId: "abc" }));
  await expect(joinRoom(url, "BBBBB", BOB)).rejects.toThrow("Its host must upgrade it");
});
