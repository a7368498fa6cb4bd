import type { LineUp } from "@peaches/rules";
import { describe, expect, it } from "vitest";
import { useServer } from "../testing/test-server";
import { createHunterOptions, createMeadow } from "../testing/worlds";

const server = useServer();

describe("sit", () => {
  it("takes the first free seat of a role, or the seat that is named", async () => {
    const ann = await server.create();
    expect(ann.me.seat).toBeUndefined();
    const bob = await server.joinAs(ann, "Bob", "finder");
    await server.send(ann, "sit", { seat: "hunter-2" });
    expect(bob.getSeat("finder-1")).toMatchObject({ driver: "human", name: "Bob" });
    expect(bob.getSeat("hunter-2")).toMatchObject({ driver: "human", name: "Ann" });
  });

  it("is idempotent when repeated, and releases the first seat when another is taken", async () => {
    const ann = await server.create();
    const held = () => ann.state.seats.filter(({ owner }) => owner).map(({ id }) => id);
    await ann.send("sit", { role: "hunter" });
    await ann.send("sit", { role: "hunter" });
    expect(held()).toEqual(["hunter-1"]);
    await ann.send("sit", { role: "thief" });
    expect(held()).toEqual(["thief-1"]);
  });

  it("gives the last seat to one of two concurrent requests, and the other person keeps their seat", async () => {
    const ann = await server.play("hunter");
    const bob = await server.joinAs(ann, "Bob", "hunter");
    const answers = await Promise.all(
      [ann, bob].map((client) => client.getRefusalCode("sit", { role: "thief" })),
    );
    await server.waitForSync();
    expect(answers.filter((code) => code === "seatTaken")).toHaveLength(1);
    expect([ann, bob].map(({ you }) => you.id.split("-")[0]).sort()).toEqual(["hunter", "thief"]);
  });

  it.each([{ role: "catcher" }, { seat: "hunter-3" }, { role: "thief", seat: "hunter-1" }])(
    "is refused for %j",
    async (wish) => {
      expect(await (await server.create()).getRefusalCode("sit", wish)).toBe("noSuchSeat");
    },
  );

  it("mid-game takes over a bot's player as it is, and standing hands it back", async () => {
    const ann = await server.create(createHunterOptions(1));
    await ann.send("start");
    await server.playRounds(5);
    const [player] = ann.view.players;
    expect(player?.peaches).toBe(30);

    await ann.send("sit", { role: "hunter" });
    await server.playRounds(3);
    expect(ann.you).toMatchObject({ at: player?.at, peaches: 30, buyAdvice: false });

    await ann.send("stand");
    await server.playRounds(1);
    expect(ann.getSeat("hunter-1")).toMatchObject({ driver: "bot", name: "Pippin" });
    expect(ann.view.players[0]?.at).not.toEqual(player?.at);
    expect(await ann.getRefusalCode("act", { type: "wait" })).toBe("notSeated");
  });

  it("gives no second turn to a seat that changes hands within a round", async () => {
    const ann = await server.play("hunter", createHunterOptions(1));
    await ann.move("right");
    await ann.send("stand");
    await server.playRounds(1);
    expect(ann.view.players[0]?.at).toEqual([0, 1]);
  });
});

