import * as library from "@peaches/library";
import { createModRegistry } from "@peaches/library/mods";
import {
  BUILT_IN_REGISTRY,
  createGame,
  createSeatPlans,
  createSeatViewpoint,
  DEFAULT_LINE_UP,
  PRESETS,
  type ReadonlyGame,
  TEAM_VIEWPOINT,
  WHOLE_VIEWPOINT,
} from "@peaches/rules";
import { describe, expect, it, onTestFinished } from "vitest";
import { SANDBOX_LIMITS } from "../limits";
import { LocalRunner } from "../runner/local-runner";
import { ModSandbox } from "./sandbox";
import { SandboxedRunner } from "./sandboxed-runner";

const RIGHT = { type: "move", direction: "right" } as const;
const LINE_ON_ENTERING = 6;

const createWellSource = (code: string) => `import { Location, type Player } from "peaches-adventure";
export default class Well extends Location {
  static readonly kind = { id: "well", name: "Well", letter: "W", glyph: "W", colour: "#3f7fe0", help: "Wet.", hidden: false };
  override enter(player: Player): void {
    super.enter(player);
    ${code}
  }
}`;
const UNRELATED_MOD = createWellSource("")
  .replaceAll("Well", "Pond")
  .replace('"well"', '"pond"')
  .replace('"W"', '"O"');

function createSandbox(...texts: string[]): ModSandbox {
  const sandbox = new ModSandbox(texts.map((text, index) => ({ name: `${index}.ts`, text })));
  onTestFinished(() => sandbox.close());
  return sandbox;
}

async function openRunner(sandbox: ModSandbox, request): Promise<SandboxedRunner> {
  const { reply, error } = await SandboxedRunner.open(sandbox, { luck: 1, ...request }, BUILT_IN_REGISTRY);
  if (error) throw new Error(error.cause);
  return reply;
}

/** Ann is at Home, with a Well on her right. An unrelated mod is loaded first. */
function startBesideWell(
  code: string,
  sandbox = createSandbox(UNRELATED_MOD, createWellSource(code)),
): Promise<SandboxedRunner> {
  const players = [{ id: "ann", name: "Ann", colour: "#ff0000", role: "hunter" }];
  const world = { settings: PRESETS.adventure, map: ["HW.", "...", "..."], places: [], players };
  const options = { mode: "peaches", seed: 1, seats: players, world };
  return openRunner(sandbox, {
    type: "start",
    options,
    drivers: { seed: "1", people: ["ann"] },
  });
}

function snapshotGame(game: ReadonlyGame) {
  const { round, seats, world } = game.state;
  const maps = [WHOLE_VIEWPOINT, TEAM_VIEWPOINT, ...seats.map(createSeatViewpoint)].map((viewpoint) => {
    const map = world?.getMap(viewpoint);
    return (
      map && [
        map.places(),
        Array.from({ length: map.rows * map.cols }, (_, cell) => map.getClues(cell)).join(),
      ]
    );
  });
  const states = seats.map((id) => [id, game.state.getSeatState(id), game.hasTurn(id), game.blocksRound(id)]);
  return {
    round,
    states,
    maps,
    home: world?.home,
    facts: world?.facts,
    standings: game.getStandings(),
    ending: game.ending,
  };
}

