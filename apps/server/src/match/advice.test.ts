import { PRESETS } from "@peaches/rules";
import { expect, it } from "vitest";
import { chooseAdvice } from "./advice";
import { getGrade } from "./assessment";

const PICK = { type: "took", count: 80 };
const DEPOSIT = { type: "deposited", count: 80 };
const FALL = { type: "hurt", cause: "pit" };
const SMALL_DEPOSIT = { ...DEPOSIT, count: 20 };
const HAND_OVER = { type: "tookLoad", player: "other", other: "me", count: 75 };
const SHAKE = { type: "shook" };

function getAdvice(role, events, overrides = {}) {
  return chooseAdvice({
    role,
    settings: PRESETS.adventure,
    otherRoles: ["hunter", "helper"],
    hasGreatTree: true,
    events: events.map((event) => ({ player: "me", ...event })),
    hasMoved: true,
    isOwn: (player) => player === "me",
    ...overrides,
  });
}

it.each([
  ["hunter", [{ ...DEPOSIT, player: "other" }], "You picked no peaches"],
  ["hunter", [PICK], "You picked 80 peaches, but brought none Home"],
  ["hunter", [PICK, DEPOSIT, FALL, FALL], "You fell into a pit 2 times"],
  ["hunter", [PICK, DEPOSIT, { ...FALL, player: "other" }, FALL], "You shook no great tree"],
  [
    "hunter",
    [PICK, DEPOSIT, { type: "stole", player: "other", victim: "me", count: 12 }],
    "took 12 peaches from you",
  ],
  ["hunter", [PICK, HAND_OVER], "brought none Home"],
  ["hunter", [PICK, HAND_OVER, { ...DEPOSIT, count: 75 }, SHAKE], "You sent 75 peaches Home. Try"],
  ["hunter", [PICK, SMALL_DEPOSIT, SMALL_DEPOSIT, SMALL_DEPOSIT], "Your loads averaged 20"],
  ["hunter", [PICK, HAND_OVER, SMALL_DEPOSIT, SMALL_DEPOSIT, SMALL_DEPOSIT, SHAKE], "You sent 60"],
  ["finder", [{ type: "reported", player: "other", count: 3 }], "You reported no new pits"],
  ["hunter", [PICK, DEPOSIT, DEPOSIT, { type: "stole", victim: "me", count: 12 }], "You shook no"],
  ["finder", [{ type: "discovered", kind: "pit" }], "You found 1 pit, but reported nothing new"],
  ["finder", [{ type: "reported", count: 3 }, DEPOSIT], "You reported 3 pits"],
  ["helper", [{ type: "dispatched" }], "You reached no caller"],
  ["helper", [{ type: "dispatched" }, { type: "rescued" }], "You made 1 rescue."],
  ["thief", [{ type: "stole", victim: "other", count: 9 }], "You stole 9 peaches, but hid only 0"],
  ["smarty", [{ type: "sold", player: "other" }], "You sold nothing"],
  ["baker", [], "Watch the replay"],
])("advises a %s from their own events: case %#", (role, events, expected) => {
  expect(getAdvice(role, events)).toContain(expected);
});

it("suggests a great tree or a Helper only in a game that has one", () => {
  expect(getAdvice("hunter", [PICK, DEPOSIT], { hasGreatTree: false })).toContain("Hand a load to a Helper");
  expect(getAdvice("hunter", [PICK, DEPOSIT], { hasGreatTree: false, otherRoles: [] })).toContain(
    "fewer trips",
  );
});

it("suggests catching the Thief only to a SmartyPants who could have, and seized nothing", () => {
  const sale = { type: "sold" };
  const withThief = { otherRoles: ["hunter", "thief"] };
  expect(getAdvice("smarty", [sale], withThief)).toContain("Catch the Thief");
  expect(getAdvice("smarty", [sale, { type: "confiscated", count: 9 }], withThief)).toContain("sell again");
  expect(getAdvice("smarty", [sale])).toContain("sell again");
});

it("grades a score by its ratio to par", () => {
  expect([115, 114, 85, 84, 50, 49, -2].map((score) => getGrade(score, 100)).join("")).toBe("ABBCCDD");
});
