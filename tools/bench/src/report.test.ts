import { expect, it } from "vitest";
import { formatReport } from "./report";

const createMetrics = (rooms, cpuMsPerRound, shareOfRoundsOnTime?) => ({
  rooms,
  cpuMsPerRound,
  shareOfCore: (rooms * cpuMsPerRound) / 250,
  bytesPerClientSecond: 100,
  latencyP50Ms: 1,
  latencyP99Ms: 60,
  shareOfMovesSent: 1,
  unansweredMoveCount: 0,
  othersLatencyP99Ms: 45,
  residentMbGained: 100 + rooms / 2,
  shareOfRoundsOnTime,
});

const createOverloadMetrics = (peoplesPace) => ({
  roomsAsked: 300,
  gamesRunning: 100,
  roomsRefused: 200,
  startsRefused: 0,
  shareOfCore: 0.8,
  peoplesPace,
});

it("compares each metric with its target, and counts only rooms whose rounds closed on time", () => {
  const [few, usual] = [createMetrics(10, 3, 1), createMetrics(30, 2, 0.99)];
  const peaches = {
    ...usual,
    atFewRooms: few,
    crowded: [createMetrics(3, 4, 1), few, usual, createMetrics(60, 1.5, 1), createMetrics(75, 1.5, 0.98)],
    withSpectators: few,
    onSmallMap: few,
    onLargeMap: few,
    heapGrowthMbPerRoom: 0,
    growthWithReplayMbPerRoom: 0,
    timesAsLongWithOwnBot: 2,
    overload: {
      roomsCarried: 100,
      arriving: createOverloadMetrics(1),
      startingTogether: createOverloadMetrics(0.9),
      besideBots: createOverloadMetrics(1),
    },
  };
  const text = formatReport({
    peaches,
    floor: { ...createMetrics(30, 0.5), atFewRooms: createMetrics(10, 2) },
    peer: createMetrics(10, 6),
  });
  const findVerdict = (name) =>
    text
      .split("\n")
      .find((line) => line.includes(name))
      ?.split(/ *\| */)
      .slice(2, 5);
  expect(findVerdict("10 rooms, times the floor's")).toEqual(["1.5", "at most 1.5", "met"]);
  expect(findVerdict("30 rooms, times the floor's")).toEqual(["4", "at most 1.25", "MISSED"]);
  expect(findVerdict("10 rooms, times the peer's")).toEqual(["0.5", "at most 0.3", "MISSED"]);
  expect(findVerdict("rooms with 99%")).toEqual(["60", "at least 75", "MISSED"]);
  expect(findVerdict("resident MB")).toEqual(["0.5", "at most 1", "met"]);
  expect(findVerdict("seen by the others")).toEqual(["45", "at most 60", "met"]);
  expect(findVerdict("CPU for 30 rooms")).toEqual(["5", "at most 10", "met"]);
  expect(findVerdict("on a full server")).toEqual(["90", "at least 95", "MISSED"]);
});
