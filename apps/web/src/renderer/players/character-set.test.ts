import { describe, expect, it } from "vitest";
import { getCellCentre } from "../geometry";
import { createOpeningScene } from "../testing/opening-scene";
import { CharacterSet } from "./character-set";

const SETTLE_MS = 60_000;

function createCharacterSet(scene: ReturnType<typeof createOpeningScene>) {
  const characterSet = new CharacterSet(false);
  characterSet.update(scene);
  characterSet.advance(SETTLE_MS, scene.roundMs);
  return characterSet;
}

describe("CharacterSet", () => {
  it("offsets players who share a cell", () => {
    const { characters } = createCharacterSet(createOpeningScene("hunter-1"));
    expect(new Set(characters.map(({ at }) => at.x)).size).toBe(4);
  });

  it("moves the local player to `predictedPosition`", () => {
    const scene = createOpeningScene("hunter-1");
    const [row, col] = scene.view.home.at;
    const characterSet = createCharacterSet(scene);
    characterSet.update({ ...scene, predictedPosition: [row, col + 1] });
    characterSet.advance(SETTLE_MS, scene.roundMs);
    expect(characterSet.ownCharacter?.at).toEqual(getCellCentre([row, col + 1]));
  });

  it("places a seat on standby at Home, with no health bar", () => {
    const scene = createOpeningScene("helper-seat-1");
    expect(createCharacterSet(scene).ownCharacter?.player).toMatchObject({
      role: "helper",
      at: scene.view.home.at,
      health: undefined,
    });
  });

  it("infers another player's dash from two steps in one round, but not in two rounds", () => {
    const scene = createOpeningScene("hunter-1");
    const { settings, home } = scene.view;
    const createHelperScene = (col, round) => ({
      ...scene,
      view: {
        round,
        settings,
        home,
        players: [{ id: "helper-1", role: "helper", colour: "#112233", at: [0, col] }],
      },
    });
    const isDashingInRound = (round) => {
      const characterSet = createCharacterSet(createHelperScene(0, 1));
      characterSet.update(createHelperScene(2, round));
      return characterSet.find("helper-1")?.isDashing;
    };
    expect([isDashingInRound(2), isDashingInRound(3)]).toEqual([true, false]);
  });

  it("fades out and removes a player who leaves the view", () => {
    const characterSet = createCharacterSet(createOpeningScene("hunter-1"));
    characterSet.update(createOpeningScene("thief-1"));
    characterSet.advance(16, 250);
    expect(characterSet.find("hunter-2")?.opacity).toBeLessThan(1);
    characterSet.advance(SETTLE_MS, 250);
    expect(characterSet.find("hunter-2")).toBeUndefined();
  });
});
