import { BUILT_IN_REGISTRY } from "@peaches/rules";
import { expect, it } from "vitest";
import { createScoring } from "./play-entries";
import { formatRankingTable, rankEntries } from "./ranking";

const createResult = (file: string, ...scores: number[]) => ({ file, scores, lostTurns: 0 });

it("equal scores share a rank, and one outlier game is not significant", () => {
  const ranking = rankEntries([
    { ...createResult("broken", 99), error: "Oops" },
    createResult("poor", 1, 1, 1, 1, 1, 1),
    createResult("steady", 5, 5, 5, 5, 5, 5),
    createResult("twin", 5, 5, 5, 5, 5, 5),
    createResult("lucky", 4, 4, 4, 4, 4, 40),
  ]);
  expect(formatRankingTable(ranking, 6, createScoring("catcher", [], BUILT_IN_REGISTRY)).split("\n")).toEqual(
    [
      "File       Score  Turns lost  Within chance of",
      "1. lucky   10.00           0                 2",
      "2. steady   5.00           0              1, 2",
      "2. twin     5.00           0              1, 2",
      "4. poor     1.00           0",
      "",
      "A score is the mean, over 6 games, of the points caught.",
      expect.stringContaining("the order may be luck"),
      "",
      "Not ranked:",
      "broken: Oops",
    ],
  );
});

it("scores a team's win above any loss, a quick win above a slow one, and a narrow loss above a wide one", () => {
  const { getScore } = createScoring("hunter", [], BUILT_IN_REGISTRY);
  const scoreGame = (outcome: string, rounds: number, stockpile: number) =>
    getScore({ outcome, rounds, stockpile, target: 50, roundLimit: 400 });
  expect([
    scoreGame("won", 100, 50),
    scoreGame("won", 400, 60),
    scoreGame("lost", 400, 45),
    scoreGame("lost", 9, 0),
  ]).toEqual([175, 100, 90, 0]);
});
