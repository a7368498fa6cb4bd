import type { Position } from "@peaches/rules";
import { describe, expect, it } from "vitest";
import { BotFixture, createHunter } from "../testing/bot-fixture";
import { findRoute } from "./find-route";

const createFixture = (...map: string[]) =>
  new BotFixture({ map, players: [createHunter()], people: ["ann"] });
const formatRoute = (fixture: BotFixture, to: Position) =>
  findRoute(fixture.game.getView("ann"), to)?.join(" ");

describe("findRoute", () => {
  const createOnePitFixture = () => createFixture("HP.", "...", "...");

  it("routes through a pit that the viewer does not know", () => {
    expect(formatRoute(createOnePitFixture(), [0, 2])).toBe("0,1 0,2");
  });

  it("avoids a known pit, unless it is the destination", () => {
    const fixture = createOnePitFixture().revealPlaces("ann", [0, 1]);
    expect([formatRoute(fixture, [0, 2]), formatRoute(fixture, [0, 1])]).toEqual(["1,0 1,1 1,2 0,2", "0,1"]);
  });

  it("avoids a den that is inferred from snoring", () => {
    const fixture = createFixture("HB.", "...", "...").walk("ann", "down", "up");
    expect(formatRoute(fixture, [0, 2])).toBe("1,0 1,1 1,2 0,2");
  });

  it("crosses a pit if no other route exists, unless that pit would carry the player Home", () => {
    const fixture = createFixture("HP.", "P..", "...").revealPlaces("ann", [0, 1], [1, 0]);
    expect(formatRoute(fixture, [0, 2])).toBe("0,1 0,2");
    expect(formatRoute(fixture.walk("ann", "right", "left", "down", "up"), [0, 2])).toBeUndefined();
  });

  it("returns an empty route for the viewer's own cell, and undefined outside the map or for a spectator", () => {
    const fixture = createOnePitFixture();
    expect([
      formatRoute(fixture, [0, 0]),
      formatRoute(fixture, [3, 0]),
      formatRoute(fixture, [0, -1]),
    ]).toEqual(["", undefined, undefined]);
    expect(findRoute(fixture.game.getWholeView(), [1, 1])).toBeUndefined();
  });
});
