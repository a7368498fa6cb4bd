import type { Location, Player } from "@peaches/rules";
import { MismatchError } from "../fixtures/fixture";
import type { GameFixture, Observer } from "../fixtures/game-fixture";
import type { Rule } from "../fixtures/rule";
import { AMPLE_HEALTH, forEachSeed, orientMap, type PlayerSetup, repeat } from "../fixtures/setup";
import type { TestContext } from "../fixtures/test-context";
import { createCallingRule, createLoadCase } from "./forager";
import { HomewardTrip } from "./movement";
import { createMixedGameCase } from "./mixed-game";
import { expectNearest, expectSale, type ObservedOffer, observeSales } from "./sales";

/** Enough for a random walk to cover these maps many times over. */
const SEARCH_TIMEOUT_ROUNDS = 1900;
const PRICE = 5;

function* createSearches(context: TestContext): Generator<GameFixture> {
  for (const [index, orientation] of [0, 5, 2, 7].entries()) {
    const map = orientMap(
      index % 2 ? ["....P", ".H...", "G....", "...P."] : ["H...P", ".....", ".....", "P...."],
      orientation,
    );
    const ids = index === 3 ? ["Fay", "Gus"] : ["Fay"];
    const players = ids.map((id) => ({ id, role: "finder", health: AMPLE_HEALTH }));
    yield context.createGame(`There are two pits for ${ids.join(" and ")} to find.`, { map, players });
  }
}

/** Returns a function that lists the pits that `player`, or else anybody, has fallen into so far. */
function recordFalls(game: GameFixture): (player?: Player) => Location[] {
  const falls: { player: Player | undefined; pit: Location }[] = [];
  game.observe(
    ({ actor, entered }) => entered?.kind.id === "pit" && falls.push({ player: actor, pit: entered }),
  );
  return (player) => [
    ...new Set(falls.filter((fall) => !player || fall.player === player).map(({ pit }) => pit)),
  ];
}

function checkSearch(context: TestContext): void {
  for (const game of createSearches(context)) {
    const getFallen = recordFalls(game);
    if (!game.playUntil(() => getFallen().length === 2, SEARCH_TIMEOUT_ROUNDS))
      game.fail(
        "The search should go on until it has led into both.",
        `The number found was ${getFallen().length}.`,
      );
  }
}

function observeReports(game: GameFixture, finder: Player, getFallen: () => Location[]): Observer {
  const trip = new HomewardTrip(game, finder);
  const { reportedPits } = game.world.homeRecords;
  const name = game.getName(finder);
  const entered = new Set<Location>();
  let homeRounds = 0;
  return (step) => {
    if (step.actor !== finder) return;
    for (const location of reportedPits)
      if (!getFallen().includes(location))
        game.fail(
          "Only pits that have been fallen into should be reported.",
          `${name} reported ${game.getName(location)}.`,
        );
    trip.update(step);
    const unreported = [...entered].find((pit) => !reportedPits.has(pit));
    const isAtHome = finder.location === game.home;
    if (unreported && homeRounds > (isAtHome ? 3 : 0))
      game.fail(
        `At Home, ${name} should report ${game.getName(unreported)} with hearReport(pits).`,
        "Home had not heard of it.",
      );
    homeRounds = isAtHome ? homeRounds + 1 : 0;
    if (step.entered?.kind.id !== "pit" || entered.has(step.entered)) return;
    entered.add(step.entered);
    if (!reportedPits.has(step.entered)) trip.begin(`After finding ${game.getName(step.entered)}`, 1);
  };
}

function checkReports(context: TestContext): void {
  for (const game of createSearches(context)) {
    const getFallen = recordFalls(game);
    const { reportedPits } = game.world.homeRecords;
    for (const finder of game.world.getPlayers()) game.observe(observeReports(game, finder, getFallen));
    game.playUntil(() => reportedPits.size === 2, SEARCH_TIMEOUT_ROUNDS);
    if (reportedPits.size === 0) game.fail("A pit should be found and reported.", "None had been.");
  }
}

