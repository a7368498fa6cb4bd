import { cpSync, mkdirSync, mkdtempDisposableSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { SKELETONS } from "../packages/checker/src/skeletons";
import { expect, test } from "./support/fixtures";
import { createRepository, installPackage, packTarball } from "./support/package";
import { ROOT, runCommand, startService } from "./support/processes";
import { followTutorial } from "./support/tutorial";

const getToolPath = (name: string) => join(ROOT, "node_modules/.bin", name);

async function verifyUserCode(projectDirectory: string, peaches: string) {
  // With nothing installed above it, and a space in its name.
  const bareDirectory = join(projectDirectory, "../else where");
  mkdirSync(bareDirectory);
  for (const kind of ["bot", "location", "player"])
    await runCommand(bareDirectory, peaches, "new", kind, `${kind}.ts`);
  // So that the skeletons' types are checked below.
  for (const [name, text] of Object.entries(SKELETONS))
    writeFileSync(join(bareDirectory, `${name}.ts`), text);
  const flags = "--games 1 --preset classic --json --mod location.ts --mod player.ts --bot my-player=bot.ts";
  const game = JSON.parse(await runCommand(bareDirectory, peaches, "simulate", ...flags.split(" ")));
  expect(game).toMatchObject({ lostTurns: 0, scores: { "my-player-1": expect.any(Number) } });

  await followTutorial(projectDirectory, ([name, ...args]) =>
    runCommand(projectDirectory, name === "peaches" ? peaches : getToolPath(name), ...args),
  );

  cpSync(bareDirectory, join(projectDirectory, "starters"), { recursive: true });
  cpSync(
    join(projectDirectory, "node_modules/peaches-adventure/examples"),
    join(projectDirectory, "examples"),
    { recursive: true },
  );
  const strictness = { strict: true, noImplicitOverride: true, noUncheckedIndexedAccess: true };
  const nodeTypes = { types: ["node"], typeRoots: [join(ROOT, "node_modules/@types")] };
  const compilerOptions = { module: "nodenext", noEmit: true, ...strictness, ...nodeTypes };
  writeFileSync(join(projectDirectory, "tsconfig.json"), JSON.stringify({ compilerOptions }));
  await runCommand(projectDirectory, getToolPath("tsc"));
}

test.describe("with everything rasterised", () => {
  test.use({ drawsEveryFrame: true });

  test("npm start serves a playable game", async ({ openPage }) => {
    const flags = ["--port", "0", "--data", test.info().outputPath("data")];
    // npm passes a signal to its shell, and not to the server.
    const options = { cwd: ROOT, detached: true };
    const server = await startService(["npm", "start", "--", ...flags], options, /ready at (\S+)/);
    try {
      const ann = await openPage(server.url);
      await ann.clickButton("Play as Hunter");
      await ann.walk("up");
      await ann.page.close();
    } finally {
      await server.stop();
    }
  });
});

// The git install runs the same `prepare` script as `npm pack` does, on source that has never been built.
const SOURCES = { "npm pack": packTarball, "a git URL": createRepository };

for (const [name, createSource] of Object.entries(SOURCES)) {
  test(`installed from ${name}, peaches runs examples and mods, and serves a playable game`, async ({
    openPage,
  }) => {
    test.setTimeout(600_000);
    using scratch = mkdtempDisposableSync(join(tmpdir(), "peaches-"));
    const [source, projectDirectory] = [join(scratch.path, "source"), join(scratch.path, "user")];
    for (const directory of [source, projectDirectory]) mkdirSync(directory);
    const peaches = await installPackage(projectDirectory, await createSource(source));
    rmSync(source, { recursive: true });

    const example = "node_modules/peaches-adventure/examples/role-helper.json";
    expect(await runCommand(projectDirectory, peaches, "run", example)).toContain("rescued");
    const puzzle = "node_modules/peaches-adventure/examples/puzzles/helper-01-to-the-rescue.json";
    expect(JSON.parse(await runCommand(projectDirectory, peaches, "solve", puzzle, "--json"))).toMatchObject({
      par: 6,
    });
    const mods = "node_modules/peaches-adventure/examples/mods";
    const withMods = ["--mod", `${mods}/burrow.ts`, "--mod", `${mods}/medic.ts`];
    const narration = await runCommand(
      projectDirectory,
      peaches,
      "run",
      `${mods}/medic-and-burrow.json`,
      ...withMods,
    );
    expect(narration).toMatch(/max bandaged ann.*ann dived down a burrow/s);
    // Both ways install the same files, so once is enough.
    if (name === "npm pack") await verifyUserCode(projectDirectory, peaches);
    const server = await startService(
      [peaches, "--port", "0", "--data", "data"],
      { cwd: projectDirectory },
      /ready at (\S+)/,
    );
    try {
      const ann = await openPage(server.url);
      await ann.clickButton("Play as Hunter");
      await ann.walk("up");
      await expect(ann.page.getByText("You are the Hunter")).toBeHidden();
      await ann.page.goto(`${server.url}/editor`);
      await ann.clickButton("Solve for par");
      await ann.clickButton("Play it as a puzzle");
      await ann.page.goto(`${server.url}/daily`);
      await ann.expectText("The bots");
      await ann.page.close();
    } finally {
      await server.stop();
    }
  });
}
