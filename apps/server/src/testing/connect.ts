import { execFile } from "node:child_process";
import { randomUUID } from "node:crypto";
import { writeFile } from "node:fs/promises";
import { join as joinPath } from "node:path";
import { promisify } from "node:util";
import { type CreateOptions, ROOM_NAME, type RoomState } from "@peaches/protocol";
import { Client, type Room } from "colyseus.js";
import { TestClient } from "./test-client";
import type { ServerProcess } from "./server-process";

/** A server, or a proxy in front of one. */
export interface Endpoint {
  readonly url: string;
}

export async function createRoom(
  { url }: Endpoint,
  options: Partial<CreateOptions> = {},
): Promise<TestClient> {
  const { name = "Ann", token = randomUUID() } = options;
  return waitForFirstState(await new Client(url).create(ROOM_NAME, { ...options, name, token }), name, token);
}

export async function joinRoom(
  { url }: Endpoint,
  code: string,
  name: string,
  token: string = randomUUID(),
): Promise<TestClient> {
  return waitForFirstState(await new Client(url).joinById(code, { name, token }), name, token);
}

export function rejoinRoom(endpoint: Endpoint, { room, name, token }: TestClient): Promise<TestClient> {
  return joinRoom(endpoint, room.roomId, name, token);
}

/** Downloads a replay and runs `peaches verify` on it. Rejects with the reason if verification fails. */
export async function verifyReplay(server: ServerProcess, id: string | undefined): Promise<void> {
  const response = await fetch(`${server.url}/api/replays/${id}`);
  if (!response.ok) throw new Error(`The replay was answered with ${response.status}.`);
  const file = joinPath(server.tempDirectory, `${id}.peaches`);
  await writeFile(file, Buffer.from(await response.arrayBuffer()));
  await promisify(execFile)(process.execPath, [server.command, "verify", file]);
}

function waitForFirstState(room: Room<RoomState>, name: string, token: string): Promise<TestClient> {
  const client = new TestClient(room, name, token);
  return new Promise((resolve, reject) => {
    room.onStateChange.once(() => resolve(client));
    void client.closed.then((code) => reject(new Error(`The connection closed with ${code} on arrival.`)));
  });
}
