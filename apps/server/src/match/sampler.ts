import { type ChartSample, createChartSample } from "@peaches/protocol";
import type { ReadonlyGame } from "@peaches/rules";

const MAX_SAMPLES = 240;

/** The samples for spectators' charts. They contain only what the team knows, which any spectator may see. */
export class Sampler {
  samples: readonly ChartSample[] = [];

  /** `savedSamples` may include samples that were later dropped by downsampling. */
  constructor(
    private readonly game: ReadonlyGame,
    savedSamples?: readonly ChartSample[],
  ) {
    if (savedSamples) this.samples = this.downsample(savedSamples);
    else this.recordRound();
  }

  recordRound(): void {
    const { state, round } = this.game;
    if (!this.isSampledRound(round)) return;
    const team = state.seats.filter((seat) => !state.world || state.getSeatState(seat).isOnTeam);
    this.samples = [...this.samples, createChartSample(state, team)];
    if (this.samples.length > MAX_SAMPLES) this.samples = this.downsample(this.samples);
  }

  private downsample(samples: readonly ChartSample[]): ChartSample[] {
    return samples.filter(({ round }) => this.isSampledRound(round));
  }

  /** A long game keeps every second round, then every fourth, and so on, so that the message stays small. */
  private isSampledRound(round: number): boolean {
    const { game } = this;
    let interval = 1;
    while (game.round >= MAX_SAMPLES * interval) interval *= 2;
    return round % interval === 0 || (round === game.round && game.ending !== undefined);
  }
}
