import { type Location, type Player, stepsBetween } from "@peaches/rules";
import type { GameFixture, Observer } from "../fixtures/game-fixture";
import type { Rule } from "../fixtures/rule";
import { findCells, orientMap, type PlayerSetup, UNREACHABLE_TARGET } from "../fixtures/setup";
import type { TestContext } from "../fixtures/test-context";
import { createCallingRule, createLoadCase } from "./forager";
import { HomewardTrip } from "./movement";
import { createMixedGameCase } from "./mixed-game";

/** Enough for a random walk to cover these maps many times over. */
const SEARCH_TIMEOUT_ROUNDS = 1900;
/** For a walk of 8 steps at most. */
const RETURN_TIMEOUT_ROUNDS = 16;
const DEPOSIT_AT = 50;
/** What it may keep at a deposit, to eat or to pay a bear. */
const MAX_RESERVE = 5;

/** Every grove is out of sight of Home. `counts` has the peaches of each, row by row. */
function createHunt(
  context: TestContext,
  description: string,
  map: readonly string[],
  counts: readonly number[],
  players: readonly Partial<PlayerSetup>[] = [{}],
): GameFixture {
  return context.createGame(description, {
    map,
    rules: UNREACHABLE_TARGET,
    places: findCells(map, "G").map((at, index) => ({
      at,
      peaches: [{ count: counts[index], ripeness: 1 }],
    })),
    players: players.map((details, index) => ({ id: index ? "Bo" : "Ann", role: "hunter", ...details })),
  });
}

function checkSearch(context: TestContext): void {
  for (const orientation of [0, 5, 2, 7]) {
    const map = orientMap(["H....", ".....", ".....", "....G"], orientation);
    const game = createHunt(context, "One grove has 20 peaches, out of sight of Home.", map, [20]);
    const [grove] = game.world.landmarks as [Location];
    let hasEntered = false;
    game.observe((step) => (hasEntered ||= step.entered === grove));
    if (!game.playUntil(() => grove.pile.count < 20, SEARCH_TIMEOUT_ROUNDS))
      game.fail(
        "Ann should search until she finds it, and take peaches.",
        hasEntered ? "Ann had entered it, and taken none." : "Ann had never entered it.",
      );
  }
}

/** Calls `onDeposit` each time that the player has brought a full load Home and deposited it. */
function observeLoads(game: GameFixture, player: Player, onDeposit: () => void): Observer {
  const trip = new HomewardTrip(game, player);
  let isDepositDue = false;
  return (step) => {
    if (step.actor !== player) return;
    const { count } = player.pile;
    const wasAtHome = step.getBefore(player).location === game.home;
    trip.update(step);
    if (isDepositDue && count <= MAX_RESERVE && step.findEvents("deposited").length > 0) {
      isDepositDue = false;
      onDeposit();
    }
    if (isDepositDue && wasAtHome && player.location !== game.home)
      game.fail(
        `${game.getName(player)} should deposit her peaches at Home.`,
        `She left Home with ${count}.`,
      );
    if (player.location === game.home) return;
    isDepositDue = count > 0 && count >= Math.min(DEPOSIT_AT, player.capacity);
    if (isDepositDue)
      trip.begin(`With ${count} peaches${count < DEPOSIT_AT ? ", all that she can carry" : ""}`, 0);
    else trip.cancel();
  };
}

function checkDeposit(context: TestContext): void {
  const situations: [description: string, counts: number[], players: Partial<PlayerSetup>[]][] = [
    ["Each grove has exactly 50 peaches.", [50, 50, 50], [{}]],
    ["Each grove has 25 peaches.", [25, 25, 25], [{}]],
    ["Each grove has 70 peaches, and there are two Hunters.", [70, 70, 70], [{}, {}]],
    ["Ann has 40 health, so she can carry 25.", [60, 60, 60], [{ health: 40 }]],
  ];
  for (const [index, [description, counts, players]] of situations.entries()) {
    const map = orientMap(["H.....G", "....G..", "......G"], [0, 5, 2, 7][index] as number);
    const game = createHunt(context, description, map, counts, players);
    const pending = new Set(game.world.getPlayers());
    for (const player of pending) game.observe(observeLoads(game, player, () => pending.delete(player)));
    const isDone = (): boolean =>
      pending.size === 0 || game.home.pile.count >= counts.length * (counts[0] as number) - MAX_RESERVE;
    if (game.playUntil(isDone, SEARCH_TIMEOUT_ROUNDS)) continue;
    const [player] = [...pending] as [Player];
    // One Hunter may leave the other too few peaches for a load.
    if (pending.size < players.length && player.pile.count < DEPOSIT_AT) continue;
    game.fail(
      `${game.getName(player)} should gather a full load, take it Home and deposit it.`,
      `She was at ${game.getName(player.location)} with ${player.pile.count} peaches, and the stockpile was ${game.home.pile.count}.`,
    );
  }
}

