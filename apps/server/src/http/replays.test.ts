import { decodeReplay } from "@peaches/replay";
import { expect, it } from "vitest";
import { fetchReplay } from "../testing/replays";
import { useServer } from "../testing/test-server";
import { createMeadow } from "../testing/worlds";

const server = useServer({ keepDays: 7 });

it("reports the replay retention period", async () => {
  const response = await fetch(`${server.running.url}/api/server`);
  expect(await response.json()).toEqual({ keepDays: 7 });
});

it("serves each replay as a download, under an id that is created only when the game ends", async () => {
  const ann = await server.play("hunter", { world: createMeadow(2), seed: "same" });
  await server.playRounds(2);
  const first = ann.results.replay;
  expect(first).toMatch(/^[\da-f]{32}$/);

  await ann.send("start");
  await server.playRounds(1);
  expect(ann.state.results).toBeUndefined();
  await server.playRounds(1);
  expect(ann.results.replay).not.toBe(first);

  await server.closeRooms();
  const response = await fetchReplay(server, first);
  expect(response.headers.get("content-disposition")).toMatch(
    /^attachment; filename="?game-\w{8}\.peaches"?$/,
  );
  expect(response.headers.get("content-encoding")).toBeNull();
  const { results } = await decodeReplay(await response.arrayBuffer());
  expect(results).toMatchObject({ rounds: 2, seed: "same" });
});

it("returns 404 for a running game's code and for any unknown id", async () => {
  const ann = await server.play("hunter", { world: createMeadow(2) });
  for (const id of [ann.room.roomId, "0".repeat(32), "%25", "it's", "%00"]) {
    const response = await fetchReplay(server, id);
    expect(response.status, id).toBe(404);
    expect(await response.json()).toEqual({
      error: "There is no such replay. This server keeps them for 7 days.",
    });
  }
});
