import { createSeatPlans, DEFAULT_LINE_UP, generateWorld, PeachesGame } from "@peaches/rules";
import type { Scene } from "../scene";

/** The scene of `seat` at the start of a default game. */
export function createOpeningScene(seat: string): Scene {
  const seats = createSeatPlans(DEFAULT_LINE_UP);
  const view = PeachesGame.create(
    generateWorld({ seed: 1, preset: "adventure", difficulty: "normal", seats }),
  ).getView(seat);
  const sightOrigins = view.you ? [view.you.at] : [];
  return {
    key: seat,
    view,
    sightOrigins,
    descriptions: [],
    roundMs: 250,
    canPan: false,
    routes: [],
    beacons: [],
    pings: [],
    speechBubbles: {},
  };
}
