import { computePar, createRunner, createSeatPlans, generateWorld, PeachesGame } from "@peaches/rules";
import { expect, it } from "vitest";
import { EXPERIMENTS } from "./experiments";

const SEEDS = [1, 2, 3, 4];

it.each(["people", "hunter"] as const)("the human model scores about par in each role: %s", (name) => {
  const { preset, difficulty, lineUp, humanSeats, createDrivers } = EXPERIMENTS[name];
  const ratios = SEEDS.flatMap((seed) => {
    const seats = createSeatPlans(lineUp);
    const game = PeachesGame.create(generateWorld({ seed, preset, difficulty, seats, people: humanSeats }));
    const runner = createRunner(game, { bots: createDrivers(seed) });
    while (!game.ending) runner.playRound();
    return game
      .getStandings()
      .filter(({ id }) => humanSeats.includes(id))
      .map((seat) => ({ role: seat.role, ratio: seat.score / computePar(game, seat, game.round) }));
  });
  for (const role of new Set(ratios.map(({ role }) => role))) {
    const samples = ratios.filter((sample) => sample.role === role);
    const meanRatio = samples.reduce((sum, { ratio }) => sum + ratio, 0) / samples.length;
    expect(meanRatio, role).toBeGreaterThan(0.7);
    expect(meanRatio, role).toBeLessThan(1.4);
  }
});
