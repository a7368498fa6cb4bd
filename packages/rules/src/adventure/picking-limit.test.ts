import { describe, expect, it } from "vitest";
import { createMap, hunter, smarty, TestGame, thief } from "../testing/test-game";

const GROVE = [0, 1] as const;
const HEAP = [1, 1] as const;

const createGame = (rivalPickings: number | null, ...players) =>
  new TestGame({
    rules: { rivalPickings },
    map: createMap("HG."),
    places: [
      { at: GROVE, peaches: 30 },
      { at: HEAP, peaches: 30 },
    ],
    players,
  });

describe("A15: the rivals' pickings", () => {
  it("limits a take to the remaining count, and then refuses", () => {
    const fixture = createGame(10, thief({ at: GROVE })).play("tom", "take 4");
    expect(fixture.getSelf("tom").notes.pickings).toBe(6);
    expect(fixture.play("tom", "take").getSelf("tom")).toMatchObject({ peaches: 10, notes: { pickings: 0 } });
    expect(fixture.reload().act("tom", "take 1")).toBe("noPickings");
    expect(fixture.getPeachesAt(GROVE)).toHaveLength(20);
  });

  it("is shared by two Thieves, and shown to both", () => {
    const fixture = createGame(10, thief({ at: GROVE }), thief({ id: "tim", at: GROVE }));
    expect(fixture.getSelf("tim").notes.pickings).toBe(10);
    expect(fixture.play("tom", "take 7").getSelf("tim").notes.pickings).toBe(3);
    expect(fixture.play("tim", "take").getSelf("tim").peaches).toBe(3);
  });

  it("lets SmartyPants pick none", () => {
    const fixture = createGame(10, smarty({ at: GROVE }));
    expect(fixture.getSelf("sam").notes.pickings).toBe(0);
    expect(fixture.act("sam", "take")).toBe("noPickings");
  });

  it("counts neither peaches on the ground nor the team's", () => {
    const fixture = createGame(10, hunter({ at: GROVE }), thief({ at: HEAP }), smarty({ at: HEAP }));
    fixture.play("ann", "take").play("tom", "take 20").play("sam", "take");
    expect(["ann", "tom", "sam"].map((seat) => fixture.getSelf(seat).peaches)).toEqual([30, 20, 10]);
    expect(fixture.getSelf("tom").notes.pickings).toBe(10);
    expect(fixture.getSelf("ann").notes.pickings).toBeUndefined();
  });

  it("sets no limit when it is off", () => {
    expect(
      createGame(null, smarty({ at: GROVE }))
        .play("sam", "take")
        .getSelf("sam").peaches,
    ).toBe(30);
  });
});
