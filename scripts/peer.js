import { existsSync } from "node:fs";
import { join } from "node:path";
import { ROOT, run } from "./run.js";

export const PEER = "tools/bench/peer";

/** boardgame.io is outside the workspace, so that playing the game never installs it. */
export function installPeer() {
  const cwd = join(ROOT, PEER);
  if (!existsSync(join(cwd, "node_modules/boardgame.io")))
    run("npm", ["ci", "--no-audit", "--no-fund", "--ignore-scripts", "--loglevel=error"], { cwd });
}
