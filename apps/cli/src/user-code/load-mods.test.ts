import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Writable } from "node:stream";
import { fileURLToPath } from "node:url";
import { afterAll, describe, expect, test } from "vitest";
import { createNewCommand } from "../commands/new";
import { createRunCommand } from "../commands/run";
import { createServeCommand } from "../commands/serve/command";
import { createSimulateCommand } from "../commands/simulate";
import { createVerifyCommand } from "../commands/verify";
import { UserError } from "../user-error";
import { loadMods } from "./load-mods";

const directory = mkdtempSync(join(tmpdir(), "peaches mods "));
afterAll(() => rmSync(directory, { recursive: true }));

const getExamplePath = (name) => fileURLToPath(new URL(`../../../../examples/mods/${name}`, import.meta.url));
const [BURROW, MEDIC, SCENARIO] = ["burrow.ts", "medic.ts", "medic-and-burrow.json"].map(getExamplePath);
const BOTH = ["--mod", BURROW, "--mod", MEDIC];
const createSimulate = (stdout) => createSimulateCommand({ stdout, stderr: stdout });

async function runCli(command, ...args) {
  let output = "";
  const stdout = new Writable({ write: (text, _encoding, done) => ((output += text), done()) });
  await command(stdout).parseAsync(args, { from: "user" });
  return output;
}

function writeModifiedBurrow(name, before, after) {
  writeFileSync(join(directory, name), readFileSync(BURROW, "utf8").replace(before, after));
  return join(directory, name);
}

describe("--mod", () => {
  test("a file that is both loaded and imported is evaluated once, and a Home registers the Helper that it imports", async () => {
    const [home, helper] = [join(directory, "home.ts"), join(directory, "helper.ts")];
    const library = 'import { Location, Player } from "peaches-adventure";';
    writeFileSync(helper, `${library} export class Helper extends Player {}`);
    writeFileSync(
      home,
      `${library} import { Helper } from "./helper.js"; export class Home extends Location { static Used = Helper }`,
    );
    for (const mod of [[home], [home, helper], [helper, home]]) {
      const { locationClasses, playerClasses } = await loadMods({ mod });
      expect(playerClasses).toContain(locationClasses.find(({ Used }) => Used).Used);
    }
  });

  test("run plays the examples, and a file given twice counts once", async () => {
    const result = JSON.parse(await runCli(createRunCommand, SCENARIO, "--json", ...BOTH, "--mod", MEDIC));
    expect(result.log).toEqual(expect.arrayContaining(["max bandaged ann.", "ann dived down a burrow."]));
    expect(result.players).toMatchObject([
      { at: [0, 0], health: 60 },
      { role: "medic", score: 10 },
    ]);
  });

  test("simulate records a game that verifies with the mods, and verify names a missing mod", async () => {
    await runCli(createSimulate, "--games", "1", "--replays", directory, ...BOTH);
    const replay = join(directory, "adventure-normal-1.peaches");
    expect(await runCli(createVerifyCommand, replay, ...BOTH)).toContain("came out as recorded");
    await expect(runCli(createVerifyCommand, replay, "--mod", BURROW)).rejects.toStrictEqual(
      new UserError(`${replay}: It needs a class with the role "Medic". Give that with --mod FILE.`),
    );
  });

  test("a throw during play ends run with its line, and is not attributed to a calling mod", async () => {
    const broken = writeModifiedBurrow("broken.ts", "this.trips++;", "this.tripz.add(player);");
    const walker = join(directory, "walker.ts");
    writeFileSync(
      walker,
      readFileSync(MEDIC, "utf8").replace("private", "play(t) { return super.play(t); } private"),
    );
    const scenarioFile = join(directory, "story.json");
    const players = [{ id: "max", role: "medic", peaches: 1, script: ["right"] }];
    writeFileSync(scenarioFile, JSON.stringify({ map: ["HU.", "...", "..."], players }));
    await expect(
      runCli(createRunCommand, scenarioFile, "--mod", walker, "--mod", broken),
    ).rejects.toStrictEqual(
      new UserError(`${broken}, line 26: TypeError: Cannot read properties of undefined (reading 'add')`),
    );
  });

  test("serve names two conflicting mods, and does not start", async () => {
    const duplicate = writeModifiedBurrow("twin.ts", '"burrow"', '"tunnel"');
    await expect(
      runCli(createServeCommand, "--port", "0", "--data", directory, "--mod", BURROW, "--mod", duplicate),
    ).rejects.toStrictEqual(
      new UserError(
        `${duplicate}: Burrow clashes with Burrow in ${BURROW}: both have the letter "U". Choose another.`,
      ),
    );
  });
});

describe("peaches new", () => {
  test.each([
    ["location", "hot-spring.ts", { id: "hot-spring", name: "Hot spring", letter: "O" }],
    ["location", "deep/er/pit.ts", { id: "my-pit", letter: "I" }],
    ["location", "Location.ts", { id: "my-location" }],
    ["location", "池.ts", { id: "my-location" }],
    ["location", "2 CaféCrème.TS", { id: "cafe-creme" }],
    ["location", "a-very-very-long-name-for-a-place.ts", { id: "a-very-very-long-name" }],
    ["player", "jester", { id: "jester", like: "hunter" }],
    ["player", "x.ts", { id: "my-x" }],
    ["player", "hunter-bot.ts", { id: "my-hunter-bot" }],
  ])("%s %s loads unchanged, and is named after its file", async (template, name, expected) => {
    const file = join(directory, name);
    await runCli(createNewCommand, template, file);
    const registry = await loadMods({ mod: [file] });
    expect((template === "player" ? registry.roles : registry.locations).at(-1)).toMatchObject(expected);
  });

  test("never overwrites", async () => {
    const file = join(directory, "precious.ts");
    writeFileSync(file, "mine");
    await expect(runCli(createNewCommand, "bot", file)).rejects.toThrow(`${file}: It exists already`);
    expect(readFileSync(file, "utf8")).toBe("mine");
  });

  test("writes no TypeScript into a JavaScript file", async () => {
    await expect(runCli(createNewCommand, "bot", join(directory, "bot.js"))).rejects.toThrow("ends in .ts");
  });
});
