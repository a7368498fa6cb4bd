import { expect, it } from "vitest";
import { describePersonalChange, describeSeatOnReturn } from "./room-changes";

const PLAYING = {
  phase: "playing",
  game: 1,
  host: "ann",
  choices: { mode: "peaches" },
  catalogue: { roles: [{ id: "hunter", name: "Hunter" }] },
  seats: [{ id: "hunter-1", role: "hunter", owner: "bob" }],
  people: [
    { id: "ann", name: "Ann", sessionId: "a" },
    { id: "bob", name: "Bob", sessionId: "b" },
  ],
};
const RECONNECTED_PEOPLE = [PLAYING.people[0], { ...PLAYING.people[1], sessionId: "new" }];

it.each([
  { change: { phase: "lobby" }, me: "bob", expected: "Ann ended the game." },
  { change: { game: 2 }, me: "bob", expected: "Ann ended the game." },
  { change: { phase: "lobby" }, me: "ann", expected: undefined },
  { change: { phase: "ended" }, me: "bob", expected: undefined },
  {
    change: { phase: "lobby", people: RECONNECTED_PEOPLE },
    me: "bob",
    expected: "That game ended while you were away.",
  },
])("tells $me of an early end: $expected", ({ change, me, expected }) => {
  expect(describePersonalChange(PLAYING, { ...PLAYING, ...change }, me)).toBe(expected);
});

it("tells a returning person how their seat differs from the one that they had", () => {
  expect(describeSeatOnReturn("Hunter", PLAYING, "bob")).toBeUndefined();
  expect(describeSeatOnReturn("Helper", PLAYING, "bob")).toContain("Your role is now Hunter.");
  const unseated = { ...PLAYING, seats: [{ id: "hunter-1", role: "hunter" }], people: RECONNECTED_PEOPLE };
  expect(describePersonalChange(PLAYING, unseated, "bob")).toContain("You lost your seat as Hunter");
});
