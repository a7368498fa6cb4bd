import { createHash } from "node:crypto";
import { inspect } from "node:util";
import { createGame, createSeatPlans, DIRECTIONS, type Position, Random, type View } from "@peaches/rules";
import { describe, expect, it } from "vitest";
import { requireDefined, type TestClient } from "../testing/test-client";
import { useServer } from "../testing/test-server";
import { createHunterOptions, createMeadow } from "../testing/worlds";

const server = useServer();

function getMatch(client: TestClient) {
  return requireDefined(server.getController(client).match);
}

function getPeachesGame(client: TestClient) {
  const { game } = getMatch(client);
  return requireDefined(game.mode === "peaches" ? game : undefined);
}

/** Whether a frame contained this key of `tiles`. A short string is encoded as its length, then its bytes. */
function wasSentTile(client: TestClient, at: Position): boolean {
  const key = at.join();
  return client.frames.some((frame) => frame.includes(Buffer.from([0xa0 | key.length, ...Buffer.from(key)])));
}

describe("a token", () => {
  it("appears in no frame, even hashed, and the room stores only its hash", async () => {
    const ann = await server.play("hunter", createHunterOptions(2, createMeadow(2)));
    const bob = await server.joinAs(ann, "Bob", "hunter");
    const again = await server.rejoin(ann);
    await again.send("chat", { text: "Back" });
    await server.playToEnd(bob);

    expect(bob.wasSent("Back")).toBe(true);
    for (const { token } of [ann, bob]) {
      const hash = createHash("sha256").update(token).digest("base64");
      for (const client of [ann, bob, again])
        expect(client.wasSent(token) || client.wasSent(hash)).toBe(false);
      const inspected = inspect(server.getController(bob), { depth: 6 });
      expect([inspected.includes(hash), inspected.includes(token)]).toEqual([true, false]);
    }
  });
});

describe("a seed", () => {
  it.each(["peaches", "droppy"] as const)(
    "that the server chose for %s has 128 bits, is secret until the end, and is new for a rematch",
    async (mode) => {
      const ann = await server.create({ mode, preset: "classic" });
      await ann.send("start");
      const { seed } = getMatch(ann);
      expect(seed).toMatch(/^[0-9a-f]{32}$/);
      await server.playRounds(5);
      const bob = await server.join(ann, "Bob");
      expect([ann.wasSent(seed), bob.wasSent(seed)]).toEqual([false, false]);

      await server.playToEnd(ann);
      expect([bob.results.seed, bob.wasSent(seed)]).toEqual([seed, true]);
      await ann.send("start");
      expect(getMatch(ann).seed).not.toBe(seed);
    },
  );

  it.each([0, 7, -1.5, "plum"])("given as %j generates the same world as the rules do", async (seed) => {
    const ann = await server.create({ seed: seed as string, lineUp: { hunter: 2 } });
    await ann.send("start");
    const seats = createSeatPlans({ hunter: 2 });
    const game = createGame({
      mode: "peaches",
      preset: "adventure",
      difficulty: "normal",
      worldKind: "any",
      seed,
      seats,
    });
    expect(ann.view.places()).toEqual(game.mode === "peaches" && game.getWholeView().places());
    expect(ann.state.choices.seed).toBe(String(seed));
  });
});

describe("in a game that people play", () => {
  const ROUNDS = 120;
  /** Droppy's item keys have the same form as tile keys in this many columns. */
  const DROPPY_COLUMNS = 7;

  async function playAtRandom() {
    const random = Random.fromSeed(1);
    const hunter = await server.play("hunter", { seed: "secrets" });
    const thief = await server.joinAs(hunter, "Bob", "thief");
    const spectator = await server.join(hunter, "Cy");
    for (let round = 0; round < ROUNDS; round++) {
      for (const client of [hunter, thief]) {
        await client.trySend("act", { type: "move", direction: random.pick(DIRECTIONS) });
      }
      await server.playRounds(1);
    }
    return { hunter, thief, spectator };
  }

  it("no frame contains a tile, event or bot plan that is hidden from its view", async () => {
    const { hunter, thief, spectator } = await playAtRandom();
    const game = getPeachesGame(hunter);
    const { events, thoughts } = getMatch(hunter);
    const places = game.getWholeView().places();
    const permanentPlaces = places.filter(({ at, tile }) => tile.kind !== "empty" && at[1] >= DROPPY_COLUMNS);
    const viewers: [TestClient, View][] = [
      [hunter, game.getView("hunter-1")],
      [thief, game.getView("thief-1")],
      [spectator, game.getTeamView()],
    ];

    for (const [client, view] of viewers) {
      const known = permanentPlaces.filter(({ at }) => view.tileAt(at));
      expect(permanentPlaces.filter(({ at }) => wasSentTile(client, at))).toEqual(known);
      expect(known.length).toBeLessThan(permanentPlaces.length);

      const witnessed = events
        .slice()
        .filter(({ witnesses, knownToTeam }) =>
          view.seat ? witnesses === "everyone" || witnesses.includes(view.seat) : knownToTeam,
        );
      const received = client.events.map(({ text: _text, playerSeat: _seat, ...event }) => event);
      expect(witnessed.map(({ event }) => event)).toEqual(expect.arrayContaining(received));
      expect(received.length).toBeGreaterThan(0);
      expect(witnessed.length).toBeLessThan(events.length);

      expect(client.wasSent(requireDefined(thoughts.get("smarty-1")).reason)).toBe(false);
    }
    expect(spectator.wasSent(requireDefined(thoughts.get("hunter-2")).reason)).toBe(true);
  });
});
