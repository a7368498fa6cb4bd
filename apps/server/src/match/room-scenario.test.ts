import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { BotDrivers } from "@peaches/bots";
import { LIMITS, ROUND_MS } from "@peaches/protocol";
import { PRESET_NAMES } from "@peaches/rules";
import { parseScenario, runPeachesScenario } from "@peaches/scenario";
import { describe, expect, it } from "vitest";
import { getRoomFacts } from "../room/room-facts";
import { restoreRoom, saveRoom } from "../room/save-and-restore";
import { useServer } from "../testing/test-server";
import { decodeRoom, encodeRoom } from "../persistence/room-format";
import { RoomController } from "../room/room-controller";

const server = useServer();

const EXAMPLES = new URL("../../../../examples/", import.meta.url);
const MAP = { rules: { target: 10 }, map: ["H.G", "...", "..."], places: [{ at: [0, 2], peaches: 30 }] };
const SCRIPTED_SCENARIO = {
  ...MAP,
  players: [{ id: "ann", role: "hunter", script: ["up", "right", "right"] }],
};

const upload = (scenario) => ({ name: "orchard.json", file: JSON.stringify(scenario) });

function createEatingScenario(runLength) {
  const meal = Array(runLength).fill("eat");
  return { ...MAP, players: [{ id: "ann", role: "hunter", script: [...meal, "wait", ...meal] }] };
}

async function createRoomWithScenario(scenario) {
  const host = await server.create();
  await server.send(host, "scenario", upload(scenario));
  return host;
}

describe("a map with no players", () => {
  it("is played by the room's own seats, with a secret seed and again in a rematch", async () => {
    const ann = await createRoomWithScenario(MAP);
    expect(ann.state.scenario).toEqual({ name: "orchard.json", description: "", hasOwnSeats: false });
    await ann.send("configure", { lineUp: { hunter: 2 } });
    for (const game of [1, 2]) {
      await ann.send("start");
      await server.playToEnd(ann);
      expect(ann.state).toMatchObject({ game, world: { rows: 3, cols: 3, settings: { target: 10 } } });
      expect(ann.results).toMatchObject({ outcome: "won", seed: expect.stringMatching(/^[0-9a-f]{32}$/) });
    }
  });

  it("gets a warning that follows the seats, and can still be played", async () => {
    const ann = await createRoomWithScenario(MAP);
    await ann.send("configure", { lineUp: { thief: 1 } });
    expect(ann.state.scenario?.warning).toBe("Nobody on the team can pick peaches.");
    await ann.send("start");
    expect(ann.state.phase).toBe("playing");
  });
});

describe("a Droppy scenario", () => {
  const BOARD = {
    board: [
      ["star prize", null, null],
      [null, "glue penalty", null],
    ],
    turnsLeft: 3,
  };

  it("is raced on by every catcher, the first of whom follows its script", async () => {
    const ann = await createRoomWithScenario({ ...BOARD, script: ["wait", "right", "wait"] });
    expect([ann.state.choices.mode, ann.state.scenario?.name]).toEqual(["droppy", "orchard.json"]);
    await ann.send("start");
    await server.playToEnd(ann);
    expect(ann.results).toMatchObject({ perfect: 1, rounds: 3 });
    expect(ann.results.seats.find(({ id }) => id === "catcher-1").score).toBe(-1);
  });

  it("is kept beside the map for Peaches, until the host goes back to the standard board", async () => {
    const ann = await createRoomWithScenario(SCRIPTED_SCENARIO);
    await ann.send("scenario", { ...upload(BOARD), name: "board.json" });
    await ann.send("configure", { mode: "peaches" });
    expect(ann.state.scenario?.name).toBe("orchard.json");
    await ann.send("configure", { mode: "droppy" });
    expect(ann.state.scenario?.name).toBe("board.json");
    await ann.send("scenario", null);
    expect([ann.state.choices.mode, ann.state.scenario]).toEqual(["droppy", undefined]);
  });
});

