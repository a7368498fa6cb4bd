import type { WallGame } from "@peaches/protocol/projects";
import { expect, it } from "vitest";
import { getRoundAt, rankGames, splitIntoHeats } from "./wall-schedule";

const FAILED = { type: "failed", ownerName: "Ann", fileName: "hunter.ts", text: "" } as const;

function createGame(groupName: string, stockpile: number, round: number, rest = {}): WallGame {
  return {
    projectId: groupName,
    groupName,
    notices: [],
    result: { isWon: stockpile > 100, stockpile, initialStockpile: 10, round },
    ...rest,
  };
}

it("ranks wins by failed classes and then by round, and the rest by gain and then by classes written", () => {
  const ranking = rankGames([
    createGame("no result", 0, 0, { result: undefined, problem: "Too slow." }),
    createGame("skeleton", 10, 300, { notices: [{ ...FAILED, type: "skeleton" }] }),
    createGame("spent", 0, 300),
    createGame("many", 90, 300, { notices: [FAILED] }),
    createGame("built-in", 120, 20, { notices: [FAILED] }),
    createGame("slow", 150, 80),
    createGame("fast", 101, 30),
    createGame("also fast", 101, 30),
  ]);
  expect(ranking.map(({ game, rank }) => [game.groupName, rank])).toEqual([
    ["fast", 1],
    ["also fast", 1],
    ["slow", 3],
    ["built-in", 4],
    ["many", 5],
    ["spent", 6],
    ["skeleton", 7],
    ["no result", undefined],
  ]);
});

it.each([
  [0, []],
  [7, [7]],
  [9, [5, 4]],
  [70, [8, 8, 8, 8, 7, 8, 8, 8, 7]],
])("splits %i games into heats of %j", (count, sizes) => {
  const games = Array.from({ length: count }, (_, index) => index);
  const heats = splitIntoHeats(games);
  expect(heats.map(({ length }) => length)).toEqual(sizes);
  expect(heats.flat()).toEqual(games);
});

it("plays at the normal rate until the last win, then fast-forwards to the last round", () => {
  const heat = [createGame("won", 101, 60), createGame("lost", 10, 300)];
  expect([10_000, 20_000, 21_000, 60_000].map((ms) => getRoundAt(ms, heat, 1))).toEqual([30, 60, 75, 300]);
  expect(getRoundAt(5000, heat, 9)).toBe(45);
});
