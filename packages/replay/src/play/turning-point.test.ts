import { PRESETS } from "@peaches/rules";
import { describe, expect, it } from "vitest";
import { findTurningPoint } from "./turning-point";

const createEvent = (round: number, type: string, overrides = {}) => ({
  round,
  type,
  player: "ann",
  at: [1, 1],
  text: `${type} in ${round}`,
  ...overrides,
});
const createDeposit = (round: number, count: number, stockpile: number) =>
  createEvent(round, "deposited", { count, stockpile });

function describeTurningPoint(stockpile: number, ...events: object[]) {
  const end = {
    round: 100,
    tileAt: () => ({ notes: { aloft: 35 } }),
    home: { stockpile },
    settings: { ...PRESETS.classic, target: 99, roundLimit: 100 },
  };
  const moment = findTurningPoint(events, end, ["ann"]);
  return moment && `${moment.text}: ${moment.explanation}`;
}

describe("the turning point", () => {
  it("of a comeback is the deposit after which the team stayed ahead of an even pace", () => {
    const loads = [createDeposit(10, 20, 20), createDeposit(60, 50, 70), createDeposit(65, 30, 100)];
    expect(describeTurningPoint(100, ...loads)).toBe(
      "deposited in 60: That load put the team ahead of the clock for good.",
    );
    expect(
      describeTurningPoint(100, loads[0], createEvent(30, "shook", { other: "bo" }), loads[1], loads[2]),
    ).toMatch(/^shook in 30/);
    expect(describeTurningPoint(100, createEvent(5, "shook", { other: "bo" }), ...loads)).toMatch(
      /^deposited in 60/,
    );
  });

  it.each([
    { round: 4, roundLimit: 200, explanation: "That load won it." },
    { round: 4, roundLimit: 30, explanation: "That load won it." },
    { round: 700, roundLimit: 800, explanation: "That load won it." },
    { round: 190, roundLimit: 200, explanation: "That load won it, in the nick of time." },
  ])("of a win in round $round of $roundLimit is: $explanation", ({ round, roundLimit, explanation }) => {
    const settings = { ...PRESETS.classic, target: 99, roundLimit };
    const finalView = { round, tileAt: () => undefined, home: { stockpile: 100 }, settings };
    expect(findTurningPoint([createDeposit(round, 100, 100)], finalView, ["ann"])).toMatchObject({
      explanation,
    });
  });

  it("of an easy win is its largest haul", () => {
    const events = [
      createDeposit(10, 40, 40),
      createEvent(20, "shook", { other: "bo", count: 60 }),
      createDeposit(30, 60, 100),
    ];
    expect(describeTurningPoint(100, ...events)).toBe(
      "shook in 20: It was the largest haul of the game: 60% of what Home needed.",
    );
  });

  it("of a loss is the costliest setback, in peaches or in time", () => {
    const lame = [
      createEvent(20, "lamed"),
      createEvent(50, "rescued", { player: "helper-1", caller: "ann" }),
    ];
    const createTheft = (count: number) => createEvent(60, "stole", { player: "thief", count });
    expect(describeTurningPoint(0, ...lame, createTheft(10))).toBe(
      "lamed in 20: That lasted 30 rounds, the team's worst setback.",
    );
    expect(describeTurningPoint(0, ...lame, createTheft(40))).toMatch(/^stole in 60/);
    expect(describeTurningPoint(0, ...lame, createEvent(70, "beckoned"))).toBe(
      "beckoned in 70: Nobody came, and 35 peaches stayed in the tree.",
    );
    expect(
      describeTurningPoint(30, createDeposit(10, 20, 20), createTheft(3), createDeposit(80, 10, 30)),
    ).toMatch(/^deposited in 10: .* fell behind the clock/);
    expect(describeTurningPoint(0, createEvent(9, "wentOut", { player: "thief" }))).toBeUndefined();
  });
});
