import {
  type GameWorld,
  getTile,
  isA,
  type Location,
  PeachGrove,
  PeachThief,
  type Player,
  type SeatId,
  type Self,
  SmartyPants,
} from "@peaches/rules";
import type { PuzzleGame } from "./puzzle-game";

/**
 * States with equal keys have the same successors, so the search expands only the earliest. The key omits
 * history that does not affect play, such as explored cells.
 */
export function getStateKey(puzzle: PuzzleGame): string {
  const { world, state } = puzzle.game;
  const { stockpile, calls, purse, lanterns } = state.home;
  const locations = world.grid.instantiatedLocations.filter(({ cell }) => world.grid.getFeature(cell));
  return JSON.stringify([
    [stockpile, calls, purse, lanterns],
    world.random.save(),
    locations.map((location) => getLocationKey(world, location)).sort(),
    state.seats.map((seat) => getPlayerKey(state.getSeatState(seat).you, isSafeBystander(puzzle, seat))),
    world.presentPlayers.map((player) => getPileKey(player)),
    world.settings.stepsPerFatigue && countSteps(puzzle) % world.settings.stepsPerFatigue,
    isTimeInvariant(puzzle) || getMultiplayerKey(puzzle),
  ]);
}

/** Whether `wait` changes nothing, so that the round can be omitted from the key. */
function isTimeInvariant({ game: { world }, view }: PuzzleGame): boolean {
  const { you, settings } = view;
  const isAlone = world.seats.inPlay.length === 1 && you?.status === "active";
  return isAlone && !you.notes.lame && settings.ripenEvery === null;
}

/**
 * With other players, the key needs the round, the turn order, and the knowledge of sellers, buyers and bots.
 */
function getMultiplayerKey(puzzle: PuzzleGame): unknown {
  const { world, state, round } = puzzle.game;
  const { purse, droppyRewards } = world.settings;
  const players = world.presentPlayers;
  const bots = puzzle.bots.save();
  const hasCustomers = players.some((player) => isA(player, SmartyPants));
  return [
    round,
    puzzle.laterSeats,
    puzzle.remainingScripts.map(([, commands]) => commands.length),
    players.map((player) => player.location.players.indexOf(player)),
    players.map((player) => world.landmarks.map((location) => Number(canReveal(player, location)))),
    bots.memories.length > 0 && [
      bots,
      bots.memories.map(([seat]) => world.seats.find(seat)?.knowledge.save()),
    ],
    (purse || droppyRewards) && state.seats.map((seat) => state.getSeatState(seat).droppy),
  ];

  function canReveal(player: Player, location: Location): boolean {
    return (hasCustomers || location.kind.hidden) && player.knows(location);
  }
}

/**
 * Whether `seat` has finished its script and can take no damage, so that its health can be omitted from the
 * key.
 */
function isSafeBystander({ game, remainingScripts }: PuzzleGame, seat: SeatId): boolean {
  const isDone = remainingScripts.some(([id, commands]) => id === seat && commands.length === 0);
  const { role, you } = game.state.getSeatState(seat);
  return isDone && role !== PeachThief.role.id && !you?.notes.lame && game.world.settings.duskRounds === null;
}

function getPlayerKey(you: Self | undefined, isSafe: boolean): unknown {
  if (!you) return undefined;
  const { id, at, status, health, capacity, payBears, buyAdvice, wakesAt, offers, cooldowns, score } = you;
  const { unreported: _unreported, uncharted: _uncharted, ...notes } = you.notes;
  return [
    id,
    at,
    status,
    isSafe ? capacity : health,
    payBears,
    buyAdvice,
    wakesAt,
    offers,
    cooldowns,
    notes,
    notes.goal && score,
  ];
}

/** A grove's visit counts matter only if it has bees. */
function getLocationKey(world: GameWorld, location: Location): string {
  const notes = getTile(world, location)?.notes;
  const ignoresVisits = isA(location, PeachGrove) && !notes?.bees;
  const memories = ignoresVisits ? [] : world.presentPlayers.map((player) => location.notesFor(player));
  return JSON.stringify([location.cell, getPileKey(location), notes, memories]);
}

function getPileKey({ pile }: Location | Player): string {
  return pile.contents.map(({ healthEffect }) => healthEffect).join();
}

function countSteps({ intents }: PuzzleGame): number {
  return intents.filter(({ type }) => type === "move").length;
}
