import { type Location, type Player, stepsBetween } from "@peaches/rules";
import type { GameFixture } from "../fixtures/game-fixture";
import type { ObservedStep } from "../fixtures/step";

/** Judges whether a player is heading Home, by any route: straight, round hazards, or back the way that it came. */
export class HomewardTrip {
  /** The cells that it has been in since it was last at Home. */
  private readonly trail = new Set<Location>();
  private lastHomeRound = 0;
  private trip: { reason: string; startRound: number; deadline: number; detoursLeft: number } | undefined;

  constructor(
    private readonly game: GameFixture,
    private readonly player: Player,
  ) {}

  get isUnderWay(): boolean {
    return this.trip !== undefined;
  }

  /** `reason` begins a sentence: "With 50 peaches". A detour is a step away from Home, into a cell that is new. */
  begin(reason: string, maxDetours: number): void {
    const { round } = this.game;
    const direct = 2 * (this.getDistance(this.player.location) + maxDetours);
    const deadline = round + Math.max(direct, round - this.lastHomeRound) + 4;
    this.trip ??= { reason, startRound: round, deadline, detoursLeft: maxDetours };
  }

  cancel(): void {
    this.trip = undefined;
  }

  /** Call it for each of the player's own steps. The trip ends when the player is at Home. */
  update(step: ObservedStep): void {
    const { game, player, trip, trail } = this;
    const [from, to] = [step.getBefore(player).location, player.location];
    const isDetour = !trail.has(to) && this.getDistance(to) > this.getDistance(from);
    trail.add(to);
    if (to === game.home) {
      trail.clear();
      this.lastHomeRound = game.round;
      return this.cancel();
    }
    if (!trip) return;
    const name = game.getName(player);
    const expected = `${trip.reason}, in round ${trip.startRound}, ${name} should head Home.`;
    if (isDetour && trip.detoursLeft-- === 0)
      game.fail(expected, `${name} walked away from Home, to ${game.getName(to)}.`);
    if (game.round > trip.deadline) game.fail(expected, `${name} was still at ${game.getName(to)}.`);
  }

  private getDistance(location: Location): number {
    return stepsBetween(location.at, this.game.home.at);
  }
}

export const WANDERING_ROUNDS = 80;
const MIN_CELL_COUNT = 4;

/** Plays the game, and fails unless the player visits several cells and is still moving in the second half. */
export function expectWandering(game: GameFixture, id: string, mayRest: () => boolean = () => false): void {
  const player = game.getPlayer(id);
  const visited = new Set<Location>([player.location]);
  let lastMoveRound = 0;
  game.observe(({ actor, entered }) => {
    if (actor !== player || !entered) return;
    visited.add(entered);
    lastMoveRound = game.round;
  });
  game.playRounds(WANDERING_ROUNDS);
  const expected = `${id} should keep wandering about.`;
  if (visited.size < MIN_CELL_COUNT)
    game.fail(expected, `The number of cells that ${id} had been in was ${visited.size}.`);
  if (lastMoveRound < WANDERING_ROUNDS / 2 && !mayRest())
    game.fail(expected, `${id} had not moved since round ${lastMoveRound}.`);
}
