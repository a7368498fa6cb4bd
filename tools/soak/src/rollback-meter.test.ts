import { expect, it } from "vitest";
import { RollbackMeter } from "./rollback-meter";

function killedAfterRound12(): RollbackMeter {
  const meter = new RollbackMeter();
  for (const round of [10, 11, 12]) meter.recordRound(round, round * 100);
  meter.recordKill(1250);
  return meter;
}

it("measures from when a lost round was first seen, once per kill", () => {
  const meter = killedAfterRound12();
  meter.recordArrival(10, 1);
  meter.recordArrival(10, 1);
  expect(meter.rollbacks).toEqual([{ ms: 150, rounds: 2 }]);
});

it("does not attribute rounds seen before the previous restart to a kill", () => {
  const meter = killedAfterRound12();
  meter.recordArrival(12, 1);
  meter.recordRound(12, 9000);
  meter.recordKill(9100);
  meter.recordArrival(10, 2);
  expect(meter.rollbacks.at(-1)).toEqual({ ms: 100, rounds: 2 });
});

it("ignores an arrival at a server that has since been killed", () => {
  const meter = killedAfterRound12();
  meter.recordKill(9100);
  meter.recordArrival(12, 1);
  meter.recordArrival(10, 2);
  expect(meter.rollbacks).toEqual([{ ms: 150, rounds: 2 }]);
});
