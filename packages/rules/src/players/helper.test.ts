import { describe, expect, it } from "vitest";
import {
  createMap,
  createStockpile,
  finder,
  helperSeat,
  HOME,
  hunter,
  TestGame,
  type TestGameOptions,
} from "../testing/test-game";
import { FIRST_AID, RESCUE_POINTS } from "../engine/helper-seat";

const POISON = [{ ripeness: 9, bad: true }];

/** Ann is weak, two steps from Home. Hal holds a Helper seat. */
const createGame = (options: Partial<TestGameOptions> = {}) =>
  new TestGame({
    places: [createStockpile(12)],
    players: [hunter({ health: 9, at: [0, 2] }), helperSeat(), finder({ health: 9, at: [2, 2] })],
    ...options,
  });
const createGameWithCall = (options?: Partial<TestGameOptions>) => createGame(options).play("ann", "call");

describe("E1: a Helper", () => {
  it("exists only once Home creates it, with 100 health", () => {
    expect(createGame().closeRounds(5).playerIds).toEqual(["ann", "fay"]);
    expect(createGameWithCall().getSelf("hal")).toMatchObject({
      id: "helper-1",
      status: "active",
      at: HOME,
      health: 100,
      peaches: 5,
    });
  });

  it("always knows where its caller is", () => {
    const fixture = createGameWithCall({ map: createMap("H......") }).play("ann", "right, right, right");
    expect(fixture.getSelf("hal").notes.mission?.caller).toBe("ann");
    expect(fixture.getView("hal").players.find(({ id }) => id === "ann")?.at).toEqual([0, 5]);
  });

  it.each(["take", "drop", "call"])("cannot %s", (command) => {
    const fixture = createGameWithCall({ places: [createStockpile(5), { at: [0, 1], peaches: 5 }] }).play(
      "hal",
      "right",
    );
    expect(fixture.act("hal", command)).toBe("wrongRole");
  });
});

describe("E2: the mission", () => {
  it.each(["hal", "ann"])("hands everything over when %s steps into the meeting", (seat) => {
    const fixture = createGameWithCall()
      .play("hal", "right")
      .play(seat, seat === "hal" ? "right" : "left");
    expect([fixture.getSelf("ann").peaches, fixture.getSelf("hal").peaches]).toEqual([5, 0]);
  });

  it("gives nothing to anybody else", () => {
    expect(createGameWithCall().play("hal", "down, down, right, right").getSelf("hal").peaches).toBe(5);
  });

  it("ends at Home, and only once it is done", () => {
    const fixture = createGameWithCall().play("hal", "right, left, right, right, left");
    expect(fixture.getStatus("helper-1")).toBe("active");
    expect(fixture.play("hal", "left").getStatus("helper-1")).toBe("retired");
    expect(fixture.getView("ann").players.map(({ id }) => id)).toEqual(["ann", "fay"]);
  });

  it("ends at once with a delivery at Home", () => {
    expect(createGameWithCall().play("ann", "left, left").getStatus("helper-1")).toBe("retired");
  });

  it("ends when a pit carries the Helper Home, with the usual damage", () => {
    const fixture = createGameWithCall({ map: createMap("HP.") }).play("hal", "right, right, left");
    expect([fixture.getStatus("helper-1"), fixture.game.world.getPlayer("helper-1").health]).toEqual([
      "retired",
      25,
    ]);
  });

  it("returns the basket without a deposit if the call closes first", () => {
    const fixture = createGameWithCall({
      players: [hunter({ health: 9, at: [0, 2], peaches: POISON }), helperSeat(), finder()],
    });
    fixture.play("hal", "right").play("ann", "eat").play("hal", "left");
    expect(fixture.getStatus("helper-1")).toBe("retired");
    expect([fixture.stockpile, fixture.getView("fay").home.deposits]).toEqual([12, {}]);
  });
});

describe("E3: bears", () => {
  const map = ["H..", "B..", "..."];

  it("are never paid", () => {
    expect(createGameWithCall({ map }).play("hal", "down").getSelf("hal")).toMatchObject({
      health: 75,
      peaches: 5,
    });
  });

  it("can put a Helper out permanently, and its call is answered again", () => {
    const fixture = createGameWithCall({ map, rules: { reviveAfter: 1 } }).play(
      "hal",
      "down, up, down, up, down, up, down",
    );
    expect([fixture.closeRounds(3).getStatus("helper-1"), fixture.getPeachesAt([1, 0]).length]).toEqual([
      "out",
      5,
    ]);
    expect(fixture.getSelf("hal")).toMatchObject({ id: "helper-2", at: HOME, health: 100, peaches: 5 });
  });
});

