import { PRESETS } from "@peaches/rules";
import { expect, it } from "vitest";
import { describeOutcome, summarizeOutcome } from "./outcome-text";
import { getNoticeSeconds } from "./use-next-game";

const SNAPSHOT = {
  world: { settings: PRESETS.classic },
  stockpile: 0,
  viewSnapshot: {},
  catalogue: { roles: [{ id: "thief", name: "Thief" }] },
};

/** A seat that a bot drove for 90 rounds, and Ann for the last 10. */
function createSharedSeat(botScore: number, annScore: number) {
  const shares = [
    { name: "Fig", driver: "bot", score: botScore, rounds: 90 },
    { name: "Ann", driver: "human", person: "ann", score: annScore, rounds: 10 },
  ];
  return { id: "first", name: "Fig", role: "thief", score: botScore + annScore, shares };
}

it.each([
  { annScore: 0, title: "You scored 0 of 30" },
  { annScore: 30, title: "You reached your goal!" },
])("tells a rival who joined late and scored $annScore: $title", ({ annScore, title }) => {
  const seats = [{ ...createSharedSeat(40, annScore), goal: 30 }];
  const results = { mode: "peaches", outcome: "lost", cause: "roundLimit", rounds: 100, seats };
  expect(describeOutcome(results, SNAPSHOT, "ann")).toMatchObject({ title, isSuccess: annScore > 0 });
  expect(summarizeOutcome(results, SNAPSHOT, "ann")).toBe(`Thief, ${annScore} points: ${title}`);
});

it("ranks each catcher by their own share", () => {
  const seats = [createSharedSeat(25, 0), { id: "second", name: "Bob", person: "bob", score: 26 }];
  const results = { mode: "droppy", rounds: 100, perfect: 60, seats };
  expect(describeOutcome(results, SNAPSHOT, "ann").title).toBe("Place 3 of 3");
  expect(summarizeOutcome(results, SNAPSHOT, "ann")).toBe("Droppy: 0 of a possible 60");
  expect(summarizeOutcome(results, SNAPSHOT, "cy")).toBe("Watched Droppy: 26 of a possible 60");
  const withHigherSeatScore = { ...results, seats: [createSharedSeat(25, 5), seats[1]] };
  expect(describeOutcome(withHigherSeatScore, SNAPSHOT, "bob").title).toBe("You win!");
});

it("counts down to the next game only for a connected guest who has not asked for it", () => {
  const getSeconds = (guest: object) =>
    getNoticeSeconds(
      {
        people: [
          { id: "ann", sessionId: "a" },
          { id: "bob", sessionId: "b", ...guest },
        ],
      },
      "ann",
    );
  expect([{}, { ready: true }, { isBot: true }, { sessionId: undefined }].map(getSeconds)).toEqual([
    5, 0, 0, 0,
  ]);
});
