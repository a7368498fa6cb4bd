import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { BotDrivers } from "@peaches/bots";
import { decodeReplay, Playback, recordBotGame } from "@peaches/replay";
import { createGame, createRunner, createSeatPlans, PeachesGame } from "@peaches/rules";
import { parseScenario, runPeachesScenario } from "@peaches/scenario";
import { expect, test } from "vitest";
import { findMismatch } from "../commands/verify";
import { loadMods } from "./load-mods";

const resolveFromRoot = (path) => fileURLToPath(new URL(`../../../../${path}`, import.meta.url));

async function playCase(name) {
  const path = resolveFromRoot(`packages/library/src/testing/cases/${name}`);
  const registry = await loadMods({ mod: [`${path}.ts`] });
  const scenario = parseScenario(readFileSync(`${path}.json`, "utf8"), name, registry);
  return runPeachesScenario(scenario, () => new BotDrivers(scenario.seed), registry).result;
}

test("a location that sets health directly puts a player out, or spills their load", async () => {
  const { players, log } = await playCase("thorns");
  expect(players).toMatchObject([
    { status: "out", health: 0, peaches: 0 },
    { status: "active", health: 40, peaches: 25 },
  ]);
  expect(log).toEqual(
    expect.arrayContaining([
      "ann spotted the thorns at [0, 1].",
      "ann spilled 10 peaches.",
      "bob spilled 15 peaches.",
    ]),
  );
});

test("two pads that lead to each other leave a player on the destination pad", async () => {
  expect((await playCase("pads")).players[0].at).toEqual([2, 2]);
});

test("a bot falls once into a subclass of the pit, and then avoids it", async () => {
  const { log } = await playCase("deep-pit");
  expect(log.filter((line) => line.includes("fell into"))).toHaveLength(1);
  expect(log.join()).toContain("deposited");
});

test("bots use the example mods, and the game restores and replays identically", async () => {
  const mod = ["baker", "dragon", "gardener"].map((name) => resolveFromRoot(`examples/mods/${name}.ts`));
  const registry = await loadMods({ mod });
  const seats = createSeatPlans({ hunter: 2, baker: 1, gardener: 1 });
  const options = { mode: "peaches", preset: "adventure", difficulty: "normal", seed: 1, seats };
  const game = createGame({ ...options, registry });
  const bots = new BotDrivers(1);
  const runner = createRunner(game, { bots });
  const finishReplay = recordBotGame(runner, options);
  const actionNames = new Set();
  runner.onMove(({ act }) => actionNames.add(act?.intent.action ?? act?.intent.type));
  const getModFields = (view) => [view.you.actions, view.you.counters, view.you.questions];
  while (!game.ending) {
    runner.playRound();
    if (game.round % 50 > 0) continue;
    const saved = JSON.parse(JSON.stringify(game.save()));
    expect(JSON.parse(JSON.stringify(PeachesGame.restore(saved, registry).save()))).toEqual(saved);
  }
  expect([...actionNames]).toEqual(expect.arrayContaining(["plant", "bake", "sing", "accept"]));

  const replay = await decodeReplay(await finishReplay(game.ending));
  expect(findMismatch(replay, registry)).toBeUndefined();
  expect(replay.header.catalogue.locations.find(({ id }) => id === "dragon").picture).toContain("<path");
  const playback = new Playback(replay);
  for (const { id } of seats)
    expect(getModFields(playback.getSnapshotAt(playback.length, id).viewSnapshot.view)).toEqual(
      getModFields(game.getView(id)),
    );
});
