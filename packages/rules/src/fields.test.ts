import { inspect } from "node:util";
import { expect, it } from "vitest";
import { Droppy, Location, Peach, Player, RGB, World } from "./index";

it("Node prints a location's own fields, then the exercise's, and other objects by name", () => {
  class Inn extends Location {
    guests = new Set<Player>();
  }
  const inn = new Inn([1, 2], "Inn", [], [new Peach(3)]);
  inn.guests.add(new Player(new World(), "Ann", inn, [], 100, RGB.RED));
  for (const depth of [2, null])
    expect(inspect(inn, { breakLength: Infinity, compact: true, depth })).toMatch(
      /^Inn { guests: Set\(1\) { Ann }, position: \[1,2], description: 'Inn', peopleAtLocation: \[.*], peachesAtLocation: \[ Peach/,
    );
});

it("Node prints a Droppy with the exercise's names", () => {
  expect(inspect(new Droppy({ board: [[null]] }), { breakLength: Infinity })).toBe(
    "Droppy { playerCol: 0, playerPoints: 0, turnsLeft: 120, board: [ [ null ] ] }",
  );
});
