import { createSeatPlans, Location, PeachesGame, Player, PRESETS } from "@peaches/rules";
import { createModRegistry } from "../mods";

const APPEARANCE = { glyph: "★", colour: "#3f9fe0", help: "For a test." };
export const KIND = { ...APPEARANCE, id: "well", name: "Well", letter: "W", hidden: false };
export const ROLE = { ...APPEARANCE, id: "bard", name: "Bard", side: "team" };

export class Well extends Location {
  static kind = KIND;
}

export class Bard extends Player {
  static role = ROLE;
}

/** Each list of exports is one mod: a.ts, b.ts and so on. */
export function loadMods(...files: unknown[][]) {
  const errors: string[] = [];
  const mods = files.map((exports, index) => {
    const name = `${"abc"[index]}.ts`;
    return { name, exports, describeThrow: (thrown) => `${name}: ${thrown}` };
  });
  return { errors, registry: createModRegistry(mods, (message) => errors.push(message)) };
}

/** Creates a game with one player at Home, and `Class` in the next cell if it is a location. */
export function createModGame(
  Class,
  role = Class.role?.id ?? "hunter",
  topRow = `H${Class.kind?.letter ?? "."}.`,
) {
  const { registry, errors } = loadMods([Class]);
  const map = [topRow, "...", "..."];
  const players = createSeatPlans({ [role]: 1 });
  const game = PeachesGame.create({ seed: 1, settings: PRESETS.classic, map, places: [], players }, registry);
  const seat = players[0].id;
  const walk = (...directions) => {
    for (const direction of directions) {
      game.act(seat, { type: "move", direction });
      game.closeRound();
    }
  };
  const saveAndRestore = () => PeachesGame.restore(JSON.parse(JSON.stringify(game.save())), registry);
  return { game, registry, errors, seat, player: game.world.getPlayer(seat), walk, saveAndRestore };
}
