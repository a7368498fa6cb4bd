// The descriptions of the built-in locations and roles.
import type { LocationKind, Role } from "../identity";

export const BEAR_TOLL = 2;
export const MAUL_DAMAGE = 25;

export const EMPTY_KIND: LocationKind = {
  id: "empty",
  name: "Meadow",
  letter: ".",
  glyph: "·",
  colour: "#a9d489",
  help: "Open ground. Peaches dropped here stay until somebody takes them.",
  hidden: false,
};

/** By class name. A user's class of that name replaces the built-in. */
export const KINDS = {
  Home: {
    id: "home",
    name: "Home",
    letter: "H",
    glyph: "⌂",
    colour: "#ff9e6d",
    help: "Peaches put down here join the stockpile. Home answers a call for help by sending a Helper.",
    hidden: false,
  },
  PeachGrove: {
    id: "grove",
    name: "Grove",
    letter: "G",
    glyph: "♣",
    colour: "#4f8f45",
    help: "Peaches grow here, and never grow back. Its bees get angrier each time you return.",
    hidden: false,
  },
  PeachPit: {
    id: "pit",
    name: "Pit",
    letter: "P",
    glyph: "●",
    colour: "#6b4a33",
    help: "A hidden hole that costs half your health. Fall into the same one again and you are carried Home.",
    hidden: true,
  },
  BearsDen: {
    id: "den",
    name: "Bear's den",
    letter: "B",
    glyph: "▲",
    colour: "#a5673f",
    help: `A hidden bear. Pay it ${BEAR_TOLL} peaches and it is your friend for good, or lose ${MAUL_DAMAGE} health.`,
    hidden: true,
  },
} satisfies Record<string, LocationKind>;

/** By class name, as `KINDS`. */
export const ROLES = {
  PeachHunter: {
    id: "hunter",
    name: "Hunter",
    side: "team",
    glyph: "H",
    colour: "#e8604c",
    help: "Find groves, pick their peaches and carry them Home.",
  },
  PitFinder: {
    id: "finder",
    name: "Pit Finder",
    side: "team",
    glyph: "F",
    colour: "#f2b134",
    help: "Work out where the hidden pits lie, and bring the team a safe way through.",
  },
  Helper: {
    id: "helper",
    name: "Helper",
    side: "team",
    glyph: "+",
    colour: "#3aa6a0",
    help: "Race to the rescue when a team-mate calls, and play Droppy at Home between calls.",
  },
  SmartyPants: {
    id: "smarty",
    name: "SmartyPants",
    side: "rival",
    glyph: "S",
    colour: "#8a6fd1",
    help: "You know the whole map. Sell its secrets to Hunters and Pit Finders, and empty the Thief's pockets.",
    maxSeats: 1,
  },
  PeachThief: {
    id: "thief",
    name: "Thief",
    side: "rival",
    glyph: "T",
    colour: "#5d5a72",
    help: "Bump into Hunters and Pit Finders to steal their peaches, and keep away from SmartyPants.",
  },
} satisfies Record<string, Role>;

/** For a plain `Player`, which exists only outside a game. */
export const PLAIN_ROLE: Role = {
  id: "player",
  name: "Player",
  side: "team",
  glyph: "P",
  colour: "#888888",
  help: "",
};

const BUILT_IN_IDS = new Set([...Object.values(KINDS), ...Object.values(ROLES)].map(({ id }) => id));

/** Whether the id is that of a built-in which a class can replace. */
export function isBuiltInId(id: string): boolean {
  return BUILT_IN_IDS.has(id);
}
