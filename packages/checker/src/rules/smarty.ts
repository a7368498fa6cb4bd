import type { Location, Player, Position } from "@peaches/rules";
import { MismatchError } from "../fixtures/fixture";
import type { GameFixture } from "../fixtures/game-fixture";
import type { Rule } from "../fixtures/rule";
import {
  AMPLE_HEALTH,
  EMPTY_MAP,
  findCells,
  forEachSeed,
  generateMap,
  generateWalk,
  type PlayerSetup,
  repeat,
} from "../fixtures/setup";
import type { TestContext } from "../fixtures/test-context";
import { createMixedGameCase } from "./mixed-game";
import { expectNearest, expectSale, type ObservedOffer, observeSales } from "./sales";
import { expectWandering, WANDERING_ROUNDS } from "./movement";

const WARES = {
  hunter: { kindIds: ["grove"], noun: "a grove", price: 7 },
  finder: { kindIds: ["pit", "den"], noun: "a pit or a den", price: 6 },
};
type BuyerRole = keyof typeof WARES;

/** S2a and S2b play the games of S2c between them. */
const WARE_MEETING_COUNT = 3;

interface SmartyOffer extends ObservedOffer {
  readonly game: GameFixture;
  /** Every location of the kinds that this buyer is sold. */
  readonly stock: readonly Location[];
  /** Those of them that the buyer has never bought. */
  readonly unsold: readonly Location[];
}

function checkWandering(context: TestContext): void {
  forEachSeed(2, (random, seed) => {
    const map = ["H....", "....G", ".....", ".....", "G...."];
    const script = generateWalk(random, map, [0, 0], WANDERING_ROUNDS);
    const players: PlayerSetup[] = [
      { id: "Sam", role: "smarty", at: [2, 2 + seed] },
      { id: "Ann", role: "hunter", script },
    ];
    expectWandering(context.createGame("Sam is SmartyPants.", { seed, map, players }), "Sam");
  });
}

/** Two buyers of `role` meet Sam `meetingCount` times. Bo begins with too few peaches, and then picks some up. */
function playSales(
  context: TestContext,
  role: BuyerRole,
  meetingCount: number,
  onOffer: (offer: SmartyOffer) => void,
): void {
  const { kindIds, price } = WARES[role];
  forEachSeed(6, (random, seed) => {
    const letters = ["HGGGPPB", "HGGGGPPBB", "HGB", "HGGGPPP", "H", "HGGGPPB"][seed - 1] as string;
    const map = generateMap(random, { rows: 5, cols: 7 }, letters);
    // Where they meet in a pit, the buyers know one pit before they have bought it.
    const findSites = (letter: string): Position[] => findCells(map, letter).filter(([, col]) => col > 0);
    const at = random.pick(findSites(seed % 2 === 0 && findSites("P").length > 0 ? "P" : "."));
    const buyer = { role, name: "Pat", at: [at[0], at[1] - 1] as const, health: AMPLE_HEALTH };
    const asking = repeat(meetingCount, "interact Sam");
    const game = context.createGame(
      `Ann and Bo, who are ${role}s and both have the name Pat, keep meeting Sam.`,
      {
        seed,
        map,
        rules: { meetAgainAfter: 0 },
        places: [{ at, peaches: 60 }],
        players: [
          { id: "Sam", role: "smarty", at, script: ["wait", "interact Ann"] },
          { ...buyer, id: "Ann", peaches: seed === 3 ? price : 80, script: ["right", ...asking] },
          { ...buyer, id: "Bo", peaches: price - 1, script: ["right", "interact Sam", "take", ...asking] },
        ],
      },
    );
    const stock = game.world.landmarks.filter(({ kind }) => kindIds.includes(kind.id));
    const purchases = new Map<Player, Location[]>();
    const handleOffer = (offer: ObservedOffer): void => {
      const bought = purchases.get(offer.buyer) ?? [];
      onOffer({ ...offer, game, stock, unsold: stock.filter((each) => !bought.includes(each)) });
      if (offer.sale) purchases.set(offer.buyer, [...bought, offer.sale.location]);
    };
    game.observe(observeSales(game, "smarty", handleOffer)).playScripts();
  });
}

