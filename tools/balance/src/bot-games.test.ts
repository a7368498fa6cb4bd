import { fileURLToPath } from "node:url";
import { DEFAULT_LINE_UP, PRESET_NAMES } from "@peaches/rules";
import { build } from "esbuild";
import { expect, it } from "vitest";
import type { Experiment, EXPERIMENTS } from "./experiments";

/** `npm run test:soak` sets this mode, and takes five times as long. */
const IS_SOAK = import.meta.env.MODE === "soak";
const GAME_COUNTS = IS_SOAK ? { classic: 1000, adventure: 200 } : { classic: 200, adventure: 40 };
const TIMEOUT_MS = 20 * 60_000;

/** Games run several times faster in one bundle than through Vitest's module loader. */
async function loadBundle() {
  const { outputFiles } = await build({
    stdin: {
      contents: 'export * from "./measure"; export * from "./experiments";',
      resolveDir: fileURLToPath(new URL(".", import.meta.url)),
    },
    bundle: true,
    globalName: "balance",
    write: false,
  });
  return new Function(`${outputFiles[0]?.text}; return balance;`)() as typeof import("./measure") & {
    EXPERIMENTS: typeof EXPERIMENTS;
  };
}

/** Every role is in every game. Nine games in ten have a small team, whose Adventures are the shortest. */
function getGameOptions(seed: number): Pick<Experiment, "difficulty" | "lineUp"> {
  return seed % 10 === 0
    ? { difficulty: "normal", lineUp: DEFAULT_LINE_UP }
    : { difficulty: "hard", lineUp: { ...DEFAULT_LINE_UP, hunter: 1, finder: 1 } };
}

it.each(PRESET_NAMES)(
  "plays many games of %s to the end without an exception",
  async (preset) => {
    const { playGame, EXPERIMENTS } = await loadBundle();
    for (let seed = 1; seed <= GAME_COUNTS[preset]; seed++) {
      const play = () => playGame({ ...EXPERIMENTS.bots, preset, ...getGameOptions(seed) }, seed);
      expect(play, `seed ${seed}`).not.toThrow();
      // Yields to the event loop, so that the test runner's messages are handled.
      await new Promise(setImmediate);
    }
  },
  TIMEOUT_MS,
);
