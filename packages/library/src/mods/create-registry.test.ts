import {
  createDefaultLineUp,
  createSeatPlans,
  DEFAULT_LINE_UP,
  generateWorld,
  Helper,
  Home,
  Location,
  PeachHunter,
  PeachPit,
} from "@peaches/rules";
import { describe, expect, test } from "vitest";
import { Bard, KIND, loadMods, ROLE, Well } from "../testing/mods";

const createWellClass = (change) =>
  class Odd extends Location {
    static kind = { ...KIND, ...change };
  };
const createBardClass = (change) =>
  class Odd extends Bard {
    static role = { ...ROLE, ...change };
  };

describe("at start-up", () => {
  test.each([
    [{}, "It exports no location or role"],
    [PeachPit, "It exports no location or role"],
    [class Odd extends Well {}, 'Odd needs its own "static readonly kind'],
    [
      class Odd extends Home {
        static kind = KIND;
      },
      "Odd cannot have a kind of its own",
    ],
    [
      class Odd extends Helper {
        static role = ROLE;
      },
      "Odd cannot have a role of its own",
    ],
    [createWellClass({ id: "My Well" }), 'Odd.kind.id is "My Well", but'],
    [createWellClass({ letter: "WW" }), 'Odd.kind.letter is "WW", but'],
    [createWellClass({ glyph: "ab" }), 'Odd.kind.glyph is "ab", but'],
    [createWellClass({ colour: "red" }), 'Odd.kind.colour is "red", but'],
    [createWellClass({ color: "#ffffff" }), 'Odd.kind has no field "color"'],
    [createWellClass({ density: 11 }), "Odd.kind.density is 11, but"],
    [createWellClass({ letter: "g" }), 'Well clashes with the built-in Grove: both have the letter "G"'],
    [createWellClass({ id: "thief" }), 'Well clashes with the built-in Thief: both have the id "thief"'],
    [createBardClass({ id: "constructor" }), "Bard clashes with the game itself"],
    [createBardClass({ side: undefined }), "Odd.role.side is undefined, but"],
    [
      class Odd extends Bard {
        static role = ROLE;
        static bot = {};
      },
      "Odd.bot must be a class",
    ],
    [
      class Odd extends Bard {
        static role = ROLE;
        capacity() {}
      },
      "Odd.capacity must be a getter",
    ],
    [
      class Odd extends Well {
        static kind = KIND;
        async enter() {}
      },
      "Odd.enter cannot be async",
    ],
    [
      class Odd extends Well {
        static kind = KIND;
        enter = () => {};
      },
      "Odd.enter must be a method",
    ],
    [
      class Odd extends Well {
        static kind = KIND;
        seen = new WeakSet();
      },
      "Odd.seen cannot be saved",
    ],
    [
      class Odd extends Well {
        static kind = KIND;
        depth = JSON.parse("{");
      },
      "SyntaxError",
    ],
  ])("the error for an invalid mod names its file: %#", (exported, message) => {
    expect(() => loadMods([exported])).toThrow(`a.ts: ${message}`);
  });

  test("the error for two conflicting mods names both", () => {
    expect(() => loadMods([Well], [createWellClass({ id: "wall", name: "Wall", letter: "w" })])).toThrow(
      'b.ts: Wall clashes with Well in a.ts: both have the letter "W".',
    );
  });

  test("one file may export several kinds, their base and anything else", () => {
    class Base extends Location {}
    class Pond extends Base {
      static kind = { ...KIND, glyph: "👩‍🌾" };
    }
    class Porter extends PeachHunter {
      static role = ROLE;
    }
    const { registry } = loadMods([Base, Pond, Pond, Porter, 7]);
    expect(registry.locations.at(-1).id).toBe("well");
    expect(registry.roles.at(-1)).toEqual({ ...ROLE, like: "hunter" });
    expect(createDefaultLineUp(registry)).toEqual({ ...DEFAULT_LINE_UP, bard: 1 });
  });
});

describe("a generated world", () => {
  const options = {
    seed: 3,
    preset: "classic",
    difficulty: "normal",
    seats: createSeatPlans(DEFAULT_LINE_UP),
  };
  const generateModWorld = (...files) => generateWorld(options, loadMods(...files).registry);

  test("gains a mod's locations on open ground, and is otherwise the same", () => {
    const plain = generateWorld(options);
    const { map, places, players } = generateModWorld([createWellClass({ density: 4, peaches: 2 })]);
    expect(map.map((row) => row.replaceAll("W", "."))).toEqual(plain.map);
    expect(players).toEqual(plain.players);
    expect(places.slice(0, plain.places.length)).toEqual(plain.places);
    const added = places
      .slice(plain.places.length)
      .map(({ at, peaches }) => [map[at[0]][at[1]], peaches.length]);
    expect(added).toEqual(Array(9).fill(["W", 2]));
  });

  test("has none of a kind whose density is 0", () => {
    expect(generateModWorld([createWellClass({ density: 0 })])).toEqual(generateWorld(options));
  });

  test("is the same in whichever order the mods are given", () => {
    const [one, other] = [
      [createWellClass({ density: 10 })],
      [createWellClass({ id: "mud", letter: "M", density: 10 })],
    ];
    expect(generateModWorld(one, other)).toEqual(generateModWorld(other, one));
  });
});
