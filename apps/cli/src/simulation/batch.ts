import { type OutputStreams, toJsonLines, toPrintableLines, writeText } from "../output";
import { createProgressBar } from "../progress";

interface Batch<Result> {
  readonly games: number;
  /** The seed of the first game. Game i uses `seed + i`. */
  readonly seed: number;
  readonly json: boolean;
  play(seed: number): Promise<Result>;
  summarise(results: readonly Result[]): string;
}

/** Plays the games, and prints a line of JSON for each or one summary of them all. */
export async function runBatch<Result extends object>(
  batch: Batch<Result>,
  { stdout, stderr }: OutputStreams,
): Promise<void> {
  // JSON lines on a terminal already show progress, and would corrupt a bar.
  const showsBar = stderr.isTTY === true && !(batch.json && stdout.isTTY);
  const bar = showsBar ? createProgressBar(stderr) : undefined;
  const results: Result[] = [];
  bar?.start(batch.games, 0);
  try {
    for (let game = 0; game < batch.games; game++) {
      const result = await batch.play(batch.seed + game);
      bar?.increment();
      if (!batch.json) results.push(result);
      else if (!(await writeText(stdout, toJsonLines([result])))) return;
    }
  } finally {
    bar?.stop();
  }
  if (!batch.json) await writeText(stdout, `${toPrintableLines(batch.summarise(results))}\n`);
}