describe("E4: Helper seats", () => {
  it("wait on standby at Home, before each Helper and after it", () => {
    const fixture = createGame();
    expect(fixture.getSelf("hal")).toMatchObject({ status: "standby", at: HOME });
    fixture.play("ann", "call").play("hal", "right, right, left, left");
    expect(fixture.getSelf("hal").status).toBe("standby");
    expect(fixture.play("fay", "call").getSelf("hal").id).toBe("helper-2");
  });

  it("are used in order, and further Helpers get temporary seats", () => {
    const weak = { health: 9, at: [0, 1] } as const;
    const fixture = createGame({
      players: [
        helperSeat(),
        helperSeat({ id: "hob" }),
        hunter(weak),
        hunter({ id: "bob", ...weak }),
        finder(weak),
      ],
    });
    for (const caller of ["fay", "bob", "ann"]) fixture.play(caller, "call");
    expect([1, 2, 3].map((number) => fixture.game.findSeat(`helper-${number}`)?.id)).toEqual([
      "hal",
      "hob",
      "helper-3",
    ]);
    expect(fixture.play("helper-3", "right, left").act("helper-3", "wait")).toBe("noSuchSeat");
    expect(fixture.game.getStandings().map(({ id }) => id)).toEqual(["hal", "hob", "ann", "bob", "fay"]);
  });

  it("keep their map, but reset the entry counts for each Helper", () => {
    const fixture = createGameWithCall({ map: createMap("H..G") }).play(
      "hal",
      "right, right, right, left, left, left",
    );
    expect(fixture.play("fay", "call").getView("hal").tileAt([0, 3])?.notes.entries).toBe(0);
  });

  it("scan round Home as soon as their Helper is gone", () => {
    const fixture = createGameWithCall({
      map: createMap("H....B"),
      places: [createStockpile(1)],
      players: [hunter({ health: 9, at: [1, 0], peaches: 3 }), helperSeat()],
    });
    fixture.play("hal", "eat, right, right, right, right").play("ann", "drop");
    fixture.play("hal", "right, left, right, left, right, left, right, left, right");
    expect([fixture.getSelf("hal").status, fixture.getView("hal").tileAt([1, 0])?.peaches]).toEqual([
      "standby",
      3,
    ]);
  });
});

describe("droppyRewards: first aid", () => {
  const createGameAfterRescue = (points: number, rules: TestGameOptions["rules"]) =>
    createGame({ rules }).addSideGamePoints("hal", points).play("ann", "call").play("hal", "right, right");

  it.each([
    [2, 2 * FIRST_AID.perPoint],
    [999, FIRST_AID.max],
    [-4, 0],
  ])("%i points on standby heal the caller by %i", (points, healed) => {
    const fixture = createGameAfterRescue(points, { droppyRewards: true });
    expect([fixture.getSelf("ann").health, fixture.getSelf("hal").notes.firstAid]).toEqual([9 + healed, 0]);
  });

  it("stops at maxHealth", () => {
    expect(createGameAfterRescue(999, { droppyRewards: true, maxHealth: 11 }).getSelf("ann").health).toBe(11);
  });

  it("comes before the basket, so that a Finder can carry it", () => {
    const fixture = createGame({
      rules: { droppyRewards: true },
      players: [finder({ health: 9, peaches: 10, at: [0, 1] }), helperSeat()],
    });
    fixture.addSideGamePoints("hal", 999).play("fay", "call");
    fixture.game.world.getPlayer("fay").health = 29;
    expect(fixture.play("hal", "right").getSelf("fay").peaches).toBe(15);
  });

  it("is off in Classic", () => {
    expect(createGameAfterRescue(5, {}).getSelf("ann").health).toBe(9);
  });

  it("stays with the seat if it is not delivered", () => {
    const fixture = createGame({ rules: { droppyRewards: true, callPatience: 1 } }).addSideGamePoints(
      "hal",
      1,
    );
    fixture.play("ann", "call").closeRounds(1);
    expect(fixture.getSelf("hal")).toMatchObject({ id: "helper-2", notes: { firstAid: FIRST_AID.perPoint } });
  });
});

describe("scores: a Helper seat", () => {
  const getScoreAfterDelay = (delay: number) =>
    createGameWithCall().closeRounds(delay).play("hal", "right, right").getSelf("hal").score;

  it("earns more for a faster rescue", () => {
    expect(getScoreAfterDelay(0)).toBeGreaterThan(getScoreAfterDelay(10));
    expect(getScoreAfterDelay(1000)).toBe(RESCUE_POINTS.base);
  });

  it("earns nothing for a rescue at Home", () => {
    expect(createGameWithCall().play("ann", "left, left").getSelf("hal").score).toBe(0);
  });

  it.each([
    [3, 3],
    [-3, 0],
  ])("keeps %i Droppy points as %i", (points, score) => {
    expect(createGame().addSideGamePoints("hal", points).play("ann", "call").getSelf("hal").score).toBe(
      score,
    );
  });
});