it.each([
  ["peaches", createSeatPlans(DEFAULT_LINE_UP), 60],
  ["droppy", createSeatPlans({ catcher: 2 }), 20],
])(
  "a game of %s is identical in a sandbox, after a restore there, and outside",
  async (mode, seats, rounds) => {
    const options = { mode, seats, seed: "orchard 🍑", preset: "adventure", difficulty: "normal" };
    const drivers = { seed: options.seed };
    const mod =
      'import { PeachPit } from "peaches-adventure"; export class Pit extends PeachPit { static kind = { ...PeachPit.kind, id: "hole", letter: "O" } }';
    class Pit extends library.PeachPit {
      static kind = { ...library.PeachPit.kind, id: "hole", letter: "O" };
    }
    const registry = createModRegistry([{ name: "pit", exports: [Pit], describeThrow: String }], () =>
      expect.unreachable(),
    );
    const local = new LocalRunner(createGame({ ...options, registry }), drivers);
    let sandboxed = await openRunner(createSandbox(mod), { type: "start", options, drivers });
    const [localSteps, sandboxedSteps] = [[], []];
    local.onStep(({ act, events }) => localSteps.push({ act, events }));
    const listen = () => sandboxed.onStep(({ act, events }) => sandboxedSteps.push({ act, events }));
    listen();
    for (let round = 1; round <= rounds; round++) {
      local.playRound();
      await sandboxed.playRound();
      if (round % 10 === 0)
        expect([sandboxed.error, snapshotGame(sandboxed.game)]).toEqual([
          undefined,
          snapshotGame(local.game),
        ]);
      if (round !== rounds - 10) continue;
      sandboxed = await openRunner(createSandbox(mod), {
        type: "restore",
        saved: JSON.parse(JSON.stringify(sandboxed.save())),
      });
      listen();
    }
    expect(sandboxedSteps).toEqual(localSteps);
  },
);

it("a game's quotas include usage from before a restore", async () => {
  const restoreRunner = (saved) =>
    openRunner(createSandbox(UNRELATED_MOD, createWellSource("")), { type: "restore", saved });
  const first = await startBesideWell("");
  await first.act("ann", RIGHT);
  const saved = first.save();
  expect(saved.spent?.bytes).toBeGreaterThan(0);
  const spent = { ...saved.spent, bytes: SANDBOX_LIMITS.bytes.game };
  const again = await restoreRunner((await restoreRunner({ ...saved, spent })).save());
  await again.playRound();
  expect(again.error?.cause).toMatch(/too long to keep/);
});

it("a game with a person is saved after 32 rounds, and restores with the calls since", async () => {
  const runner = await startBesideWell("");
  const callCounts = [];
  for (let round = 1; round <= 33; round++) {
    await runner.act("ann", round % 2 ? RIGHT : { type: "move", direction: "left" });
    await runner.playRound();
    callCounts.push(runner.save().playedSince?.length ?? 0);
  }
  expect(callCounts.slice(-3)).toEqual([62, 0, 2]);
  const restored = await openRunner(createSandbox(UNRELATED_MOD, createWellSource("")), {
    type: "restore",
    saved: runner.save(),
  });
  expect(snapshotGame(restored.game)).toEqual(snapshotGame(runner.game));
});

it("no global passes from one trial or game to the next, although their threads are reused", async () => {
  const text = `${createWellSource("")}\nif (Object.isUsed) throw "reused"; Object.isUsed = true;`;
  for (let repeat = 0; repeat < 2; repeat++) {
    expect((await createSandbox(text).describeMods()).error).toBeUndefined();
    const runner = await startBesideWell("", createSandbox(text));
    expect(await runner.act("ann", RIGHT)).toBeUndefined();
    runner.close();
  }
});

