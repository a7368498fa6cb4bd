import { expect, test } from "vitest";
import { getDroppyDebt } from "./droppy-debt";

const createBoardEndedEvent = (points, seat = "mine") => ({ type: "boardEnded", seat, points });

test("an earlier board's negative points are offset by the current board's points", () => {
  const log = [createBoardEndedEvent(-5), createBoardEndedEvent(-9, "theirs")];
  expect([2, 6].map((points) => getDroppyDebt(log, "mine", { points }))).toEqual([3, 0]);
});

test("a mission clears the debt", () => {
  const log = [createBoardEndedEvent(-5), { type: "retired", player: "helper-1", playerSeat: "mine" }];
  expect(getDroppyDebt(log, "mine", { points: 0 })).toBe(0);
});
