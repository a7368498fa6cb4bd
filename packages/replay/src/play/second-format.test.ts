// This fixture is a bot game recorded in format 2. Every later version must show the same state.
import { isRough, pitsAround } from "@peaches/rules";
import { expect, it } from "vitest";
import { decodeReplay, Playback } from "..";
import { readFixture } from "../testing/fixtures";

const playback = new Playback(await decodeReplay(readFixture("peaches", 2)));
const getViewAt = (position: number, seat: string) =>
  playback.getSnapshotAt(position, seat).viewSnapshot.view;
const FIRST_FALL_ROUND = 41;

it("shows a fall in rough ground, and the lameness that follows", () => {
  expect(
    getViewAt(playback.getRoundPosition(FIRST_FALL_ROUND - 1), "hunter-2").you.notes.lame,
  ).toBeUndefined();
  const view = getViewAt(playback.getRoundPosition(FIRST_FALL_ROUND), "hunter-2");
  expect(view.you).toMatchObject({ at: [14, 9], notes: { lame: true, restsIn: 42 } });
  expect([isRough(view, view.you.at), isRough(view, view.home.at)]).toEqual([true, false]);
});

it("shows a Finder's counts, a plank and the nightfall", () => {
  const view = getViewAt(playback.length, "finder-1");
  const pits = view.places().filter(({ tile }) => tile.kind === "pit");
  expect(pits.some(({ at: [row, col] }) => pitsAround(view, [row + 1, col]) > 0)).toBe(true);
  expect(pits.some(({ tile }) => tile.notes.plank)).toBe(true);
  expect(view.home).toMatchObject({ stockpile: 1507, nightfall: 720 });
});
