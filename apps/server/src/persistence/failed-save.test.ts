import { SandboxedRunner } from "@peaches/sandbox";
import { expect, it, onTestFinished, vi } from "vitest";
import { saveRoom } from "../room/save-and-restore";
import type { TestClient } from "../testing/test-client";
import { createWellSource, playRounds, waitUntilIdle, WELL_SCENARIO } from "../testing/room-mods";
import { useServer } from "../testing/test-server";
import { SAVE_INTERVAL_MS } from "./room-saver";

const server = useServer();

const GROW_TOO_LARGE = '(this as any).text = "x".repeat(2_200_000);';
/** More than a sandbox plays between two saves. */
const ROUNDS_TO_NEXT_SAVE = 40;

async function enterWell(code: string): Promise<TestClient> {
  const ann = await server.create();
  await ann.send("mod", { name: "well.ts", file: createWellSource(code) });
  const scenario = { ...JSON.parse(WELL_SCENARIO.file), rules: { endWhenHopeless: false } };
  await ann.send("scenario", { ...WELL_SCENARIO, file: JSON.stringify(scenario) });
  await ann.send("sit", { seat: "ann" });
  await ann.send("start");
  await ann.move("right");
  return ann;
}

/** Closes the room with no last save, as a crash would, and reopens it from the database. */
async function reopenRoom(client: TestClient): Promise<TestClient> {
  const controller = server.getController(client);
  await waitUntilIdle(controller);
  controller.dependencies.close();
  await client.closed;
  await expect.poll(() => server.running.openRooms.size).toBe(0);
  await server.running.storage.writer.waitForKey(client.room.roomId);
  return server.rejoin(client);
}

function summarizeGame({ state: { phase, round, hold, modFault }, you }: TestClient) {
  return { phase, round, hold, modFault, at: you?.at };
}

it("a game paused because it is too large to save reopens unchanged every time", async () => {
  let ann = await enterWell(GROW_TOO_LARGE);
  await playRounds(server, ann, ROUNDS_TO_NEXT_SAVE);
  await server.advance(SAVE_INTERVAL_MS);
  const expected = summarizeGame(ann);
  expect(expected).toMatchObject({ phase: "playing", hold: "paused", at: [0, 1] });
  expect(expected.modFault.text).toContain("too large");

  const callCounts = [];
  for (let reopening = 0; reopening < 2; reopening++) {
    ann = await reopenRoom(ann);
    expect(summarizeGame(ann)).toEqual(expected);
    callCounts.push(saveRoom(server.getController(ann)).snapshot.match.playedSince.length);
  }
  expect(callCounts[1]).toBe(callCounts[0]);
});

it("a game that has grown too large since its last save is reopened, and plays on until the next", async () => {
  let ann = await enterWell(GROW_TOO_LARGE);
  await playRounds(server, ann, 2);
  await ann.send("pause", { paused: true });
  await server.advance(SAVE_INTERVAL_MS);
  const expected = summarizeGame(ann);
  ann = await reopenRoom(ann);
  expect(summarizeGame(ann)).toEqual(expected);
  await ann.send("pause", { paused: false });
  await playRounds(server, ann, ROUNDS_TO_NEXT_SAVE);
  expect(ann.state.round).toBeGreaterThan(expected.round);
  expect(ann.state).toMatchObject({ phase: "playing", hold: "paused" });
});

async function reopenWithFailure(client: TestClient): Promise<TestClient> {
  const open = vi.spyOn(SandboxedRunner, "open").mockResolvedValueOnce({ error: { cause: "No thread." } });
  onTestFinished(() => open.mockRestore());
  const reopened = await reopenRoom(client);
  expect(reopened.state).toMatchObject({ phase: "lobby", modFault: { cause: "No thread." } });
  return reopened;
}

it("a game that a sandbox fails to restore stays saved, and is restored at the next opening", async () => {
  let ann = await enterWell("");
  await playRounds(server, ann, 2);
  await ann.send("pause", { paused: true });
  await server.advance(SAVE_INTERVAL_MS);
  const expected = summarizeGame(ann);

  ann = await reopenWithFailure(ann);
  await ann.send("chat", { text: "Still here" });
  await server.advance(SAVE_INTERVAL_MS);
  ann = await reopenRoom(ann);
  expect(summarizeGame(ann)).toEqual(expected);
  expect(server.getController(ann).chat.recent).toMatchObject([{ text: "Still here" }]);
});

it("a new game replaces the saved one that could not be restored", async () => {
  let ann = await enterWell("");
  await server.advance(SAVE_INTERVAL_MS);
  ann = await reopenWithFailure(ann);
  await ann.send("start");
  await server.advance(SAVE_INTERVAL_MS);
  ann = await reopenRoom(ann);
  expect(ann.state).toMatchObject({ phase: "playing", modFault: undefined });
  expect(server.getController(ann).gameNumber).toBe(2);
});
