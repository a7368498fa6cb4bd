import { describe, expect, it } from "vitest";
import { WICKER } from "../../art/palette";
import { getHomeAppearance, HomeLevel, MAX_CRATES } from "./home";

function getAppearance(stockpile: number, deposits = {}, pit?: number[]) {
  return getHomeAppearance({
    rows: 9,
    cols: 9,
    settings: { target: 99 },
    home: { at: [4, 4], stockpile, deposits },
    players: ["red", "blue"].map((id) => ({ id, colour: id })),
    tileAt: (at) => (String(at) === String(pit) ? { kind: "pit" } : undefined),
  });
}

describe("getHomeAppearance", () => {
  it("raises the level from shed to watchtower as the stockpile grows", () => {
    expect(getAppearance(0)).toMatchObject({ level: HomeLevel.Shed, crateColours: [] });
    expect(getAppearance(150).level).toBe(HomeLevel.Watchtower);
    expect(getAppearance(150).crateColours).toHaveLength(MAX_CRATES);
  });

  it("colours the crates in proportion to deposits", () => {
    expect(getAppearance(40, { red: 30, blue: 10 }).crateColours).toEqual(["red", "red", "red", "blue"]);
  });

  it("uses the default crate colour when no deposits are known", () => {
    expect(getAppearance(10).crateColours).toEqual([WICKER]);
  });

  it("is cramped when a pit lies under the buildings", () => {
    expect(getAppearance(0, {}, [3, 4]).isCramped).toBe(true);
    expect(getAppearance(0, {}, [5, 4]).isCramped).toBe(false);
  });
});
