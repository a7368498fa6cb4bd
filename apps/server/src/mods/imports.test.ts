import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, it } from "vitest";
import { createWellSource, getMod, playRounds, WELL_SCENARIO } from "../testing/room-mods";
import { useServer } from "../testing/test-server";

const server = useServer();
const SOLUTIONS = new URL("../../../../solutions/", import.meta.url);
const readSolution = (name) => ({ name, file: readFileSync(new URL(name, SOLUTIONS), "utf8") });
const RIGHT = { type: "move", direction: "right" };

async function enterWell(host) {
  await server.send(host, "scenario", WELL_SCENARIO);
  await server.send(host, "sit", { seat: "ann" });
  await server.send(host, "start");
  await host.trySend("act", RIGHT);
  await server.waitForSync();
}

it("the reference solutions play, each offered with the file that they share", async () => {
  const ann = await server.create();
  const names = readdirSync(SOLUTIONS).filter((name) => name.endsWith(".ts") && name !== "walking.ts");
  for (const name of names)
    expect(
      await ann.trySend("mod", { ...readSolution(name), imports: [readSolution("walking.ts")] }),
    ).toBeUndefined();
  await server.send(ann, "start");
  await playRounds(server, ann, 3);
  expect([ann.state.mods.length, ann.state.modFault, ann.state.phase]).toEqual([10, undefined, "playing"]);
});

it("the host can read an imported file, only its owner gets its log, and an error names its line", async () => {
  const ann = await server.create();
  const bob = await server.join(ann, "Bob");
  const text =
    'export function drink(): void {\n  for (let i = 0; i < 99; i++) console.dir("a\\x1b".repeat(i * 999));\n  [].size();\n}';
  const file = `import { drink } from "./water.js";${createWellSource("drink();")}`;
  await server.send(bob, "mod", { name: "well.ts", file, imports: [{ name: "water.ts", file: text }] });
  const { id } = getMod(ann, "well.ts");
  await ann.send("readMod", { id });
  expect(ann.getReceived("modText")).toEqual([
    { id, name: "well.ts", text: file, imports: [{ name: "water.ts", text }] },
  ]);
  await server.send(ann, "acceptMod", { id, accepted: true });
  await enterWell(ann);

  expect(ann.state.modFault).toMatchObject({ mod: id, file: "water.ts", line: 3 });
  expect(ann.state.modFault.text).toMatch(/^Bob's water\.ts, line 3: TypeError.*Write \.length/);
  const [lines] = bob.getReceived("modLog");
  expect([lines.length, lines.at(-1).text]).toEqual([21, "(Only 20 lines at a time are shown.)"]);
  expect(lines[1]).toEqual({ file: "water.ts", line: 2, text: expect.stringMatching(/^\P{Cc}{500}$/u) });
  expect(ann.getReceived("modLog")).toEqual([]);
});

it("a file that is offered and also imported is evaluated once, in its owner's latest version", async () => {
  const ann = await server.create();
  const createHelper = (version) =>
    `import { Player } from "peaches-adventure"; console.log("Unseen"); globalThis.runs = [...(globalThis.runs ?? []), ${version}]; export class Helper extends Player {}`;
  const file = `import "./helper.js";${createWellSource("console.log(globalThis.runs);")}`;
  await server.send(ann, "mod", {
    name: "well.ts",
    file,
    imports: [{ name: "helper.ts", file: createHelper(1) }],
  });
  await server.send(ann, "mod", { name: "helper.ts", file: createHelper(2) });
  await enterWell(ann);
  expect(ann.getReceived("modLog")).toEqual([[{ file: "well.ts", line: 8, text: "[2]" }]]);
});

it("the size limit of a mod includes the files that it imports", async () => {
  const ann = await server.create();
  const file = gzipSync(" ".repeat(40_000));
  const refusal = await ann.trySend("mod", { name: "a.ts", file, imports: [{ name: "b.ts", file }] });
  expect(refusal.message).toMatch(/at most 64 KB/);
});
