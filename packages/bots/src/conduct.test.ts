import {
  createSeatPlans,
  DEFAULT_LINE_UP,
  generateWorld,
  isFreeIntent,
  neighbours,
  PeachesGame,
  type Position,
  PRESET_NAMES,
  type PresetName,
  step,
} from "@peaches/rules";
import { beforeAll, describe, expect, it } from "vitest";
import type { Decision } from "./bot";
import { BotDrivers } from "./bot-drivers";
import { isPit } from "./navigation/hazards";
import { playBotTurn } from "./testing/bot-turn";

interface Turn extends Decision {
  readonly to?: Position;
  readonly entersKnownPit: boolean;
}

/** Plays one game, and returns each seat's turns in the world. */
function recordTurns(preset: PresetName, seed: number): Turn[][] {
  const seats = createSeatPlans(DEFAULT_LINE_UP);
  const game = PeachesGame.create(generateWorld({ seed, preset, difficulty: "normal", seats }));
  const drivers = new BotDrivers(seed);
  const turns = new Map<string, Turn[]>();
  while (!game.ending) {
    for (const seat of game.getTurnOrder()) {
      const view = game.getView(seat);
      const from = view.droppy ? undefined : view.you?.at;
      const hasPlank = Boolean(view.you?.notes.planks);
      const pits = from ? neighbours(view, from).filter((at) => isPit(view.tileAt(at))) : [];
      // A dashing Helper takes two steps, and this is the first.
      const decision = playBotTurn(drivers, game, seat).find(
        ({ decision }) => !isFreeIntent(decision.intent),
      )?.decision;
      // A bad peach can put a player out before its turn, which it then spends on Droppy.
      if (!from || !decision || view.droppy || isFreeIntent(decision.intent)) continue;
      const to = decision.intent.type === "move" ? step(from, decision.intent.direction) : undefined;
      const entersKnownPit = !hasPlank && pits.some((at) => String(at) === String(to));
      if (!turns.has(seat)) turns.set(seat, []);
      turns.get(seat)?.push({ ...decision, to, entersKnownPit });
    }
    game.closeRound();
  }
  return [...turns.values()];
}

/** Whether the eight turns from index `from` alternate between two cells. */
function isOscillating(turns: Turn[], from: number): boolean {
  const cells = turns.slice(from, from + 8).map(({ to }) => to && String(to));
  return cells.length === 8 && !cells.includes(undefined) && new Set(cells).size <= 2;
}

describe.each(PRESET_NAMES)("over whole games of %s, a bot", (preset) => {
  let seats: Turn[][];
  beforeAll(() => {
    seats = Array.from({ length: 5 }, (_, seed) => recordTurns(preset, seed)).flat();
  });

  it("never oscillates between two cells", () => {
    expect(seats.flatMap((turns) => turns.filter((_, index) => isOscillating(turns, index)))).toEqual([]);
  });

  it("waits only for a Helper, for a meeting, or when its work is done", () => {
    const waits = seats.flat().filter(({ intent }) => intent.type === "wait");
    const allowedReasons =
      /^(Resting until|Waiting for .* to fetch the load|Waiting for a second pair|Hidden in a grove|Too weak to walk|Waiting for a better moment|Every (pit|grove) that)/;
    expect(waits.filter(({ reason }) => !allowedReasons.test(reason))).toEqual([]);
  });

  it("enters a known pit only deliberately", () => {
    const falls = seats.flat().filter(({ entersKnownPit }) => entersKnownPit);
    const isDeliberate = ({ reason, path }: Turn) =>
      /^(Braving a pit|Taking .* 1 step away)/.test(reason) && path.length === 1;
    expect(falls.filter((turn) => !isDeliberate(turn))).toEqual([]);
  });

  it("keeps a goal for ten turns or more, on average", () => {
    const changes = seats.flatMap((turns) =>
      turns.slice(1).filter(({ goal }, index) => goal !== turns[index]?.goal),
    );
    expect(seats.flat().length / changes.length).toBeGreaterThanOrEqual(10);
  });

  it("starts its planned path with the step that it takes", () => {
    expect(seats.flat().filter(({ to, path }) => to && String(path[0]) !== String(to))).toEqual([]);
  });
});
