import { join } from "node:path";
import { STARTERS } from "@peaches/bots/user-bot";
import { BUILT_IN_REGISTRY } from "@peaches/rules";
import { describe, expect, it, vi } from "vitest";
import { simulatePeaches } from "../simulation/play-game";
import { createSimulation } from "../simulation/simulation";
import {
  createBotSource,
  createSubclassSource,
  parseJsonLines,
  useCliFixture,
  WAIT,
} from "../testing/cli-fixture";
import { createSimulateCommand } from "./simulate";

const cli = useCliFixture();

function simulate(source: string, flags: string) {
  cli.writeFile("mine.ts", source);
  return cli.run(`simulate ${flags}`).exited;
}

async function playOneGame(source: string, role = "catcher", flags = "") {
  const { code, out, err } = await simulate(source, `--games 1 --json --bot ${role}=mine.ts${flags}`);
  expect(code, err).toBe(0);
  return { game: JSON.parse(out), err };
}

/** Plays like the built-in Hunter, and then mutates every object that it can reach. */
const MUTATING_BOT = `import { Clue, DIRECTIONS, HunterBot } from "peaches-adventure";
  const spoil = (thing) => Object.entries(thing ?? {}).forEach(([key, value]) =>
    typeof value === "object" ? spoil(value) : (thing[key] = 0));
  const { decide } = HunterBot.prototype;
  HunterBot.prototype.decide = () => { ${WAIT} };
  [Clue, DIRECTIONS].forEach(spoil);
  export default class extends HunterBot {
    decide(view, memory, random) {
      const decision = structuredClone(decide.call(this, view, memory, random));
      Object.assign(memory, structuredClone(memory));
      [view.places(), view].forEach(spoil);
      return decision;
    }
  }`;

/** A failing statement, and the expected message. */
const FAILURES = [
  ["null.peaches;", "mine.ts, line 4: TypeError: Cannot read properties of null"],
  ['throw new Error("x".repeat(1e6));', "mine.ts, line 5: Error: xxx"],
  [
    "throw Object.assign(new Error(), { toString: null });",
    "mine.ts: It threw something that cannot be shown.",
  ],
  ["for (;;);", "mine.ts: It took more than 1 second to decide. Does it loop for ever?"],
  ['for (;;) console.log("Again");', "mine.ts: It logged more than 20 lines in one turn."],
  ["process.exit(0);", "mine.ts: It ended its own process."],
  ["return 7;", "mine.ts: decide returned 7."],
  [
    'return { intent: { type: "move", direction: "up" } };',
    'mine.ts: {"type":"move","direction":"up"} was refused: ',
  ],
];

