import { readFileSync } from "node:fs";
import type { Direction } from "@peaches/rules";
import { parseScenario } from "@peaches/scenario";
import { expect, it } from "vitest";
import { PuzzleSession } from "./puzzle-session";
import { describeFailure } from "./puzzle-text";

function loadScenario(name: string) {
  const text = readFileSync(new URL(`../../../../../examples/puzzles/${name}.json`, import.meta.url), "utf8");
  return parseScenario(text, name);
}

function createSession(name: string, ...steps: Direction[]) {
  const session = new PuzzleSession(loadScenario(name));
  for (const direction of steps) session.play({ type: "move", direction });
  return session;
}

it("starts at the first choice, and undo stops there", () => {
  const session = createSession("helper-03-who-first");
  const start = session.state.get();
  expect(start).toMatchObject({ turns: 1, isAtStart: true, choices: { length: 3 } });
  session.play(start.choices[0]);
  session.undo();
  session.undo();
  expect(session.state.get().intents).toEqual(start.intents);
});

it("fails once a theft leaves too few peaches, and undo reverses the failure", () => {
  const session = createSession("hunter-07-slip-past", "left", "left");
  expect([session.state.get().status, describeFailure(session.state.get())]).toEqual([
    "failed",
    "Too few peaches can reach Home now.",
  ]);
  session.undo();
  expect(session.state.get().status).toBe("playing");
});

it("fails when a Helper is out and no other can be dispatched", () => {
  const session = createSession("helper-06-take-the-blow");
  session.play(session.state.get().choices[0]);
  for (let turn = 0; turn < 20 && session.state.get().status === "playing"; turn++)
    session.play({
      type: "move",
      direction: turn === 0 ? "left" : turn % 4 < 3 && turn % 4 > 0 ? "up" : "down",
    });
  expect(describeFailure(session.state.get())).toBe("You are out.");
});

it("resumes from saved intents, and can undo them", () => {
  const first = createSession("helper-03-who-first");
  const start = first.state.get();
  first.play(start.choices[0]);
  first.play({ type: "wait" });
  const savedState = first.state.get();
  const second = new PuzzleSession(loadScenario("helper-03-who-first"), savedState.intents);
  expect(second.state.get()).toMatchObject({
    turns: savedState.turns,
    view: { you: savedState.view.you },
    events: [],
  });
  second.undo();
  second.undo();
  expect(second.state.get()).toMatchObject({ isAtStart: true, intents: start.intents });
});

it("restarts if the saved intents are invalid or already solve the puzzle", () => {
  const name = "helper-01-to-the-rescue";
  const session = createSession(name);
  const start = session.state.get();
  session.play(start.choices[0]);
  for (const direction of ["right", "right", "right", "left", "left", "left"] as const)
    session.play({ type: "move", direction });
  const { status, intents } = session.state.get();
  expect(status).toBe("solved");
  for (const savedIntents of [
    intents,
    [...intents.slice(0, 2), { type: "interact", target: "gone" } as const],
  ])
    expect(new PuzzleSession(loadScenario(name), savedIntents).state.get().intents).toEqual(start.intents);
});