describe("a scenario with players", () => {
  it("brings its seats, until the host goes back to generated worlds or to Droppy", async () => {
    const ann = await server.create();
    await ann.send("sit", { role: "hunter" });
    await ann.send("scenario", upload(SCRIPTED_SCENARIO));
    expect(ann.state.seats).toMatchObject([{ id: "ann", driver: "human" }]);
    expect(await ann.getRefusalCode("configure", { lineUp: { hunter: 2 } })).toBe("badLineUp");
    await ann.send("scenario", null);
    expect([ann.state.scenario, ann.state.seats.length, ann.me.seat]).toEqual([undefined, 7, "hunter-1"]);
    await ann.send("scenario", upload(SCRIPTED_SCENARIO));
    await ann.send("configure", { mode: "droppy" });
    expect([ann.state.scenario, ann.me.seat]).toEqual([undefined, "catcher-1"]);
  });

  it("plays slowly, shows its refusals, pauses at the end of the script, and then continues with bots", async () => {
    const ann = await createRoomWithScenario(SCRIPTED_SCENARIO);
    await ann.send("start");
    await server.advance(4 * ROUND_MS.default);
    expect(ann.state.round).toBe(1);
    expect(ann.state.viewSnapshot.thoughts.ann.reason).toMatch(/^Its command was refused: /);
    await server.playRounds(40);
    expect(ann.state).toMatchObject({
      round: 3,
      hold: "paused",
      viewSnapshot: { view: { players: [{ at: [0, 2] }] } },
    });
    await ann.send("pause", { paused: false });
    await server.playToEnd(ann);
    expect(ann.results).toMatchObject({ outcome: "won", replay: expect.any(String) });
  });

  it("drops the script of a seat that a person takes", async () => {
    const ann = await createRoomWithScenario(SCRIPTED_SCENARIO);
    await ann.send("sit", { seat: "ann" });
    await ann.send("start");
    await server.playRounds(5);
    expect([ann.state.round, ann.state.hold, ann.you.at]).toEqual([5, "none", [0, 0]]);
  });

  it("goes on from the middle of its script after being saved", async () => {
    const ann = await createRoomWithScenario(SCRIPTED_SCENARIO);
    await ann.send("start");
    await ann.send("step", { by: "round" });
    await ann.send("step", { by: "round" });
    const controller = server.getController(ann);
    const copy = new RoomController(controller.config, controller.dependencies);
    restoreRoom(copy, await decodeRoom(await encodeRoom(saveRoom(controller))));
    for (const each of [controller, copy]) await each.pacer.step("round");
    controller.reconcileState();
    copy.dispose();
    expect(getRoomFacts(copy).scenario).toEqual(getRoomFacts(controller).scenario);
    expect(copy.match?.game.save()).toEqual(controller.match?.game.save());
    expect(copy.match?.thoughts.get("ann")).toMatchObject({
      action: "step right",
      goal: "Following its script",
    });
  });
});

it.each(readdirSync(EXAMPLES).filter((name) => /^(location|role)-/.test(name)))(
  "%s has the same result in a room as with the run command",
  async (name) => {
    const file = readFileSync(new URL(name, EXAMPLES), "utf8");
    const scenario = parseScenario(file, name);
    const bots = new BotDrivers(scenario.seed);
    const { result } = runPeachesScenario(scenario, () => bots);

    const ann = await server.create();
    await ann.send("scenario", { name, file });
    await ann.send("start");
    const controller = server.getController(ann);
    await server.playUntil(() => controller.pacer.hold === "paused" || controller.phase === "ended");
    expect(ann.state).toMatchObject({ round: result.round, stockpile: result.home.stockpile });
    const present = result.players.filter(({ status }) => status !== "retired");
    expect(ann.view.players).toMatchObject(
      present.map(({ id, at, health, peaches }) => ({ id, at, health, peaches })),
    );
  },
);

