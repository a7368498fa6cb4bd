import { mkdtempSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { JoinError } from "@peaches/protocol";
import { afterAll, expect, it } from "vitest";
import { RECONNECT_GRACE_MS } from "../people/roster";
import { SAVE_INTERVAL_MS } from "../persistence/room-saver";
import { getJoinOutcome, runConcurrently } from "../testing/client-factory";
import { querySqlite } from "../testing/database";
import type { TestClient } from "../testing/test-client";
import { useServer } from "../testing/test-server";
import { createHunterOptions } from "../testing/worlds";

const dataDirectory = mkdtempSync(join(tmpdir(), "peaches-"));
afterAll(() => rm(dataDirectory, { recursive: true }));
const server = useServer({ dataDirectory, capacity: { maxRooms: 2 } });

async function expectOpenRooms(...clients: TestClient[]): Promise<void> {
  await expect
    .poll(() => [...server.running.openRooms.keys()])
    .toEqual(clients.map(({ room }) => room.roomId));
}

it("evicts the room that has been empty longest, which reopens unchanged", async () => {
  const [ann, bob] = [await server.create(), await server.play("hunter", createHunterOptions(1))];
  await bob.move("right");
  await server.leave(bob);
  await server.leave(ann);
  const cy = await server.create();
  await expectOpenRooms(ann, cy);
  expect((await server.rejoin(bob)).you.at).toEqual([0, 1]);
  await expectOpenRooms(cy, bob);
});

it("one eviction admits one room under concurrent requests", async () => {
  await server.create();
  await server.leave(await server.create());
  const outcomes = await runConcurrently(4, () => getJoinOutcome(server.create()));
  expect(outcomes.sort()).toEqual([JoinError.busy, JoinError.busy, JoinError.busy, "in"]);
});

it("does not evict a room during the reconnect grace period", async () => {
  await server.create();
  await server.leave(await server.create(), { isIntentional: false });
  expect(await getJoinOutcome(server.create())).toBe(JoinError.busy);
  await server.advance(RECONNECT_GRACE_MS);
  expect(await getJoinOutcome(server.create())).toBe("in");
});

it("does not evict a room that cannot be saved", async () => {
  const [ann, bob] = [await server.create(), await server.create()];
  await querySqlite(
    dataDirectory,
    "create trigger jam before update on rooms begin select raise(abort, 'jam'); end",
  );
  await server.leave(bob);
  await server.advance(SAVE_INTERVAL_MS);
  await expect.poll(() => server.errorLogs.splice(0)).toEqual([expect.stringContaining("jam")]);
  expect(await getJoinOutcome(server.create())).toBe(JoinError.busy);
  await expectOpenRooms(ann, bob);
  await querySqlite(dataDirectory, "drop trigger jam");
  await expect.poll(() => getJoinOutcome(server.create()), { interval: 250 }).toBe("in");
});
