import { readFileSync } from "node:fs";
import { stepsBetween } from "@peaches/rules";
import { expect, it } from "vitest";
import { decodeReplay } from "../file/decode";
import { Playback } from "./playback";
import { createReview } from "./review";

async function openPlayback(name: string) {
  return new Playback(
    await decodeReplay(readFileSync(new URL(`../testing/${name}.peaches`, import.meta.url))),
  );
}

it.each(["format-1-peaches", "format-2-peaches"])(
  "createReview finds each player's trail and the missed groves in %s",
  async (name) => {
    const playback = await openPlayback(name);
    const { view, trails, missed, turningPoint } = createReview(playback);
    const hunters = view.players.filter(({ role }) => role === "hunter");
    expect(hunters.map(({ seat }) => trails.get(seat).at(-1).at(-1))).toEqual(hunters.map(({ at }) => at));
    expect(hunters.map(({ seat }) => trails.get(seat)[0][0])).toEqual(hunters.map(() => view.home.at));
    const stepLengths = [...trails.values()]
      .flat()
      .flatMap((walk) => walk.slice(1).map((at, index) => stepsBetween(at, walk[index])));
    expect(new Set(stepLengths)).toEqual(new Set([1]));
    expect(missed.length).toBeGreaterThan(0);
    for (const { at } of missed) expect(view.tileAt(at).kind).toBe("grove");
    const roundEvents = playback.getEventsBetween(
      playback.getRoundPosition(turningPoint.round - 1),
      playback.getRoundPosition(turningPoint.round),
    );
    expect(roundEvents.map(({ text }) => text)).toContain(turningPoint.text);
  },
);

it("createReview returns undefined for Droppy", async () => {
  expect(createReview(await openPlayback("format-1-droppy"))).toBeUndefined();
});
