// The digests are from release 0.1.0. They cover every refusal, event and view of these games, so a mismatch
// means that a released rule has changed. Never regenerate them.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { expect, it } from "vitest";
import type { Intent } from "../intent";
import { DIRECTIONS, toPosition } from "../position";
import { Random } from "../random";
import { PRESETS } from "../settings";
import { roundTripJson } from "../testing/random-play";
import type { View } from "../view";
import { createSeatPlans, DEFAULT_LINE_UP } from "./line-up";
import { PeachesGame } from "./peaches-game";

const SIZE = { rows: 6, cols: 9 };
const GAME_COUNT = 10;
const ROUND_COUNT = 40;

/** The released Adventure preset, with durations shortened so that all expire within a short game. */
const HOUSE_RULES = {
  maxHealth: 100,
  stepsPerFatigue: 2,
  meetAgainAfter: 4,
  safeHome: true,
  callPatience: 12,
  wrongFlagCost: 10,
  rivalCapacity: 10,
  senses: true,
  ripenEvery: 9,
  reviveAfter: 10,
  droppyRewards: true,
};

class TestRandom {
  private readonly random: Random;

  constructor(seed: number) {
    this.random = Random.fromSeed(`pinned/${seed}`);
  }

  nextInt(limit: number) {
    return this.random.between(0, limit - 1);
  }

  pick<Item>(items: ArrayLike<Item>) {
    return items[this.nextInt(items.length)];
  }

  peaches(maxCount: number) {
    return Array.from({ length: this.nextInt(maxCount) }, () => ({
      ripeness: 1 + this.nextInt(10),
      bad: !this.nextInt(4),
    }));
  }
}

function createCrowdedGame(seed: number, random: TestRandom, houseRules: object) {
  const letters = Array.from({ length: SIZE.rows * SIZE.cols }, (_, cell) =>
    cell === 21 ? "H" : random.pick(".......GGPB"),
  );
  return PeachesGame.create({
    seed,
    settings: { ...PRESETS.classic, ...houseRules, target: 150 },
    map: letters.join("").match(/.{9}/g) ?? [],
    places: letters.map((letter, cell) => ({
      at: toPosition(SIZE, cell),
      peaches: letter === "." ? [] : random.peaches(25),
      traits: letter === "G" ? { bees: !random.nextInt(2), trees: 1 } : undefined,
    })),
    players: createSeatPlans(DEFAULT_LINE_UP).map((seat) => ({
      ...seat,
      at: toPosition(SIZE, random.nextInt(letters.length)),
      health: random.pick([3, 9, 30, 50, 100]),
      peaches: random.peaches(30),
    })),
  });
}

/** A Helper usually steps towards its target, since random steps would complete no rescue. */
function chooseIntent({ you, players, home }: View, random: TestRandom): Intent {
  const mission = you?.notes.mission;
  const caller = players.find(({ id }) => id === mission?.caller);
  const [row, col] = mission?.stage === "delivering" && caller ? caller.at : home.at;
  if (you && mission && random.nextInt(5) > 0) {
    if (row !== you.at[0]) return { type: "move", direction: row > you.at[0] ? "down" : "up" };
    if (col !== you.at[1]) return { type: "move", direction: col > you.at[1] ? "right" : "left" };
  }
  const direction = random.pick(DIRECTIONS);
  const count = random.pick([undefined, undefined, 0, 3, 9]);
  const target = you?.offers[0]?.seller ?? random.pick(players)?.id ?? "nobody";
  return random.pick<Intent>([
    ...Array.from({ length: 7 }, () => ({ type: "move", direction }) as const),
    { type: "take", count },
    { type: "drop", count },
    { type: "eat", ripeness: count },
    { type: "interact", target },
    { type: "flag", direction },
    { type: "call" },
    { type: "wait" },
    { type: "stance", payBears: !random.nextInt(2), buyAdvice: !random.nextInt(2) },
  ]);
}

function snapshotView(view: View) {
  const { seat, role, round, home, you, players, droppy } = view;
  const clues = Array.from({ length: SIZE.rows * SIZE.cols }, (_, cell) =>
    view.cluesAt(toPosition(SIZE, cell)),
  );
  return [seat, role, round, home, you, players, droppy, view.places(), clues.join()];
}

function sortKeys(_key: string, value: unknown) {
  const isRecord = typeof value === "object" && value !== null && !Array.isArray(value);
  return isRecord ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;
}

function computeDigest(seed: number, houseRules: object, eventTypes: Set<string>) {
  const random = new TestRandom(seed);
  const digest = sha256.create();
  const hashValue = (data: unknown) => digest.update(utf8ToBytes(JSON.stringify(data ?? null, sortKeys)));
  let game = createCrowdedGame(seed, random, houseRules);
  const hashStep = (events: PeachesGame["initialChanges"]["events"]) => {
    for (const { event } of events) eventTypes.add(event.type);
    hashValue([events, game.world.seats.inPlay.map(({ id }) => snapshotView(game.getView(id)))]);
  };
  hashStep(game.initialChanges.events);
  while (!game.ending && game.round < ROUND_COUNT) {
    for (const seat of game.getTurnOrder()) {
      const { refusal, changes } = game.act(seat, chooseIntent(game.getView(seat), random));
      if (changes) hashStep(changes.events);
      else hashValue(refusal.code);
    }
    hashStep(game.closeRound().events);
    hashValue([
      snapshotView(game.getTeamView()),
      snapshotView(game.getWholeView()),
      game.getStandings(),
      game.ending,
    ]);
    if (game.round === ROUND_COUNT / 2) game = PeachesGame.restore(roundTripJson(game.save()));
  }
  return bytesToHex(digest.digest()).slice(0, 12);
}

it.each([
  {
    preset: "Classic",
    houseRules: {},
    digests:
      "9a132df312f0 e76a909b1934 ef26361ae183 e5e26b6ce419 1d154a0e9f47 7351ab0796e3 026eebf60979 9fd1a611d05e 2d7e007585b2 be730bebaa8c",
  },
  {
    preset: "the first Adventure",
    houseRules: HOUSE_RULES,
    digests:
      "09609db245a5 c2f19fb5c806 8ce422a2416c 6b04107653af 2f06aa91e64b b808526fde07 51b0222b6d4b 426432d44d79 b3c3369d34a8 3dddd0b7a799",
  },
])("random play matches the release's digests, in $preset", ({ houseRules, digests }) => {
  const eventTypes = new Set<string>();
  const played = Array.from({ length: GAME_COUNT }, (_, seed) => computeDigest(seed, houseRules, eventTypes));
  expect([...eventTypes]).toEqual(
    expect.arrayContaining(["rescued", "retired", "sold", "stole", "carriedHome"]),
  );
  expect(played.join(" ")).toBe(digests);
});
