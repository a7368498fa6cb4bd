// Builds the working tree, bundles the benchmark and the servers that it compares with, and runs it.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { bundle } from "./bundle.js";
import { installPeer, PEER } from "./peer.js";
import { ROOT, run } from "./run.js";

const outdir = join(ROOT, "tools/bench/dist");
/** Only the whole benchmark uses the peer, and any flag but --json selects a part. */
const needsPeer = process.argv.slice(2).every((flag) => flag === "--json");

if (needsPeer) installPeer();
run("node", ["scripts/build.js"]);
await bundle({
  outdir,
  // boardgame.io asks for it only to store games in files.
  external: ["node-persist"],
  entryPoints: {
    main: "tools/bench/src/main.ts",
    peaches: "tools/bench/src/servers/peaches.ts",
    floor: "tools/bench/src/servers/floor.ts",
    ...(needsPeer && { peer: `${PEER}/src/server.ts`, "peer-clients": `${PEER}/src/clients.ts` }),
  },
});
await import(pathToFileURL(join(outdir, "main.js")));
