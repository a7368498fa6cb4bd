import { readdirSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { EMPTY_ROOM_TIMEOUT_MS } from "../persistence/room-persistence";
import { requireDefined } from "../testing/test-client";
import { playRounds, waitUntilIdle } from "../testing/room-mods";
import { useServer } from "../testing/test-server";

const server = useServer();
const DIRECTORY = new URL("../../../../solutions/", import.meta.url);
const readSolution = (name) => readFileSync(new URL(name, DIRECTORY), "utf8");

/** The Finder also logs in each turn. */
function createOffer(name) {
  const text = readSolution(name);
  const file = name === "finder.ts" ? text.replace("play(): void {", '$& console.log("Searching");') : text;
  const imports = text.includes("./walking.js")
    ? [{ name: "walking.ts", file: readSolution("walking.ts") }]
    : [];
  return { name, file, imports };
}

it("the reference solutions play beside a person, survive a restart, and report their actions to spectators", async () => {
  const ann = await server.create({ preset: "classic", seed: "3" });
  for (const name of readdirSync(DIRECTORY).filter((each) => each.endsWith(".ts") && each !== "walking.ts"))
    await ann.send("mod", createOffer(name));
  expect(ann.state.catalogue.roles.map(({ hasOwnLogic }) => hasOwnLogic)).toEqual(Array(5).fill(true));
  await ann.send("sit", { role: "hunter" });
  await ann.send("start");
  const [row, col] = ann.you.at;
  await ann.move("right");
  await playRounds(server, ann, 20);
  expect(ann.you.at).toEqual([row, col + 1]);

  const getPlayers = (client) => {
    const { state } = requireDefined(server.getController(client).match).game;
    return state.seats.map((seat) => state.getSeatState(seat));
  };
  const before = getPlayers(ann);
  await server.leave(ann);
  await waitUntilIdle(server.getController(ann));
  await server.advance(EMPTY_ROOM_TIMEOUT_MS);
  await expect.poll(() => server.running.openRooms.has(ann.room.roomId)).toBe(false);
  const again = await server.rejoin(ann);
  expect(getPlayers(again)).toEqual(before);

  await again.send("stand");
  await playRounds(server, again, 2);
  const { round, modFault, viewSnapshot } = again.state;
  expect([round, modFault]).toEqual([22, undefined]);
  expect(viewSnapshot.thoughts["hunter-1"]).toMatchObject({
    goal: "Running its own play()",
    reason: expect.stringContaining("Stepped"),
  });
  expect(viewSnapshot.thoughts["finder-1"].reason).toContain("Logged: Searching");
}, 120_000);