describe("a mod that fails in play", () => {
  it.each([
    ["loops, and catches whatever stops it", "for (;;) try { while (true) {} } catch {}", /endless loop/],
    [
      "makes one very long call",
      '"a".repeat(3e6).indexOf("a".repeat(1e5) + "b");',
      /still running after 0.5 s/,
    ],
    ["calls itself", "const again = (): number => again() + 1; again();", /calls itself without end/],
    ["allocates", "const all = []; for (;;) all.push(new ArrayBuffer(3e6));", /more than 64 MB/],
    ["throws an error", "(undefined as any).x();", /^TypeError: cannot read property 'x'/],
    ["throws something else", 'throw "dry";', /^It threw "dry"$/],
  ])("is reported with its line if it %s, and changes no state", async (_what, code, cause) => {
    const runner = await startBesideWell(`\n${code}`);
    const [before, saved] = [snapshotGame(runner.game), runner.save()];
    expect((await runner.act("ann", RIGHT))?.code).toBe("modFault");
    expect(runner.error).toEqual({ mod: 1, line: LINE_ON_ENTERING + 1, cause: expect.stringMatching(cause) });
    await runner.playRound();
    expect([snapshotGame(runner.game), runner.save()]).toEqual([before, saved]);
  });

  const createTamperingCode = (change: string) =>
    `const { stringify } = JSON; JSON.stringify = (reply) => { const step = reply.steps[0]; ${change}; return stringify(reply) };`;

  it.each([
    ["a health that is no number", 'step.patch.seats[0].fields.you.health = "lots"', /health/],
    ["a player outside the world", "step.patch.seats[0].fields.you.at = [9, 9]", /outside the world/],
    ["a flood of events", "step.events = Array(501).fill(step.events[0])", /more than 500 events/],
    ["a round that was not closed", "reply.status.round = 5", /lost count of its rounds/],
    [
      "a closed round during a turn",
      "reply.steps.push({ ...step, act: undefined })",
      /closed a round out of turn/,
    ],
    [
      "an unrequested save",
      'reply.saved = { seed: "", game: {}, people: [], bots: 0 }',
      /saved itself unasked/,
    ],
    ["malformed JSON", 'return "{"', /cannot be read/],
    ["deep nesting", 'return "[".repeat(1e5) + "]".repeat(1e5)', /nested too deeply/],
    ["too much", 'reply.extra = "x".repeat(3e5)', /too much at once/],
  ])("cannot send the room %s by tampering with the rules", async (_what, change, cause) => {
    const runner = await startBesideWell(createTamperingCode(change));
    await runner.act("ann", RIGHT);
    expect([runner.error?.cause, runner.game.state.getSeatState("ann").you?.at]).toEqual([
      expect.stringMatching(cause),
      [0, 0],
    ]);
  });
});

describe("a mod that is loading", () => {
  const getLoadError = async (text: string) => (await createSandbox(text).describeMods()).error;

  it("finds no process, network, timer or clock", async () => {
    const names = "process,fetch,WebSocket,setTimeout,performance,std,os,WebAssembly".split(",");
    const found = `${JSON.stringify(names)}.filter((name) => name in Function("return this")())`;
    const error = await getLoadError(`console.log("Hello");\nthrow [${found}, Date.now(), +new Date()];`);
    expect(error).toEqual({ mod: 0, line: 2, cause: "It threw [[], 0, 0]" });
  });

  it("may recurse 1,000 calls deep", async () => {
    const text = "const count = (n: number): number => (n === 0 ? 0 : count(n - 1) + 1);\nthrow count(1000);";
    expect(await getLoadError(text)).toEqual({ mod: 0, line: 2, cause: "It threw 1000" });
  });

  it.each([
    ["imports anything else", '\nimport { x } from "./other.ts";\nx();', 2, /there is no other\.ts/],
    ["never returns", "\n\nwhile (true) {}", 3, /endless loop/],
    ["makes one very long call", '\n"a".repeat(3e6).indexOf("a".repeat(1e5) + "b");', 2, /after 1 s/],
    ["describes itself badly", createWellSource("").replace('glyph: "W"', 'glyph: "WW"'), 3, /kind\.glyph/],
  ])("is rejected if it %s", async (_what, text, line, cause) => {
    expect(await getLoadError(text)).toEqual({ mod: 0, line, cause: expect.stringMatching(cause) });
  });
});

it("console.log(this) prints the fields", async () => {
  const lines: string[] = [];
  const text = createWellSource("Object.assign(this, { guests: new Set([player]) }); console.log(this);");
  const sandbox = new ModSandbox([{ name: "well.ts", text }], undefined, (logs) =>
    lines.push(...logs.map((log) => log.text)),
  );
  onTestFinished(() => sandbox.close());
  await (await startBesideWell("", sandbox)).act("ann", RIGHT);
  expect(lines).toEqual([
    'Well { guests: Set(1) { Ann }, position: [0,1], description: "Well", peopleAtLocation: [Ann], peachesAtLocation: [] }',
  ]);
});
