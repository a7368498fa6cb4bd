import type { WallState } from "@peaches/protocol/projects";
import { decodeReplay } from "@peaches/replay";
import { pino } from "pino";
import { expect, it } from "vitest";
import { createApiClient, createRoster } from "../testing/api-client";
import { createHunterSource } from "../testing/room-mods";
import { useServer } from "../testing/test-server";
import { WALL_ROUND_LIMIT } from "./wall-game";

const logLines: string[] = [];
const server = useServer({
  capacity: { maxModRooms: 1 },
  metrics: true,
  log: pino({ level: "debug" }, { write: (line) => logLines.push(line) }),
});
const api = createApiClient(server);
const WALL = "/classrooms/current/wall";

it("plays every group in one world with no mod room, logs no name, and deletes its replays with the classroom", async () => {
  const { running } = server;
  const { id, teacher, cards, students } = await api.createClassroom(createRoster(15), 5);
  const [, broken, throwing] = students.filter((_, index) => cards[index].playerClass === "hunter");
  await broken.editClass("hunter", createHunterSource("let = = 1;"));
  await throwing.editClass("hunter", createHunterSource('throw new Error("Lost");'));
  const ticket = await throwing.requestTicket();
  await server.join(ticket.code, ticket.name, ticket.token);
  expect((await broken.request("POST /projects/current/play")).status).toBe(503);

  const started: WallState = await teacher.call(`POST ${WALL}`, { seed: "3" });
  expect(started.games.map(({ result }) => result)).toEqual([undefined, undefined, undefined]);
  // No request is made meanwhile, as when the page has been closed.
  await expect.poll(() => running.storage.walls.listPendingGames(id), { timeout: 100_000 }).toEqual([]);
  const { games }: WallState = await teacher.call(`GET ${WALL}`);
  expect(games.map(({ result }) => result)).toMatchObject([
    { isWon: false, stockpile: 10, initialStockpile: 10, round: WALL_ROUND_LIMIT },
    { isWon: true },
    { isWon: true },
  ]);
  expect(
    games.map(({ notices }) => notices.filter(({ type }) => type === "failed").map(({ text }) => text)),
  ).toEqual([
    [],
    [expect.stringMatching(/hunter.ts does not load, .* Line 4/)],
    [expect.stringMatching(/hunter.ts stopped a game, .* Line 4: .*Lost/)],
  ]);

  const fetchReplays = () =>
    Promise.all(games.map(({ result }) => api.request(`GET /replays/${result?.replayId}`)));
  const replays = await Promise.all((await fetchReplays()).map(({ body }) => decodeReplay(body)));
  expect(replays.map(({ results }) => results.rounds)).toEqual(games.map(({ result }) => result?.round));
  expect(new Set(replays.map(({ header }) => JSON.stringify(header.start.world.map))).size).toBe(1);
  expect(logLines.join() + (await (await fetch(`${running.url}/metrics`)).text())).not.toMatch(/Student \d/);

  await teacher.call("DELETE /classrooms/current");
  expect((await fetchReplays()).map(({ status }) => status)).toEqual([404, 404, 404]);
}, 120_000);

it("continues an interrupted run when its state is requested", async () => {
  const { id, teacher } = await api.createClassroom(createRoster(1), 1);
  await server.running.storage.walls.createRun(id, "3");
  expect(await teacher.waitForWall()).toMatchObject({
    seed: "3",
    games: [{ result: { round: expect.any(Number) } }],
  });
}, 120_000);
