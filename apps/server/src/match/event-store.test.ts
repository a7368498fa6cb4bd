import { expect, it } from "vitest";
import { EventStore } from "./event-store";

const EVENTS = Array.from({ length: 200 }, (_, round) => ({
  event:
    round % 3
      ? { type: "took", count: 2, at: [round, 1], round }
      : { type: "said", text: "🍑", to: undefined, round },
  witnesses: round % 5 ? [`hunter-${round % 2}`] : "everyone",
  knownToTeam: round % 7 === 0,
}));

it.each([[], [0, 64], [63, 129], [128], [195], [200]])(
  "returns any slice of its events: %j to %j",
  (...range) => {
    const log = new EventStore();
    log.add(EVENTS);
    expect([log.length, log.slice(...range)]).toEqual([EVENTS.length, EVENTS.slice(...range)]);
  },
);
