import { runInThisContext } from "node:vm";
import { BoundedLog } from "@peaches/bots/user-bot";
import { formatValue } from "@peaches/compiler/runtime";
import { decodeReplay, Playback } from "@peaches/replay";
import { afterEach, expect, it, vi } from "vitest";
import { createClassApi } from "../sandbox/class-api";
import type { ClassApi } from "../sandbox/messages";
import type { GameFailure, InspectedObject } from "./inspection";
import { InspectionRecorder, MAX_INSPECTION_BYTES } from "./inspection-recorder";
import { findObject, getFieldStates, getRecentCalls } from "./object-history";

// A worker's script loading, which is synchronous.
const scripts: string[] = [];
vi.stubGlobal("self", globalThis);
vi.stubGlobal("importScripts", (url: string) => runInThisContext(scripts[Number(url.slice(5))] ?? "", url));
vi.stubGlobal(
  "Blob",
  class extends Blob {
    constructor(parts: BlobPart[]) {
      super(parts);
      if (typeof parts[0] === "string") scripts.push(parts[0]);
    }
  },
);
URL.createObjectURL = () => `blob:${scripts.length - 1}`;
afterEach(() => vi.restoreAllMocks());

const IMPORTS = 'import { Droppy, Location, PeachHunter as Hunter, Player, RGB } from "peaches-adventure";\n';
let fileCount = 0;

/** `source` begins on line 2. */
function loadSource(source: string) {
  // The linker evaluates each file name once.
  const entry = `file-${++fileCount}.ts`;
  const api = createClassApi(new BoundedLog(() => undefined), () => undefined);
  api.loadClasses({ entry, texts: { [entry]: IMPORTS + source } });
  return { api, entry };
}

async function playToEnd(api: ClassApi) {
  while (!api.playTimeSlice().isOver);
  const { replay, inspection } = await api.finishGame();
  return { replay, inspection, playback: new Playback(await decodeReplay(replay)) };
}

async function runGame(source: string) {
  const { api, entry } = loadSource(source);
  api.startGame("orchard", "classic", entry);
  return playToEnd(api);
}

function checkRule(source: string, rule: string) {
  const { api, entry } = loadSource(source);
  const result = api.checkRule(api.listRules().findIndex((each) => each.rule === rule));
  return { api, entry, ...result };
}

async function watchRule(source: string, rule: string) {
  const { api, entry, verdict, failure } = checkRule(source, rule);
  const { step, subject } = failure as GameFailure;
  api.startScenario(verdict.scenario, verdict.replaces);
  const { inspection, playback } = await playToEnd(api);
  return { entry, failure, step, playback, object: findObject(inspection, subject, step) };
}

const getFields = (object: InspectedObject, position: number) =>
  Object.fromEntries(getFieldStates(object, position, position).map(({ name, text }) => [name, text]));

const HOME = `export class Home extends Location {
  deposits = new Map();
  recordDeposit(player, count) {
    this.deposits.set(player.id, count);
  }
  callForHelp(player, location) {
    const basket = this.give(5);
    if (basket.length) this.world.addPlayer(new Helper(this.world, "Helper", this, basket, 100, RGB.GREEN, player));
  }
}
class Helper extends Player {
  constructor(world, name, location, peaches, health, colour, caller) {
    super(world, name, location, peaches, health, colour);
    this.caller = caller;
  }
  play() {
    this.move("down");
  }
}`;

