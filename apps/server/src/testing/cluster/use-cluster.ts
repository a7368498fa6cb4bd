import { JoinError } from "@peaches/protocol";
import { afterAll, beforeEach, expect, vi } from "vitest";
import type { TestClient } from "../test-client";
import type { ServerProcess } from "../server-process";
import { createRoom, type Endpoint } from "../connect";
import { Cluster } from "./cluster";

export const ROUND_MS = 50;

/** One Redis and one PostgreSQL for the calling file, both empty for each test. */
export async function useCluster(): Promise<Cluster> {
  const cluster = await Cluster.start();
  beforeEach(() => cluster.reset());
  afterAll(() => cluster.dispose());
  return cluster;
}

/** Starts a fast game whose creator has the first seat. */
export async function startGame(endpoint: Endpoint, options = {}): Promise<TestClient> {
  const ann = await createRoom(endpoint, { roundMs: ROUND_MS, seed: "cluster", ...options });
  await ann.send("sit", { seat: ann.state.seats[0]?.id });
  await ann.send("start");
  return ann;
}

export async function waitForRounds(client: TestClient, rounds: number): Promise<void> {
  const targetRound = client.room.state.round + rounds;
  await expect.poll(() => client.room.state.round).toBeGreaterThanOrEqual(targetRound);
}

/** Retries while the refusal is `busy`, as the page and the bots do. */
export function retryWhileBusy(connect: () => Promise<TestClient>): Promise<TestClient> {
  const tryConnect = () =>
    connect().catch((error) => {
      if (error.code !== JoinError.busy) throw error;
      return undefined;
    });
  return vi.waitUntil(tryConnect, { timeout: 45_000, interval: 250 });
}

/** The port of the process that runs the client's room. */
export function getPort(client: TestClient): number {
  return Number(new URL(client.socket.url).port);
}

export async function getJson(server: ServerProcess, path: string): Promise<unknown> {
  return (await fetch(server.url + path)).json();
}