describe("peaches simulate --bot", () => {
  it("copies of the built-in bots play an identical Adventure game", async () => {
    const roles = ["Hunter", "Finder", "Helper", "Smarty", "Thief"];
    for (const role of roles) cli.writeFile(`${role}.ts`, createSubclassSource(`${role}Bot`));
    const bots = roles.map((role) => `--bot ${role}=${role}.ts`).join(" ");
    const run = cli.run(`simulate --games 1 --seed 2 --difficulty easy --json ${bots}`);
    const builtIn = await simulatePeaches(2, { preset: "adventure", difficulty: "easy" });
    const { out, err } = await run.exited;
    expect(JSON.parse(out)).toEqual({ ...builtIn, lostTurns: 0, builtIn });
    expect(err).toBe("");
  });

  it("a bot cannot mutate the game through its view or the library", async () => {
    const run = playOneGame(MUTATING_BOT, "hunter", " --preset classic");
    const builtIn = await simulatePeaches(1, { preset: "classic", difficulty: "normal" });
    expect((await run).game).toEqual({ ...builtIn, lostTurns: 0, builtIn });
  });

  it("prints the comparison with the built-in bot", async () => {
    const report = /^Mean points .* -\d[^]*worse on 6 .*\n.*more than chance.*yours is worse/m;
    const result = await simulate(createBotSource(WAIT), "--games 6 --bot catcher=mine.ts");
    expect(result).toEqual({ code: 0, out: expect.stringMatching(report), err: "" });
  });

  it.each([
    ["droppy", "catcher", /^Mean points +(\S+) +\1 +0\.0$[^]*no difference\.$/m],
    ["peaches", "hunter", /^Won by the team +100\.0% +100\.0% +0\.0%$[^]*The team did the same/m],
  ])("finds no difference between identical games of %s", async (mode, role, report) => {
    const setup = { mode, preset: "classic", difficulty: "normal", bot: new Map([[role, "mine.ts"]]) };
    const { play, summarise } = createSimulation(setup, BUILT_IN_REGISTRY);
    const builtIn = await play(1, setup);
    expect(summarise([{ ...builtIn, lostTurns: 0, builtIn }])).toMatch(report);
  });

  it("a copy of the built-in catcher plays an identical race, and its output is escaped and kept off stdout", async () => {
    const noise = 'console.log({ a: 1 }, "\\x1b[2J"); require("node:fs").writeSync(1, "raw");';
    const { game, err } = await playOneGame(`${noise} ${createSubclassSource("DroppyBot")}`);
    expect(game).toEqual({ ...game.builtIn, lostTurns: 0, builtIn: game.builtIn });
    expect(err).toBe("{ a: 1 } \\u001b[2J\n");
  });

  it("the starters score, and lose no turn", async () => {
    const { catcher, ...peachesStarters } = STARTERS;
    for (const [role, source] of Object.entries(peachesStarters)) cli.writeFile(`${role}.ts`, source);
    const bots = Object.keys(peachesStarters).map((role) => `--bot ${role}=${role}.ts`);
    const { out, err } = await cli.run(
      `simulate --games 1 --seed 4 --difficulty easy --json ${bots.join(" ")}`,
    ).exited;
    const { scores, lostTurns } = JSON.parse(out);
    expect({ lostTurns, err }).toEqual({ lostTurns: 0, err: "" });
    expect(scores["hunter-1"] + scores["hunter-2"]).toBeGreaterThan(100);
    expect((await playOneGame(catcher)).game.points).toBeGreaterThan(10);
  });

  it("each error costs one turn, and is reported with its round and cause", async () => {
    const statements = FAILURES.map(
      ([statement], index) => `if (view.round === ${2 * index}) { ${statement} }`,
    );
    const { game, err } = await playOneGame(createBotSource([...statements, WAIT].join("\n")));
    expect(game.lostTurns).toBe(FAILURES.length);
    expect(game.turns).toBeGreaterThan(2 * FAILURES.length);
    for (const [index, [, cause]] of FAILURES.entries())
      expect(err).toContain(`Seed 1, round ${2 * index + 1}: catcher-1 lost its turn. ${cause}`);
    expect(err.length).toBeLessThan(4000);
  });

  it("a caught log flood and an asynchronous error each cost one turn", async () => {
    const { game, err } = await playOneGame(
      createBotSource(`if (view.round === 2) Promise.reject(new Error("Late"));
      if (view.round === 5) try { for (;;) process.stdout.write("Again"); } catch {}
      ${WAIT}`),
    );
    expect(game.lostTurns).toBe(2);
    expect(err).toContain("round 4: catcher-1 lost its turn. mine.ts, line 4: Error: Late");
    expect(err).toContain("round 6: catcher-1 lost its turn. mine.ts: It logged more than 20 lines");
  });

  it.each(["Buffer.alloc(4e7, 1)", "new Array(5e6).fill(0.5)"])(
    "stops a bot that keeps allocating %s",
    async (allocation) => {
      const { err } = await playOneGame(
        createBotSource(`if (view.round < 18) (memory.hoard ??= []).push(${allocation}); ${WAIT}`),
      );
      expect(err).toContain("mine.ts: It used more than 512 MB of memory.");
    },
  );

  it("resumes the game after a bot crashes, and resets only that bot's memory", async () => {
    const createCounterBot = (name: string, then: string) =>
      createBotSource(`memory.turns = (memory.turns ?? 0) + 1;
      if ([20, 21].includes(view.round)) console.log("${name}", memory.turns, String(view.you.at));
      ${then}`);
    cli.writeFile("steady.ts", createCounterBot("Steady", WAIT));
    const wanderer = createCounterBot(
      "Wanderer",
      `if (view.round === 20) process.exit();
      const [row] = view.you.at;
      const direction = row > 0 && (row === view.rows - 1 || Math.random() < 0.5) ? "up" : "down";
      return { intent: { type: "move", direction } };`,
    );
    const { game, err } = await playOneGame(wanderer, "thief", " --preset classic --bot smarty=steady.ts");
    expect(game.lostTurns).toBe(1);
    expect(err).toMatch(/^Wanderer 21 (\S+)$[^]*^Wanderer 1 \1$/m);
    expect(err.match(/Steady \d+/g)).toEqual(["Steady 21", "Steady 22"]);
  });

  it("disables a bot that keeps crashing, until the next game", async () => {
    const source = createBotSource(`if (view.round < 2) console.log("Asked");
      require("node:fs").appendFileSync("asked", ".");
      if (require("node:fs").statSync("asked").size <= 3) process.exit();
      ${WAIT}`);
    const { out, err } = await simulate(source, "--games 2 --json --bot catcher=mine.ts");
    const [first, second] = parseJsonLines(out);
    expect([first.lostTurns, second.lostTurns]).toEqual([first.turns, 0]);
    expect(err.match(/Asked/g)).toHaveLength(4);
    expect(err).toMatch(/^Seed 1, round 4: .* sits out the rest of the game\.$/m);
  });

  it("leaves no orphan process when it is killed while a bot loops", async () => {
    cli.writeFile("mine.ts", "console.log(process.pid); for (;;);");
    const run = cli.run("simulate --games 1 --bot catcher=mine.ts");
    await run.waitForStderr("\n");
    const isAlive = () => process.kill(Number(run.err), 0);
    expect(isAlive()).toBe(true);
    run.child.kill("SIGKILL");
    await vi.waitFor(() => expect(isAlive).toThrow("ESRCH"), 15_000);
  });

  it.each([
    ["", "--bot hunter", "ROLE=FILE"],
    ["", "--bot wizard=mine.ts", 'no role "wizard". It has hunter, finder, helper, smarty, thief.'],
    ["", "--mode droppy --bot hunter=mine.ts", 'no role "hunter". It has catcher.'],
    ["", "--bot thief=mine.ts --bot THIEF=mine.ts", "already has a bot"],
    ["", "--bot hunter=lost.ts", "lost.ts: "],
    ["\nlet = = 1", "--bot hunter=mine.ts", "mine.ts, line 2: SyntaxError"],
  ])("rejects %j with %s in one line, before it starts a worker", async (source, flags, cause) => {
    cli.writeFile("mine.ts", source);
    const args = flags.split(" ").map((word) => word.replace("mine.ts", join(cli.directory, "mine.ts")));
    const command = createSimulateCommand()
      .exitOverride()
      .configureOutput({ writeErr: () => {} });
    const error = await command.parseAsync(args, { from: "user" }).catch((thrown) => thrown);
    expect(error.message).toContain(cause);
    expect(error.message).toMatch(/^.+$/);
    expect(error.constructor.name).toMatch(/^(User|Commander)Error$/);
  });

  it.each([
    ["", "mine.ts: It exports no bot."],
    ["export default class { x = y; }", "mine.ts, line 1: ReferenceError"],
  ])("rejects %j in one line", async (source, cause) => {
    const result = await simulate(source, "--bot hunter=mine.ts --jobs 1");
    expect(result).toEqual({ code: 1, out: "", err: expect.stringContaining(cause) });
    expect(result.err).toMatch(/^.+\n$/);
  });
});
