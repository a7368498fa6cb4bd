import { FULL_HEALTH } from "../model/health";
import { Peach } from "../model/peach";
import { GameWorld, type PluginFactory } from "./game-world";
import { HelperSeat } from "./helper-seat";
import { createPlayer } from "./instances";
import type { ClassRegistry } from "./class-registry";
import type { PeachPlan, WorldPlan } from "./world-plan";
import { resetHealth } from "./player-record";

/** Builds a world that is ready for round 1. The setup events are still in its event buffer. */
export function buildWorld(
  plan: WorldPlan,
  registry: ClassRegistry,
  createPlugins: PluginFactory,
): GameWorld {
  const world = new GameWorld(plan, registry, createPlugins);
  for (const { at, peaches } of plan.places) world.location(at).pile.add(createPeaches(peaches));
  // Discards the changes from stocking the locations, since no player exists yet.
  world.ledger.reset();
  world.ledger.isRecording = true;
  world.eventBuffer.flush();
  for (const { at, health, peaches, ...seatPlan } of plan.players) {
    const seat = world.seats.add(seatPlan);
    if (seat instanceof HelperSeat) continue;
    const player = createPlayer(world, seat, seat.id, at ? world.location(at) : world.home);
    world.seatPlayer(player, seat);
    resetHealth(player, health ?? FULL_HEALTH);
    player.receive(createPeaches(peaches));
    player.begin();
  }
  for (const plugin of world.hooks.onStart) plugin.onStart();
  world.hasBegun = true;
  // Reveals Home and its stockpile to every player.
  world.markChanged(world.home);
  return world;
}

function createPeaches(peaches: readonly PeachPlan[] = []): Peach[] {
  return peaches.map(({ ripeness, bad }) => new Peach(ripeness, bad));
}
