// Fills COMMIT/stored with what a built checkout of that release makes. See README.md.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { buildClockFlag } from "./clock.js";
import { recordBrowser } from "./record-browser.js";
import { recordOpening, recordSequel } from "./record-rooms.js";

const [commit, checkout, clientCheckout = checkout] = process.argv.slice(2);
if (!checkout) throw new Error("Usage: node e2e/release/make-stored.js COMMIT CHECKOUT [CLIENT_CHECKOUT]");

const COMMAND = resolve(checkout, "dist/peaches.js");
const { Visitor } = await import(pathToFileURL(resolve(clientCheckout, "e2e/release/programs/client.js")));
const manifest = await import(`./${commit}/manifest.js`);
const people = {
  ann: { name: "Ann", token: `the-token-of-ann-${commit}` },
  bob: { name: "Bob", token: `the-token-of-bob-${commit}` },
};
const temporaryDirectory = mkdtempSync(join(tmpdir(), "peaches-"));
process.on("exit", () => rmSync(temporaryDirectory, { recursive: true, maxRetries: 3 }));
process.chdir(join(import.meta.dirname, commit));
mkdirSync("stored", { recursive: true });

const runPeaches = (...args) => execFileSync(process.execPath, [COMMAND, ...args]);
const writeJson = (name, value) => writeFileSync(`stored/${name}.json`, `${JSON.stringify(value)}\n`);

/** It stays the same after the first start, since a browser's storage belongs to one origin. */
let port = 0;
let child;
process.prependListener("exit", () => child?.kill());

async function startServer(clockOffsetMs = 0) {
  const flags = [`--port=${port}`, "--log-level=error", `--data=${temporaryDirectory}`];
  child = spawn(process.execPath, [buildClockFlag(clockOffsetMs), COMMAND, ...flags]);
  const [url] = /http\S+/.exec(await once(child.stdout, "data"));
  port = new URL(url).port;
  return { url, stop: () => child.kill() && once(child, "exit") };
}

if (manifest.hasBrowserStorage) writeJson("browser", await recordBrowser(startServer));

/** Each room has a server to itself, since a round of the `turns` pace times out after 30 s. */
async function runWithServer(record) {
  const server = await startServer();
  const recording = await record({ Visitor, url: server.url, people });
  await server.stop();
  return recording;
}

const rooms = {};
for (const [name, room] of Object.entries(manifest.rooms))
  rooms[name] = await runWithServer((connection) => recordOpening(connection, room));
copyFileSync(join(temporaryDirectory, "peaches.sqlite"), "stored/peaches.sqlite");

for (const [name, room] of Object.entries(manifest.rooms)) {
  if (room.chooseIntent)
    rooms[name] = await runWithServer((connection) => recordSequel(connection, rooms[name], room));
}
writeJson("rooms", { ...people, rooms });

for (const [name, { flags, mods = [], scenario = name }] of Object.entries(manifest.games)) {
  const replayDirectory = join(temporaryDirectory, name);
  const modFlags = mods.map((path) => `--mod=${path}`);
  runPeaches("simulate", "--games=1", ...flags.split(" "), ...modFlags, `--replays=${replayDirectory}`);
  copyFileSync(join(replayDirectory, readdirSync(replayDirectory)[0]), `stored/${name}.peaches`);
  const results = runPeaches("run", `scenarios/${scenario}.json`, "--json", "--trials=3", ...modFlags);
  writeFileSync(`stored/${name}.jsonl`, results);
}