/** Judges each buyer's first purchase in full, and the price and kind of the rest, which S3 judges further. */
function checkWare(context: TestContext, role: BuyerRole): void {
  const { noun, price } = WARES[role];
  const soldKinds = new Set<string>();
  playSales(context, role, WARE_MEETING_COUNT, (offer) => {
    const { game, stock, unsold, sale, isAsked } = offer;
    if (sale) soldKinds.add(sale.location.kind.id);
    if (sale || (isAsked && unsold.length === stock.length)) expectSale(game, offer, noun, stock, price);
    if (sale) context.previewCase(`nearest for a ${role}`, () => checkNearest(offer));
  });
  const missing = WARES[role].kindIds.find((id) => !soldKinds.has(id));
  if (missing)
    throw new MismatchError(`A ${role} should sometimes be sold a ${missing}.`, "That never happened.");
}

/** Runs `onOffer` for both roles, and fails if nothing was sold. */
function playAllSales(
  context: TestContext,
  meetingCount: number,
  onOffer: (offer: SmartyOffer) => void,
): void {
  let saleCount = 0;
  for (const role of ["hunter", "finder"] as const) {
    playSales(context, role, meetingCount, (offer) => {
      if (offer.sale) saleCount++;
      onOffer(offer);
    });
  }
  if (saleCount === 0) throw new MismatchError("It should sell a location.", "There was no sale.");
}

function checkRepeats({ game, buyer, sale, stock, unsold, isAsked, peachCount }: SmartyOffer): void {
  const name = game.getName(buyer);
  const [other] = unsold;
  if (sale && other && stock.includes(sale.location) && !unsold.includes(sale.location))
    game.fail(
      `${name} should be sold nothing twice while ${game.getName(other)} is unsold.`,
      `Sam sold ${name} ${game.getName(sale.location)} again.`,
    );
  if (!sale && isAsked && peachCount >= 7 && unsold.length < stock.length)
    game.fail(
      other
        ? `${name} should be sold another location.`
        : `${name} has bought every location, and should be sold one again.`,
      "There was no sale.",
    );
}

function checkNearest(offer: SmartyOffer): void {
  const { game, sale, known, unsold } = offer;
  const unknown = unsold.filter((location) => !known.has(location));
  if (sale && unsold.includes(sale.location))
    expectNearest(game, offer, unknown.length > 0 ? unknown : unsold);
}

function checkConfiscation(context: TestContext): void {
  const scripts = [
    [["right"], []],
    [[], ["left"]],
  ] as const;
  for (const peaches of [7, 1, 0, 60]) {
    for (const [samScript, tomScript] of scripts) {
      const game = context.createGame(`Sam, with 4 peaches, meets Tom, a Thief with ${peaches}.`, {
        map: EMPTY_MAP.with(2, "GPB"),
        players: [
          { id: "Sam", role: "smarty", at: [1, 0], peaches: 4, script: samScript },
          { id: "Tom", role: "thief", at: [1, 1], peaches, script: tomScript },
        ],
      });
      game.playScripts();
      game.expectEqual("The number of peaches that Sam holds", game.getPlayer("Sam").pile.count, 4 + peaches);
      game.expectEqual(
        "The number of pits and dens that Tom knows",
        game.world.landmarks.filter((each) => each.kind.hidden && game.getPlayer("Tom").knows(each)).length,
        0,
      );
    }
  }
}

export const SMARTY_RULES: readonly Rule[] = [
  { id: "S1", says: "It wanders about.", isBehaviour: true, cases: [checkWandering] },
  {
    id: "S2a",
    says: "It sells a Hunter a grove for 7 peaches.",
    builtInMembers: ["adviceFor"],
    cases: [(context) => checkWare(context, "hunter")],
  },
  {
    id: "S2b",
    says: "It sells a Finder a pit or a den for 6 peaches.",
    builtInMembers: ["adviceFor"],
    cases: [(context) => checkWare(context, "finder")],
  },
  {
    id: "S3",
    says: "It never sells one buyer the same location twice until that buyer has bought them all.",
    dependsOn: ["S2a", "S2b"],
    builtInMembers: ["adviceFor"],
    cases: [(context) => playAllSales(context, 6, checkRepeats)],
  },
  {
    id: "S2c",
    says: "It sells the nearest location, preferring one that the buyer does not know.",
    dependsOn: ["S2a", "S2b", "S3"],
    builtInMembers: ["adviceFor"],
    cases: [
      (context) =>
        Object.keys(WARES).every((role) => context.hasPassedPreview(`nearest for a ${role}`)) ||
        playAllSales(context, WARE_MEETING_COUNT, checkNearest),
    ],
  },
  {
    id: "S4",
    says: "On meeting a Thief it takes all the Thief's peaches.",
    builtInMembers: ["interact"],
    cases: [checkConfiscation, createMixedGameCase("smarty")],
  },
];