describe("the host's settings", () => {
  it("keep people in their seat, else their role, else any seat", async () => {
    const ann = await server.create();
    await ann.send("sit", { seat: "hunter-2" });
    const bob = await server.joinAs(ann, "Bob", "thief");
    await server.send(ann, "configure", { lineUp: { hunter: 1, finder: 1 } });
    expect([ann.me.seat, bob.me.seat]).toEqual(["hunter-1", "finder-1"]);
    await server.send(ann, "configure", { mode: "droppy" });
    expect([ann.me.seat, bob.me.seat]).toEqual(["catcher-1", "catcher-2"]);
  });

  it("restore everyone's role, the seats and the map after a switch to Droppy and back", async () => {
    const ann = await server.create({ lineUp: { hunter: 1, finder: 3, helper: 1, thief: 1 } });
    const file = JSON.stringify({ map: ["H.G", "...", "..."] });
    await ann.send("scenario", { name: "mine.json", file });
    for (const role of ["thief", "helper", "finder", "finder", "hunter"])
      await server.joinAs(ann, role, role);
    const { seats, scenario } = ann.state;

    await ann.send("configure", { mode: "droppy" });
    expect(ann.state.scenario).toBeUndefined();
    expect(ann.state.seats.filter(({ owner }) => owner)).toHaveLength(5);
    await ann.send("configure", { mode: "peaches" });
    expect(ann.state).toMatchObject({ seats, scenario });
  });

  it("clear ready for a person whose role changes, and restore a chosen seat when it returns", async () => {
    const ann = await server.create();
    await ann.send("sit", { role: "hunter" });
    const bob = await server.joinAs(ann, "Bob", "thief");
    for (const client of [ann, bob]) await client.send("ready", { ready: true });
    const afterLineUp = async (lineUp: LineUp) => {
      await server.send(ann, "configure", { lineUp });
      return ann.state.people.map(({ seat, ready }) => [seat, ready]);
    };
    const annsPlace = ["hunter-1", true];
    expect(await afterLineUp({ hunter: 1, finder: 1 })).toEqual([annsPlace, ["finder-1", false]]);
    expect(await afterLineUp({ hunter: 1 })).toEqual([annsPlace, [undefined, false]]);
    expect(await afterLineUp({ hunter: 2, thief: 1 })).toEqual([annsPlace, ["thief-1", false]]);
  });

  it("are refused during a game, and return an ended game to the lobby", async () => {
    const ann = await server.play("hunter", createHunterOptions(1, createMeadow(1)));
    expect(await ann.getRefusalCode("configure", { pace: "turns" })).toBe("alreadyPlaying");
    await server.playRounds(1);
    await ann.send("configure", { pace: "turns" });
    expect(ann.state).toMatchObject({ phase: "lobby", results: undefined, choices: { pace: "turns" } });
  });

  const lineUps: LineUp[] = [
    { thief: 1 },
    { helper: 1 },
    { smarty: 1 },
    { hunter: 16 },
    { finder: 8, thief: 8 },
  ];
  it.each(lineUps)("give a game that runs with the seats %j", async (lineUp) => {
    for (const preset of ["adventure", "classic"] as const) {
      const ann = await server.create({ lineUp, preset, difficulty: "hard", seed: "1" });
      await ann.send("start");
      await server.playRounds(2);
      expect(ann.state).toMatchObject({ phase: "playing", round: 2 });
    }
  });
});

describe("a rematch", () => {
  async function finishedGame() {
    const ann = await server.play("hunter", {
      world: createMeadow(2),
      lineUp: { hunter: 1, finder: 1, thief: 1 },
    });
    const bob = await server.joinAs(ann, "Bob", "thief");
    await ann.move("right", 1);
    await bob.send("ready", { ready: true });
    expect(await ann.getRefusalCode("start")).toBe("alreadyPlaying");
    await server.playToEnd(ann);
    return { ann, bob };
  }

  it("keeps the code and the seats, and nothing of the last game", async () => {
    const { ann, bob } = await finishedGame();
    await server.send(ann, "start");
    expect(bob.state).toMatchObject({ phase: "playing", game: 2, round: 0, results: undefined });
    expect([ann.you.id, ann.you.at, ann.state.viewSnapshot.lastSeq]).toEqual(["hunter-1", [0, 0], 0]);
    expect(bob.me).toMatchObject({ seat: "thief-1", ready: false });
    expect(bob.getReceived("history").at(-1)).toEqual([]);
    expect((await server.join(ann, "Cy")).state.game).toBe(2);
  });

  it("can rotate everyone to the next role", async () => {
    const { ann, bob } = await finishedGame();
    await server.send(ann, "start", { rotate: true });
    expect([ann.view.role, bob.view.role]).toEqual(["finder", "hunter"]);
  });
});