it("a lone surrogate in a player's id and name does not corrupt any client's state", async () => {
  const ann = await createRoomWithScenario({
    ...MAP,
    players: [{ id: "a\ud83c", name: "Ann \ud83c", role: "hunter" }],
  });
  const bob = await server.join(ann, "Bob");
  await server.send(ann, "start");
  await server.playToEnd(ann);
  await server.expectInSync();
  expect(bob.state.seats).toMatchObject([{ id: "a\uFFFD", name: "Ann \uFFFD" }]);
});

it("a gzipped file is read in the encoding that it was saved in", async () => {
  const ann = await server.create();
  const text = `\uFEFF${JSON.stringify({ ...MAP, description: "Pêches 桃" }, null, 2).replaceAll("\n", "\r\n")}`;
  await ann.send("scenario", { name: "a.json", file: gzipSync(Buffer.from(text, "utf16le")) });
  expect(ann.state.scenario?.description).toBe("Pêches 桃");
});

it.each([
  [
    upload({ ...MAP, map: ["H.X", "...", "..."] }).file,
    /^a\.json, line 1, column \d+ \(map\[0\]\): "X" is not a map letter/,
  ],
  [upload({ board: [Array(17).fill(null)] }).file, /^a\.json: A room's board has at most 16 rows/],
  [upload({ game: "droppy", turnsLeft: 0 }).file, /starts with 1 to 2000 turns/],
  [upload({ board: [["constructor food"]] }).file, /cannot be called "constructor"/],
  [
    upload({ ...MAP, places: [{ at: [0, 2], peaches: LIMITS.scenario.peaches + 1 }] }).file,
    /at most 20000 peaches/,
  ],
  [
    upload({ ...MAP, rules: { roundLimit: 2001 } }).file,
    /at most 2000 rounds, and rules\.roundLimit is 2001/,
  ],
  [
    upload(createEatingScenario(25)).file,
    /at most 24 free commands in a row, and the script of "ann" has 25/,
  ],
  [
    gzipSync(upload(createEatingScenario(5000)).file),
    /^a\.json, line 1, column \d+: It has more than 10000 values/,
  ],
  [gzipSync(" ".repeat(LIMITS.scenario.bytes + 1)), /at most 262144 bytes/],
  [
    gzipSync(Buffer.from("\x89PNG\r\n\x1a\n", "latin1")),
    /^a\.json: This file is not a scenario\. It is a picture\.$/,
  ],
  [gzipSync(gzipSync('{"replay":"peaches"}')), /It is a compressed file, such as a replay\.$/],
  ['{"replay":"peaches","format":1}\n{}', /It is a replay\.$/],
  [Buffer.from("not gzip"), /neither text nor gzipped/],
])("an invalid file is refused with its cause, and the previous scenario stays: %#", async (file, cause) => {
  const ann = await createRoomWithScenario(MAP);
  expect(await ann.trySend("scenario", { name: "a.json", file })).toEqual({
    code: "badScenario",
    message: expect.stringMatching(cause),
  });
  expect(ann.state.scenario?.name).toBe("orchard.json");
});

it.each(PRESET_NAMES)(
  "the %s preset's rounds and a turn's worth of free commands are allowed",
  async (preset) => {
    const ann = await createRoomWithScenario({ ...createEatingScenario(24), preset });
    expect(ann.state.scenario?.name).toBe("orchard.json");
  },
);

it("only the host chooses, never during a game, and nobody else is sent the map", async () => {
  const ann = await server.create();
  const bob = await server.join(ann, "Bob");
  expect(await bob.getRefusalCode("scenario", upload(MAP))).toBe("notHost");
  await server.send(ann, "scenario", upload(MAP));
  await server.send(ann, "start");
  expect(await ann.getRefusalCode("scenario", null)).toBe("alreadyPlaying");
  expect([bob.wasSent("orchard.json"), bob.wasSent("H.G")]).toEqual([true, false]);
});
