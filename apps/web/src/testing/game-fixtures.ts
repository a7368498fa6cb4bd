import type { SeatedView } from "@peaches/bots/hints";
import { LOBBY_VIEW_SNAPSHOT, type RoomSnapshot, type ViewSnapshot } from "@peaches/protocol";
import {
  BUILT_IN_REGISTRY,
  createSeatPlans,
  createSeatViewpoint,
  createStaticView,
  PeachesGame,
  type PlayerPlan,
  PRESETS,
  type WorldPlan,
} from "@peaches/rules";

export const createPeaches = (count: number, ripeness = 5) =>
  Array.from({ length: count }, () => ({ ripeness, bad: false }));

/** An Adventure game with Home at [2, 2], a grove at [2, 4] and a pit at [2, 0]. */
export function createTestGame(
  players: Record<string, Partial<PlayerPlan>>,
  overrides: Partial<WorldPlan> = {},
) {
  return PeachesGame.create({
    seed: "1",
    settings: { ...PRESETS.adventure, target: 100, endWhenHopeless: false },
    map: [".......", ".......", "P.H.G..", ".......", "......."],
    places: [
      { at: [2, 2], peaches: createPeaches(10) },
      { at: [2, 4], peaches: createPeaches(34) },
    ],
    players: createSeatPlans(Object.fromEntries(Object.keys(players).map((role) => [role, 1]))).map(
      (seat) => ({
        ...seat,
        ...players[seat.role],
      }),
    ),
    ...overrides,
  });
}

/** The view as the client receives it: plain data, which can be spread. */
export function getSeatedView(game: PeachesGame, seat: string): SeatedView {
  const view = game.getView(seat);
  if (!view.you) throw new Error(`The view of seat "${seat}" has no player.`);
  return createStaticView(view, game.state.world.getMap(createSeatViewpoint(seat))) as SeatedView;
}

export function createSnapshot(
  sight: Partial<ViewSnapshot>,
  facts: Partial<RoomSnapshot> = {},
): RoomSnapshot {
  return {
    phase: "playing",
    hold: "none",
    round: 0,
    choices: { pace: "live", roundMs: 250 },
    catalogue: BUILT_IN_REGISTRY,
    ...facts,
    viewSnapshot: { ...LOBBY_VIEW_SNAPSHOT, ...sight },
  } as RoomSnapshot;
}
