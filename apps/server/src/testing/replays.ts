import { decodeReplay, Playback } from "@peaches/replay";
import { DIRECTIONS, type Intent, type Random } from "@peaches/rules";
import { requireDefined, type TestClient } from "./test-client";
import type { TestServer } from "./test-server";

export function fetchReplay(server: TestServer, id: string | undefined): Promise<Response> {
  return fetch(`${server.running.url}/api/replays/${requireDefined(id)}`);
}

export async function loadPlayback(server: TestServer, client: TestClient): Promise<Playback> {
  const response = await fetchReplay(server, client.results.replay);
  return new Playback(await decodeReplay(await response.arrayBuffer()));
}

/** One round of random input: sometimes a free intent, then a turn. Some will be refused. */
export function createRandomIntents(random: Random): Intent[] {
  const free: Intent[] = [{ type: "eat" }, { type: "stance", payBears: random.chance(0.5) }];
  const others: Intent[] = [{ type: "take" }, { type: "drop", count: 1 }, { type: "call" }, { type: "wait" }];
  const turn: Intent = random.chance(0.8)
    ? { type: "move", direction: random.pick(DIRECTIONS) }
    : random.pick(others);
  return random.chance(0.1) ? [random.pick(free), turn] : [turn];
}