/** A search may pass Home by chance, so this fails only if the Hunter walks straight there in every orientation. */
function checkNoEarlyDeposit(context: TestContext): void {
  let game: GameFixture | undefined;
  for (const orientation of [0, 1, 2, 3]) {
    const map = orientMap(["H...G.", "...G..", "......"], orientation);
    const hunt = (game = createHunt(
      context,
      "Two groves, side by side, have 49 peaches each.",
      map,
      [49, 49],
    ));
    const ann = hunt.getPlayer("Ann");
    let isStillSearching = false;
    hunt.observe((step) => {
      const getDistance = ({ at }: Location): number => stepsBetween(at, hunt.home.at);
      const { location } = step.getBefore(ann);
      isStillSearching ||=
        ann.pile.count >= DEPOSIT_AT ||
        (ann.pile.count > 0 && getDistance(ann.location) > getDistance(location));
    });
    hunt.playUntil(() => isStillSearching || hunt.home.pile.count > 0, SEARCH_TIMEOUT_ROUNDS);
    if (isStillSearching || hunt.home.pile.count === 0 || ann.capacity < DEPOSIT_AT) return;
  }
  game?.fail("Ann should go on gathering until she has 50.", "She had walked straight Home with fewer.");
}

function checkReturn(context: TestContext): void {
  const situations: [map: string[], counts: number[]][] = [
    [
      ["H.....", "......", "....G.", ".....G"],
      [201, 130],
    ],
    [orientMap([".........G", "....H.....", "G........."], 2), [101, 101]],
  ];
  for (const [map, counts] of situations) {
    const game = createHunt(context, "Two groves have more peaches than Ann can carry at once.", map, counts);
    const ann = game.getPlayer("Ann");
    const found = new Set<Location>();
    let departure: { round: number; grove: Location } | undefined;
    game.observe((step) => {
      if (step.actor !== ann) return;
      const here = ann.location;
      if (step.findEvents("took").length > 0) departure = undefined;
      if (here.kind.id === "grove") found.add(here);
      const grove = [...found].find((each) => each.pile.count > 0);
      if (grove && step.findEvents("deposited").length > 0) departure = { round: game.round, grove };
      if (departure && game.round > departure.round + RETURN_TIMEOUT_ROUNDS)
        game.fail(
          `After her deposit in round ${departure.round}, Ann should go back to ${game.getName(departure.grove)}, which she has found and not emptied.`,
          `She had taken nothing since, and was at ${game.getName(here)}.`,
        );
    });
    const findStocked = (): Location | undefined =>
      game.world.landmarks.find((grove) => grove.pile.count > 0);
    if (game.playUntil(() => !findStocked(), SEARCH_TIMEOUT_ROUNDS)) continue;
    const grove = findStocked() as Location;
    game.fail(
      "She should go on until both are empty.",
      `${grove.pile.count} peaches were left in ${game.getName(grove)}.`,
    );
  }
}

export const HUNTER_RULES: readonly Rule[] = [
  {
    id: "U1",
    says: "It carries up to 100 peaches or, with less than 50 health, up to 25.",
    builtInMembers: ["capacity"],
    cases: [createLoadCase("hunter", { full: 100, weak: 25, weakBelowHealth: 50 })],
  },
  {
    id: "U2a",
    says: "It searches for groves, and takes their peaches.",
    isBehaviour: true,
    cases: [checkSearch],
  },
  {
    id: "U2b",
    says: "At 50 peaches, or when it is full, it heads Home and deposits them.",
    dependsOn: ["U2a"],
    isBehaviour: true,
    cases: [checkDeposit, checkNoEarlyDeposit],
  },
  createCallingRule("hunter"),
  {
    id: "U2c",
    says: "It remembers the groves that it finds, and returns to them until they are empty.",
    dependsOn: ["U2a", "U2b"],
    isBehaviour: true,
    cases: [checkReturn, createMixedGameCase("hunter")],
  },
];
