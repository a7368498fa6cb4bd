import type { RoomSnapshot } from "@peaches/protocol";
import { Recorder } from "@peaches/replay";
import { generateWorld, PeachesGame, Random, type Settings } from "@peaches/rules";
import { describe, expect, it, vi } from "vitest";
import { requireDefined, type TestClient } from "../testing/test-client";
import { createRandomIntents, fetchReplay, loadPlayback } from "../testing/replays";
import { useServer } from "../testing/test-server";
import { flattenSnapshot } from "../testing/expected-state";
import { createMeadow } from "../testing/worlds";

const server = useServer();

/** Generates worlds that are always lost at their round limit. */
function makeGamesUnwinnable(rules: Partial<Settings> = {}): void {
  server.createGame = (options) => {
    const plan = generateWorld(options);
    const settings = { ...plan.settings, target: 100_000, endWhenHopeless: false, ...rules };
    const players = plan.players.map((player) =>
      player.role === "finder" ? { ...player, health: 12 } : player,
    );
    return PeachesGame.create({ ...plan, settings, players });
  };
}

/** Omits the fields that belong to the room rather than the game. */
function getGameState(snapshot: RoomSnapshot): unknown {
  const { choices, results } = snapshot;
  const { mode, preset, difficulty, pace, roundMs, seed } = choices;
  return {
    ...(flattenSnapshot({ ...snapshot, mods: undefined, people: [] }) as object),
    hold: undefined,
    host: undefined,
    restrictsSpectators: undefined,
    choices: { mode, preset, difficulty, pace, roundMs, seed },
    results: results && { ...results, replay: undefined },
  };
}

/** In a room, a seated person is not shown the bots' thoughts. */
function omitThoughts(snapshot: RoomSnapshot): unknown {
  return getGameState({
    ...snapshot,
    viewSnapshot: { ...snapshot.viewSnapshot, thoughts: {}, turnOrder: { seats: [], moved: 0 } },
  });
}

describe("a replay shows what the room showed", () => {
  it.each([
    ["Peaches", { lineUp: { hunter: 2, finder: 3, helper: 1, smarty: 1, thief: 1 } }],
    ["Droppy", { mode: "droppy", lineUp: { catcher: 2 } }],
  ] as const)("to spectators of %s, at every turn", async (name, options) => {
    if (name === "Peaches") makeGamesUnwinnable({ roundLimit: 70, reviveAfter: 15 });
    const host = await server.create({ ...options, seed: "orchard" });
    const watchers = new Map<TestClient, string | undefined>([[host, undefined]]);
    for (const { id } of host.state.seats) {
      const watcher = await server.join(host, id);
      await watcher.send("watch", { seat: id });
      watchers.set(watcher, id);
    }
    await host.send("start");
    await host.send("pause", { paused: true });

    const clients = [...watchers.keys()];
    const shown: { seat: string | undefined; snapshot: RoomSnapshot }[] = [];
    const random = Random.fromSeed(1);
    for (;;) {
      const client = random.pick(clients);
      await client.waitForSync();
      shown.push({ seat: watchers.get(client), snapshot: client.state });
      if (host.room.state.phase === "ended") break;
      await host.send("step", { by: "turn" });
    }

    await server.waitForSync();
    const playback = await loadPlayback(server, host);
    expect(playback.length).toBe(shown.length - 1);
    // In reverse, because no position may depend on the previously shown one.
    for (const [position, { seat, snapshot }] of [...shown.entries()].reverse()) {
      expect(getGameState(playback.getSnapshotAt(position, seat)), `${seat} at ${position}`).toEqual(
        getGameState(snapshot),
      );
    }
    for (const [client, seat] of watchers) {
      expect(client.events).not.toEqual([]);
      expect(playback.getEventsBetween(0, playback.length, seat)).toEqual(client.events);
    }
  });

  it("to a person who plays, is renamed, leaves the seat to a bot and takes it back", async () => {
    makeGamesUnwinnable({ roundLimit: 90 });
    const ann = await server.play("hunter", { seed: "orchard" });
    const random = Random.fromSeed(2);
    const shown: RoomSnapshot[] = [];
    // A lantern can make the game longer than `roundLimit`.
    for (let round = 1; ann.state.phase === "playing"; round++) {
      if (round === 20) await ann.send("rename", { name: "Annie 🍑" });
      if (round === 40) await ann.send("stand");
      if (round === 40) await ann.send("watch", { seat: "hunter-1" });
      if (round === 60) await ann.send("sit", { seat: "hunter-1" });
      if (ann.me.seat) for (const intent of createRandomIntents(random)) await ann.trySend("act", intent);
      await server.playRounds(1);
      shown.push(ann.state);
    }

    const playback = await loadPlayback(server, ann);
    for (const snapshot of shown) {
      const replayed = playback.getSnapshotAt(playback.getRoundPosition(snapshot.round), "hunter-1");
      expect(omitThoughts(replayed), `round ${snapshot.round}`).toEqual(omitThoughts(snapshot));
      expect(replayed.viewSnapshot.thoughts["hunter-1"]).toEqual(snapshot.viewSnapshot.thoughts["hunter-1"]);
    }
    expect(new Set(shown.map(({ seats }) => seats[0]?.name))).toEqual(new Set(["Ann", "Annie 🍑", "Pippin"]));
  });
});

it("fits a full-length default game with two random players into 250 KB", async () => {
  makeGamesUnwinnable();
  const ann = await server.play("hunter", { seed: "orchard" });
  await server.joinAs(ann, "Bob", "helper");
  const controller = server.getController(ann);
  const match = requireDefined(controller.match);
  const random = Random.fromSeed(3);
  while (!match.game.ending) {
    for (const seat of controller.seating.drivers.keys()) {
      for (const intent of createRandomIntents(random))
        await match.inputs.get(seat)?.submit(intent, { isHeld: false });
    }
    await controller.pacer.step("round");
  }
  controller.reconcileState();
  await server.waitForSync();

  expect(ann.results).toMatchObject({ cause: "roundLimit", rounds: ann.view.settings.roundLimit });
  const response = await fetchReplay(server, ann.results.replay);
  expect(response.status).toBe(200);
  expect((await response.arrayBuffer()).byteLength).toBeLessThanOrEqual(250_000);
});

it("plays on to the end, with no replay, when the recorder fails", async () => {
  const ann = await server.play("hunter", { world: createMeadow(3) });
  vi.spyOn(Recorder.prototype, "record").mockImplementationOnce(() => {
    throw new Error("Out of ink");
  });
  await server.playRounds(3);

  expect(ann.results.rounds).toBe(3);
  expect(ann.results).not.toHaveProperty("replay");
  expect(server.errorLogs.splice(0)).toEqual([expect.stringContaining("Out of ink")]);
});
