import { expect, it } from "vitest";
import { describeEvent, type EventPayload, narrateEvent } from "./events";
import { PRESETS } from "./settings";
import { formatPlayerName } from "./format";

const ANN = { player: "Ann", at: [5, 5] } as const;
const getName = (id: string) => id;

it.each<[EventPayload, string]>([
  [
    { ...ANN, type: "discovered", kind: "grove", place: [3, 7], how: "seen" },
    "Ann spotted a grove to the north-east.",
  ],
  [{ ...ANN, type: "discovered", kind: "pit", place: [5, 5], how: "entered" }, "Ann found a pit."],
  [
    { ...ANN, type: "discovered", kind: "empty", place: [9, 5], how: "bought" },
    "Ann was told of a heap of peaches to the south.",
  ],
  [
    { ...ANN, type: "stole", victim: "Bob", count: 3 },
    "Ann stole 3 peaches from Bob, one of them to eat at once.",
  ],
  [{ ...ANN, type: "confiscated", thief: "Bob", count: 0 }, "Ann caught Bob, whose pockets were empty."],
  [{ type: "ended", outcome: "lost", cause: "roundLimit" }, "Night fell before the harvest was in."],
])("formats %j for a player", (event, expected) => {
  expect(narrateEvent(event, getName, PRESETS.adventure)).toBe(expected);
});

it("does not mention night in a game without dusk", () => {
  const ended = { type: "ended", outcome: "lost", cause: "roundLimit" } as const;
  expect(narrateEvent(ended, getName, PRESETS.classic)).toMatch(/^Time ran out/);
});

it("describeEvent includes coordinates", () => {
  const found = { ...ANN, type: "discovered", kind: "pit", place: [5, 6], how: "flagged" } as const;
  expect(describeEvent(found, getName)).toBe("Ann flagged a pit at [5, 6].");
});

it("formats a temporary Helper without its number, and leaves other names unchanged", () => {
  expect(formatPlayerName({ id: "helper-36", name: "Helper 36" })).toBe("Home's Helper");
  expect(formatPlayerName({ id: "hunter-1", name: "Helper 36" })).toBe("Helper 36");
});