/** Fay walks through three of four pits to two Hunters, who then keep asking her. Gus, a Finder too, knows no pit. */
function playSales(
  context: TestContext,
  onOffer: (game: GameFixture, offer: ObservedOffer, candidates: Location[]) => void,
): void {
  forEachSeed(5, (random, seed) => {
    const route = random.shuffled([..."PPPG..."]).join("");
    const col = random.between(0, 7);
    const walk = [...repeat(8, "right"), "up", ...repeat(8 - col, "left")];
    const waiting = repeat(walk.length, "wait");
    const createBuyer = (id: string, role: string, peaches: number): PlayerSetup => ({
      id,
      role,
      at: [1, col],
      peaches,
      script: [...waiting, "interact Gus", ...repeat(role === "hunter" ? 4 : 1, "interact Fay")],
    });
    const game = context.createGame("Fay, a Finder, falls into three pits, and then meets others.", {
      seed,
      map: [`${".".repeat(col)}P`.padEnd(9, "."), ".........", `.${route}.`, "H........"],
      rules: { meetAgainAfter: 0 },
      players: [
        { id: "Fay", role: "finder", at: [2, 0], health: AMPLE_HEALTH, script: [...walk, "interact Ann"] },
        { id: "Gus", role: "finder", at: [1, col], peaches: 9, script: [] },
        createBuyer("Ann", "hunter", 40),
        createBuyer("Bo", "hunter", [5, 4, 12, 30, 0][seed - 1] as number),
        ...(seed === 5 ? [{ id: "Sam", role: "smarty", at: [1, 8] as const, peaches: 9, script: [] }] : []),
      ],
    });
    const getFallen = recordFalls(game);
    const handleOffer = (offer: ObservedOffer): void => {
      const pits = offer.buyer.role.id === "hunter" ? getFallen(offer.seller) : [];
      onOffer(
        game,
        offer,
        pits.filter((pit) => !offer.known.has(pit)),
      );
    };
    game.observe(observeSales(game, "finder", handleOffer)).playScripts();
  });
}

function checkNearest(context: TestContext): void {
  if (context.hasPassedPreview("nearest")) return;
  let saleCount = 0;
  playSales(context, (game, offer, candidates) => {
    if (offer.sale) saleCount++;
    expectNearest(game, offer, candidates);
  });
  if (saleCount === 0) throw new MismatchError("It should sell a pit.", "There was no sale.");
}

export const FINDER_RULES: readonly Rule[] = [
  {
    id: "N3",
    says: "With less than 30 health it carries up to 10 peaches, and otherwise any number.",
    builtInMembers: ["capacity"],
    cases: [createLoadCase("finder", { full: Infinity, weak: 10, weakBelowHealth: 30 })],
  },
  {
    id: "N1a",
    says: "It searches for pits, and finds them by falling in.",
    isBehaviour: true,
    cases: [checkSearch],
  },
  {
    id: "N1b",
    says: "After each pit that is new to it, it goes Home and reports.",
    dependsOn: ["N1a"],
    builtInMembers: ["comeHome"],
    isBehaviour: true,
    cases: [checkReports],
  },
  createCallingRule("finder"),
  {
    id: "N2a",
    says: "It sells a Hunter, for 5 peaches, a pit that it knows and the Hunter does not.",
    builtInMembers: ["adviceFor"],
    cases: [
      (context) =>
        playSales(context, (game, offer, candidates) => {
          expectSale(game, offer, "a pit that she has found and the buyer does not know", candidates, PRICE);
          if (offer.sale) context.previewCase("nearest", () => expectNearest(game, offer, candidates));
        }),
    ],
  },
  {
    id: "N2b",
    says: "The pit that it sells is the nearest such one.",
    dependsOn: ["N2a"],
    builtInMembers: ["adviceFor"],
    cases: [checkNearest, createMixedGameCase("finder")],
  },
];
