import { readRoom } from "@peaches/protocol";
import { createGame, DIRECTIONS, generateWorld, PeachesGame, Random } from "@peaches/rules";
import { describe, expect, it } from "vitest";
import { RECONNECT_GRACE_MS } from "../people/roster";
import { getRoomFacts } from "../room/room-facts";
import type { TestClient } from "../testing/test-client";
import { useServer } from "../testing/test-server";

const server = useServer();

const NAMES = ["Bob", "Cy", "Di"];
const GAMES_PER_ROOM = 2;
const ROUND_LIMIT = 80;

/** A short Adventure game with low health, so that Helpers are dispatched and people play Droppy. */
function createShortGame(options: Parameters<typeof createGame>[0]) {
  if (options.mode === "droppy") return createGame(options);
  const plan = generateWorld(options);
  return PeachesGame.create({
    ...plan,
    settings: { ...plan.settings, roundLimit: ROUND_LIMIT, reviveAfter: 15 },
    players: plan.players.map((player) => ({ ...player, health: 12 })),
  });
}

function createRandomIntent(random: Random, client: TestClient) {
  const direction = random.pick(DIRECTIONS);
  const target = random.pick([{ id: "nobody" }, ...(client.state.viewSnapshot.view?.players ?? [])]).id;
  const others = [
    ...["take", "drop", "eat", "call", "wait"].map((type) => ({ type })),
    { type: "flag", direction },
    { type: "interact", target },
    { type: "stance", payBears: random.chance(0.5), buyAdvice: random.chance(0.5) },
  ];
  return {
    ...(random.chance(0.7) ? { type: "move", direction } : random.pick(others)),
    seq: random.between(1, 999),
  };
}

/** A client renders every patch, not only the last of a burst, so each must leave a consistent state. */
function checkEveryPatch(client: TestClient, violations: Set<string>): void {
  client.room.onStateChange((state) => {
    const { phase, game, choices, viewSnapshot } = readRoom(state);
    const [key] = state.views.keys();
    if (!key?.startsWith(phase === "lobby" ? "lobby" : `${game}/`)) violations.add(`${key} in game ${game}`);
    if (phase !== "lobby" && choices.mode === "peaches" && !viewSnapshot.view)
      violations.add("no view of the world");
  });
}

/** Returns the client's connection after the action, which may be a new one. */
async function performRandomAction(random: Random, client: TestClient): Promise<TestClient> {
  if (!client.isOpen) return server.rejoin(client);
  const { seats, viewSnapshot, choices } = client.state;
  const seat = random.pick([
    ...seats.map(({ id }) => id),
    ...(viewSnapshot.view?.players ?? []).map((p) => p.seat),
  ]);
  const act = () => client.trySend("act", createRandomIntent(random, client));
  const watch = () => client.trySend("watch", { seat });
  const stand = () => client.trySend("stand");
  const actions = [
    ...[act, act, act, act, watch, watch, watch, stand, stand],
    () => client.trySend("sit", { seat }),
    () => client.trySend("watch"),
    () => client.trySend("cancel"),
    () => client.trySend("rename", { name: `${client.name} ${random.between(1, 99)}` }),
    () => client.trySend("configure", { spectatorsSeeAll: !choices.spectatorsSeeAll }),
    () => server.leave(client, { isIntentional: random.chance(0.5) }),
    () => server.advance(RECONNECT_GRACE_MS),
    () => client.trySend("step", { by: random.pick(["turn", "round"]) }),
    () => client.trySend("pause", { paused: false }),
  ];
  if (random.chance(0.05)) return server.rejoin(client);
  await random.pick<() => Promise<unknown>>(actions)();
  return client;
}

describe("clients that join, leave, sit, stand, watch and act at random", () => {
  it.each([
    { seed: 1, mode: "peaches" },
    { seed: 2, mode: "peaches" },
    { seed: 3, mode: "peaches" },
    { seed: 4, mode: "droppy" },
  ] as const)("match the server's state after every step of $mode (seed $seed)", async ({ seed, mode }) => {
    const random = Random.fromSeed(seed);
    server.createGame = createShortGame;
    const first = await server.create({ mode, seed: String(seed) });
    const controller = server.getController(first);
    const clients = [first];
    for (const name of NAMES) clients.push(await server.join(first, name));
    const violations = new Set<string>();
    for (const client of clients) checkEveryPatch(client, violations);

    while (controller.phase !== "ended" || getRoomFacts(controller).game < GAMES_PER_ROOM) {
      const index = random.between(0, clients.length - 1);
      const client = await performRandomAction(random, clients[index] ?? first);
      if (client !== clients[index]) checkEveryPatch(client, violations);
      clients[index] = client;
      await server.expectInSync();

      if (controller.phase === "playing") await server.clock.advance(random.pick([0, 100, 250, 500]));
      else if (client.isOpen && random.chance(0.5))
        await client.trySend("start", { rotate: random.chance(0.5) });
      await server.expectInSync();
    }
    expect([...violations]).toEqual([]);
  });
});