it("a wrong Home stops at the deposit that broke H2, with the change and the call", async () => {
  const { entry, failure, step, playback, object } = await watchRule(HOME, "H2");
  const [, name, actual] = /tally for (\w+) was (\d+)/.exec(failure.actualText);
  expect(failure.expectedText).toMatch(/^Home's tally for \w+ should be \d+\.$/);
  expect(step).toBeLessThan(playback.length);
  expect(object).toMatchObject({ className: "Home", providedClassName: "Location", definition: { line: 2 } });
  const fields = getFieldStates(object, step, step - 1);
  expect(fields.map((field) => field.name)).toEqual([
    "deposits",
    "position",
    "description",
    "peopleAtLocation",
    "peachesAtLocation",
  ]);
  expect(fields[0]?.text).toContain(`"${name}" => ${actual}`);
  expect(fields.at(-1)?.isChanged).toBe(true);
  const [[position, calls]] = getRecentCalls(object, step, 1) as [[number, unknown[]]];
  expect(position).toBe(step);
  expect(calls.at(-1)).toMatchObject({
    text: expect.stringMatching(new RegExp(`^recordDeposit\\(.*${name}\\)?, ${actual}\\)$`)),
    definition: { file: entry, line: 4 },
  });
});

it("a Helper that throws is selected at the turn in which it threw", async () => {
  const { step, object } = await watchRule(
    `export class Helper extends Player {
      turnCount = 0;
      play() { if (++this.turnCount === 2) throw new Error("Lost"); this.move("right"); }
    }`,
    "E1",
  );
  expect(object.label).toBe("Helper 1");
  expect(getFieldStates(object, step, step - 1)[0]).toMatchObject({ text: "2", previousText: "1" });
  expect(getRecentCalls(object, step, 2).map(([, calls]) => calls)).toMatchObject([
    [{ text: "play()", hasThrown: true, definition: { line: 4 } }],
    [{ text: "play()" }, { text: 'move("right")', result: "true", depth: 1, definition: undefined }],
  ]);
});

it("a wrong Droppy gives the expected and the actual board", () => {
  const source =
    "export class Mine extends Droppy {\nshiftCount = 0;\nshiftAndCatch() { this.shiftCount++; } }";
  const { failure } = checkRule(source, "D4a");
  if (failure?.game !== "droppy") throw new Error("Expected a Droppy failure.");
  expect(failure.actual).toEqual(failure.before);
  expect(failure.expected.board).toEqual([[null, null, null], ...failure.before.board.slice(0, 2)]);
  expect(structuredClone(failure)).toMatchObject({
    definition: { line: 4 },
    ownFields: [{ name: "shiftCount", text: "1" }],
  });
});

const WATCHFUL = `export class Watchful extends Hunter {
  readCount = 0;
  saveMemory() { return {}; }
  traps = [{ toString: () => this.readCount++ }, Object.defineProperty({}, "a", { get: () => this.readCount++, enumerable: true })];
  play(turn) { return super.play(turn); }
}`;

it("agrees with the replay at every step, runs no user code and changes nothing", async () => {
  const { replay, inspection, playback } = await runGame(HOME + WATCHFUL);
  const hunters = inspection.objects.filter(({ className }) => className === "Watchful");
  expect(hunters.map((hunter) => getFields(hunter, playback.length).readCount)).toContain("0");
  // `play(turn)` still gets the bot's turns.
  expect(hunters[0]?.calls.some(({ text }) => text.startsWith("play({"))).toBe(true);
  for (let position = 0; position <= playback.length; position++)
    for (const { id, at, health, peaches } of playback.getSnapshotAt(position).viewSnapshot.view.players) {
      const fields = getFields(findObject(inspection, id, position), position);
      const count = Number(/^\((\d+)/.exec(fields.peaches ?? "")?.[1] ?? 0);
      expect([fields.location?.split(" ").at(-1), fields.health, count]).toEqual([
        `[${at}]`,
        `${health}`,
        peaches,
      ]);
    }

  vi.spyOn(InspectionRecorder.prototype, "attach").mockImplementation(function (this: InspectionRecorder) {
    this.finish();
  });
  expect((await runGame(HOME + WATCHFUL)).replay).toEqual(replay);
});

it("stops recording at its size limit, and the game goes on", async () => {
  const { inspection, playback } = await runGame(`export class Noisy extends Hunter {
    play(turn) {
      for (let index = 0; index < 1000; index++) this["field" + index] = String(Math.random()).repeat(40);
      return super.play(turn);
    }
  }`);
  expect(inspection.lastPosition).toBeLessThan(playback.length);
  expect(JSON.stringify(inspection).length).toBeLessThan(MAX_INSPECTION_BYTES);
});

it("console.log(this) prints the own fields, and then the exercise's", () => {
  const log = vi.spyOn(console, "log").mockImplementation((value) => void lines.push(formatValue(value)));
  const lines: string[] = [];
  loadSource(`export class Home extends Location { me = this; seen = new Set([1]); }
    console.log(new Home([0, 1], "Home"));`);
  log.mockRestore();
  expect(lines).toEqual([
    'Home { me: Home [0,1], seen: Set(1) { 1 }, position: [0,1], description: "Home", peopleAtLocation: [], peachesAtLocation: [] }',
  ]);
});
