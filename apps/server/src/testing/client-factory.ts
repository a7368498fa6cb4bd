import { randomUUID } from "node:crypto";
import { type CreateOptions, ROOM_NAME, type RoomState } from "@peaches/protocol";
import { Client, type Room } from "colyseus.js";
import { afterAll, beforeAll, onTestFinished } from "vitest";
import { requireDefined, TestClient } from "./test-client";
import { type ProcessOptions, ServerProcess } from "./server-process";

/**
 * Creates clients of a server process. They all share one address, unless `forwardedFor` sets
 * X-Forwarded-For.
 */
export class ClientFactory {
  private readonly client: Client;

  constructor(
    readonly server: ServerProcess,
    forwardedFor?: string,
  ) {
    this.client = new Client(server.url, {
      headers: forwardedFor ? { "x-forwarded-for": forwardedFor } : {},
    });
  }

  forwardedFor(address: string): ClientFactory {
    return new ClientFactory(this.server, address);
  }

  create({
    name = "Ann",
    token = randomUUID(),
    ...choices
  }: Partial<CreateOptions> = {}): Promise<TestClient> {
    return waitForFirstState(this.client.create(ROOM_NAME, { name, token, ...choices }), name, token);
  }

  join(code: string, name = "Bob", token: string = randomUUID()): Promise<TestClient> {
    return waitForFirstState(this.client.joinById(code, { name, token }), name, token);
  }

  get(path: string, init?: RequestInit): Promise<Response> {
    return fetch(this.server.url + path, init);
  }

  /** Reads one value from `/metrics` by its name and labels. A missing counter is 0. */
  async readMetric(name: string): Promise<number> {
    const lines = (await (await this.get("/metrics")).text()).split("\n");
    return Number(lines.find((line) => line.startsWith(`${name} `))?.slice(name.length) ?? 0);
  }

  countLimitReached(limit: string): Promise<number> {
    return this.readMetric(`peaches_limits_reached_total{limit="${limit}"}`);
  }
}

async function waitForFirstState(
  joining: Promise<Room<RoomState>>,
  name: string,
  token: string,
): Promise<TestClient> {
  const client = new TestClient(await joining, name, token);
  await new Promise((resolve) => client.room.onStateChange.once(resolve));
  return client;
}

/** Starts a server process for the calling test. */
export async function startServerWithFactory(options?: ProcessOptions): Promise<ClientFactory> {
  const server = await ServerProcess.start(options);
  onTestFinished(() => server.dispose());
  return new ClientFactory(server);
}

/** Starts a server process for the calling file. */
export function useClientFactory(options?: ProcessOptions): () => ClientFactory {
  let factory: ClientFactory | undefined;
  beforeAll(async () => {
    factory = new ClientFactory(await ServerProcess.start(options));
  });
  afterAll(() => factory?.server.dispose());
  return () => requireDefined(factory);
}

export function runConcurrently<Result>(
  count: number,
  task: (index: number) => Promise<Result>,
): Promise<Result[]> {
  return Promise.all(Array.from({ length: count }, (_, index) => task(index)));
}

/** The error code with which a join fails, or "in". */
export function getJoinOutcome(attempt: Promise<unknown>): Promise<number | "in"> {
  return attempt.then(
    () => "in",
    (error: { code: number }) => error.code,
  );
}
