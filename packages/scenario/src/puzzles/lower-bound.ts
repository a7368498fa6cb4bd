import {
  getTotalCrop,
  Helper,
  HUNTER_CAPACITY,
  isA,
  MAX_LOAD,
  peachesToWin,
  PeachHunter,
  PeachPit,
  type Position,
  stepsBetween,
  type World,
} from "@peaches/rules";
import type { PuzzleGame } from "./puzzle-game";

interface PickupSite {
  readonly at: Position;
  readonly peaches: number;
  /** The turns needed to pick it up. */
  readonly turns: number;
}

interface TourState {
  readonly from: Position;
  readonly freeCapacity: number;
  /** Whether the next fall into a pit may teleport the player Home. */
  readonly hasFallen: boolean;
}

/** Bounds the work for one search state. */
const MAX_TOURS = 3000;
/** The turns to leave a pit and re-enter it. */
const SECOND_FALL_TURNS = 2;

/** Lower bounds on travel time, ignoring obstacles and damage. */
class TourEstimator {
  private readonly home: Position;
  private readonly pits: readonly Position[];

  constructor(
    world: World,
    private readonly capacity: number,
    /** The turns needed to drop a load. */
    private readonly dropTurns: number,
  ) {
    this.home = world.home.at;
    this.pits = world.landmarks.filter((location) => isA(location, PeachPit)).map(({ at }) => at);
  }

  getDeliveryTurns({ from, hasFallen }: TourState): number {
    const turnsViaPit = this.getTurnsViaPit(from) + (hasFallen ? 0 : SECOND_FALL_TURNS);
    return Math.min(stepsBetween(from, this.home) + this.dropTurns, turnsViaPit);
  }

  /**
   * The shortest tour of `piles` that collects `shortfall` peaches. Only the first few stops are searched.
   */
  getGatheringTurns(state: TourState, piles: readonly PickupSite[], shortfall: number): number {
    const stopCount = Math.floor(Math.log(MAX_TOURS) / Math.log(2 * piles.length));
    return this.getTourTurns(state, piles, shortfall, Math.max(1, stopCount));
  }

  private getTourTurns(
    state: TourState,
    piles: readonly PickupSite[],
    shortfall: number,
    stopCount: number,
  ): number {
    if (shortfall <= 0 || stopCount === 0) return this.getDeliveryTurns(state);
    const fromHome = { from: this.home, freeCapacity: this.capacity, hasFallen: true };
    const isReturnUseful = state.freeCapacity < shortfall || this.pits.length > 0;
    const getTurnsViaPile = (start: TourState, pile: PickupSite): number => {
      const taken = Math.min(pile.peaches, start.freeCapacity);
      if (taken <= 0) return Infinity;
      const remainingPiles = piles.map((other) =>
        other === pile ? { ...pile, peaches: pile.peaches - taken } : other,
      );
      const getRemainingTurns = (hasFallen: boolean): number =>
        pile.turns +
        this.getTourTurns(
          { from: pile.at, freeCapacity: start.freeCapacity - taken, hasFallen },
          remainingPiles,
          shortfall - taken,
          stopCount - 1,
        );
      const directTurns = stepsBetween(start.from, pile.at) + getRemainingTurns(start.hasFallen);
      const mayFall = !start.hasFallen && this.pits.length > 0;
      return mayFall
        ? Math.min(directTurns, this.getTurnsViaPit(start.from, pile.at) + getRemainingTurns(true))
        : directTurns;
    };
    const getBestTurns = (start: TourState): number =>
      Math.min(...piles.map((pile) => getTurnsViaPile(start, pile)));
    return Math.min(
      getBestTurns(state),
      isReturnUseful ? this.getDeliveryTurns(state) + getBestTurns(fromHome) : Infinity,
    );
  }

  private getTurnsViaPit(from: Position, to?: Position): number {
    return Math.min(...this.pits.map((pit) => stepsBetween(from, pit) + stepsBetween(pit, to ?? pit)));
  }
}

/**
 * An admissible A* heuristic: no solution has fewer turns. `Infinity` means unsolvable. The bound is weak
 * while another player can still move peaches.
 */
export function getTurnsLowerBound(puzzle: PuzzleGame): number {
  const { world } = puzzle.game;
  const { player, role, at, isOnTeam } = world.seats.get(puzzle.seat);
  const needed = peachesToWin(world.settings);
  if (!isOnTeam) return 1;
  if (world.peachesLeft < needed) return Infinity;
  const isHelper = role.id === Helper.role.id;
  // A dash doubles the speed that the estimates below assume.
  if (!areOthersDone(puzzle) || (isHelper && world.settings.purse)) return 1;

  const onGround = getGroundPiles(puzzle);
  const carriedByOthers = world.presentPlayers
    .filter((other) => other !== player && !isA(other, Helper) && other.location !== world.home)
    .map((other) => ({ at: other.at, peaches: other.pile.count, turns: 0 }));
  const carried = isHelper ? (puzzle.view.you?.notes.load ?? 0) : (player?.pile.count ?? 0);
  const shortfall = needed - (world.peachesLeft - sumPeaches(onGround) - sumPeaches(carriedByOthers));
  if (shortfall + carried <= 0) return 1;
  const piles = (isHelper ? carriedByOthers : [...onGround, ...carriedByOthers]).filter(
    ({ peaches }) => peaches > 0,
  );
  if (sumPeaches(piles) < shortfall) return Infinity;

  // A Helper deposits without a turn, and a fatigued player may spill a load at Home.
  const dropTurns = isHelper || world.settings.stepsPerFatigue !== null ? 0 : 1;
  const capacity = getMaxLoad(role.id, world);
  const hasFallen = !player || world.landmarks.some((location) => location.notesFor(player).fellIn);
  const tourState = { from: at, freeCapacity: capacity - carried, hasFallen: hasFallen || isHelper };
  return Math.max(
    1,
    new TourEstimator(world, capacity, dropTurns).getGatheringTurns(tourState, piles, shortfall),
  );
}

function getMaxLoad(role: string, { settings }: World): number {
  if (role === Helper.role.id) return MAX_LOAD;
  return role === PeachHunter.role.id ? HUNTER_CAPACITY.full : (settings.finderCapacity ?? Infinity);
}

function areOthersDone({ scenario, seat, remainingScripts }: PuzzleGame): boolean {
  const done = remainingScripts.filter(([, commands]) => commands.length === 0).map(([id]) => id);
  return scenario.world.players.every(({ id }) => id === seat || done.includes(id));
}

function getGroundPiles({ game }: PuzzleGame): PickupSite[] {
  const places = game.getWholeView().places();
  return places
    .filter(({ tile }) => tile.kind !== game.world.home.kind.id)
    .map(({ at, tile }) => ({ at, peaches: getTotalCrop(tile), turns: 1 }));
}

function sumPeaches(piles: readonly PickupSite[]): number {
  return piles.reduce((sum, { peaches }) => sum + peaches, 0);
}
