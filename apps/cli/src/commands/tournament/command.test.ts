import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { expect, it } from "vitest";
import {
  createBotSource,
  createSubclassSource,
  parseJsonLines,
  useCliFixture,
  WAIT,
} from "../../testing/cli-fixture";

const cli = useCliFixture();

it("ranks the bots that play, and lists each that fails with its error", async () => {
  cli.writeFiles(
    {
      "broken.ts": "export default class {",
      "chatty.ts": createBotSource(`console.log("Hi"); process.stdout.write("there"); ${WAIT}`),
      "exits.ts": createBotSource("process.exit(0);"),
      "good.ts": createSubclassSource("DroppyBot"),
      "loops.ts": createBotSource("for (;;);"),
      "notes.txt": "Not a bot",
      "throws.ts": createBotSource('throw new Error("Oops");'),
    },
    "class",
  );
  const { code, out, err } = await cli.run("tournament class --role catcher --games 2 --json").exited;
  expect([code, err]).toEqual([0, ""]);
  const createFailure = (name: string, cause: string) => ({
    file: join("class", name),
    rank: null,
    score: null,
    error: expect.stringContaining(cause),
  });
  expect(parseJsonLines(out)).toEqual([
    { file: join("class", "good.ts"), rank: 1, score: expect.any(Number), error: null },
    { file: join("class", "chatty.ts"), rank: 2, score: expect.any(Number), error: null },
    createFailure("broken.ts", "line 1"),
    createFailure("exits.ts", "It ended its own process."),
    createFailure("loops.ts", "Does it loop for ever?"),
    createFailure("throws.ts", "line 4: Error: Oops"),
  ]);
}, 90_000);

it("plays a map, where a refused intent costs only the turn, and writes CSV", async () => {
  cli.writeFiles(
    {
      "good.ts": createSubclassSource("HunterBot"),
      "wall.ts": createBotSource('return { intent: { type: "move", direction: "up" } };'),
    },
    "hunters",
  );
  const players = [{ id: "ann", role: "hunter" }];
  const places = [{ at: [0, 1], peaches: 8 }];
  cli.writeFile(
    "map.json",
    JSON.stringify({ map: ["HG.", "...", "..."], places, players, rules: { target: 1, roundLimit: 200 } }),
  );
  const { out, err } = await cli.run("tournament hunters --role hunter --games 6 --map map.json --csv")
    .exited;
  expect(err).toBe("");
  expect(out).toMatch(
    /^\uFEFFfile,rank,score,error,.*\r\nhunters.good\.ts,1,1[\d.]+,,0,\r\nhunters.wall\.ts,2,0,,1200,\r\n$/,
  );
}, 60_000);

it("ranks Player classes beside bots, and restricts them in the same way", async () => {
  const readSolution = (name) =>
    readFileSync(new URL(`../../../../../solutions/${name}`, import.meta.url), "utf8");
  const createHunter = (body) => `import { Player } from "peaches-adventure";
export class PeachHunter extends Player {
  play() { ${body} }
}`;
  cli.writeFiles(
    {
      "bot.ts": createBotSource(WAIT),
      "empty.ts": 'import { PeachHunter } from "peaches-adventure"; export class Mine extends PeachHunter {}',
      "home.ts": readSolution("home.ts"),
      "hunter.ts": readSolution("hunter.ts"),
      "loops.ts": createHunter("for (;;);"),
      "reads.ts": createHunter('try { process.getBuiltinModule("fs").readFileSync("map.json"); } catch {}'),
      "throws.ts": createHunter('throw new Error("Oops");'),
      "walking.ts": readSolution("walking.ts"),
    },
    "players",
  );
  const { out, err } = await cli.run("tournament players --role hunter --preset classic --games 1 --json")
    .exited;
  expect(err).toBe("");
  expect(parseJsonLines(out).map(({ file, rank, error }) => [basename(file), rank ?? error])).toEqual([
    ["hunter.ts", 1],
    ["bot.ts", 2],
    ["empty.ts", expect.stringContaining("has no play() of its own")],
    ["home.ts", expect.stringContaining("It replaces Home")],
    ["loops.ts", expect.stringContaining("Does it loop for ever?")],
    ["reads.ts", expect.stringContaining("It tried to access the file system")],
    ["throws.ts", expect.stringMatching(/throws\.ts, line 3: Error: Oops/)],
  ]);
}, 120_000);

it.each([
  ["nowhere --role hunter", "nowhere: There is no such folder."],
  [". --role wizard", 'no role "wizard". It has hunter,'],
])("rejects %s", async (line, cause) => {
  cli.writeFile("any.ts", "");
  expect(await cli.run(`tournament ${line}`).exited).toEqual({
    code: 1,
    out: "",
    err: expect.stringContaining(cause),
  });
});
