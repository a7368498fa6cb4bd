import { expect, it } from "vitest";
import { formatComparison } from "./comparison-report";
import { QUICK_SAMPLING } from "./sampling";

const HELD = {
  rooms: 30,
  cpuMsPerRound: 4,
  shareOfMovesSent: 1,
  unansweredMoveCount: 0,
  shareOfRoundsOnTime: 1,
};
const BASELINE = {
  label: "abc1234",
  checkSeconds: 10,
  tournamentSeconds: 10,
  balanceSeconds: 10,
  botTurnsPerSecond: 1000,
  loads: [HELD],
  stalls: { starting: 40, saving: 20, ending: 20 },
  modRooms: { offerCpuMs: 500, startCpuMs: 500, cpuMsPerRound: 40, residentMb: 50 },
};

it.each([
  ["check", { checkSeconds: 4 }, ["10", "4", "2.50", ""]],
  ["check", { checkSeconds: 11 }, ["10", "11", "0.91", ""]],
  ["check", { checkSeconds: 12 }, ["10", "12", "0.83", "WORSE"]],
  ["simulate", { botTurnsPerSecond: 500 }, ["1,000", "500", "0.50", "WORSE"]],
  ["rooms held", { loads: [HELD, { ...HELD, rooms: 75 }] }, ["30", "75", "2.50", ""]],
  [
    "rooms held",
    { loads: [HELD, { ...HELD, rooms: 75, shareOfRoundsOnTime: 0.9 }] },
    ["30", "30", "1.00", ""],
  ],
  [
    "at 30 rooms",
    { loads: [{ ...HELD, cpuMsPerRound: 1, unansweredMoveCount: 1 }] },
    ["4", "not held", "", "WORSE"],
  ],
])("the row of %s shows a change to %j as %j", (name, change, expectedCells) => {
  const table = formatComparison({
    builds: [BASELINE, { ...BASELINE, ...change }],
    sampling: QUICK_SAMPLING,
  });
  const row = table.split("\n").find((line) => line.includes(name));
  expect(row.split(/ *\| */).slice(2, 6)).toEqual(expectedCells);
});
