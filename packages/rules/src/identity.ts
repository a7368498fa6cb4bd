export type PlayerId = string;
/** A seat has its player's id, except for a Helper seat, which drives one Helper after another. */
export type SeatId = string;
/** `#rrggbb` */
export type Colour = string;

export interface Identity {
  /** The player's unique id. */
  readonly id: PlayerId;
  /** The name that people see. */
  readonly name: string;
  /** The player's colour, as `#rrggbb`. */
  readonly colour: Colour;
}

/**
 * The description of a kind of location or a role, from which a client can draw one that it does not know.
 */
export interface Description {
  /** A unique id of 2 to 24 lowercase letters, digits and dashes. */
  readonly id: string;
  /** The name that people see, of up to 24 characters. */
  readonly name: string;
  /** One character, for a client that has no picture of it. */
  readonly glyph: string;
  /** A colour in the form `#rrggbb`. */
  readonly colour: Colour;
  /** One line of explanation for players, of up to 200 characters. */
  readonly help: string;
  /** For a mod: SVG shapes on a square of 100 by 100. In a role's, `currentColor` is the player's colour. */
  readonly picture?: string;
}

/** Describes a new location. Declare it as the class's `static readonly kind`. */
export interface LocationKind extends Description {
  /** Its letter in a scenario's map. */
  readonly letter: string;
  /** A hidden location looks like empty ground until a player enters it or is told. */
  readonly hidden: boolean;
  /** For a mod: how many a generated world has in each 100 cells. It is 1 if not given. */
  readonly density?: number;
  /** For a mod: how many peaches each one starts with in a generated world. */
  readonly peaches?: number;
  /** For a mod: the health that stepping in costs. With it, bots keep out before anybody has been hurt. */
  readonly harm?: number;
}

export type Side = "team" | "rival";

/** Describes a new role. Declare it as the class's `static readonly role`. */
export interface Role extends Description {
  /** Whether the role plays for the team or for its own goal. */
  readonly side: Side;
  /** The maximum number of seats of this role in one game, if there is a limit. */
  readonly maxSeats?: number;
  /** @internal The built-in role that a mod's role extends, whose controls a client gives it. */
  readonly like?: string;
  /** @internal True if the class's own `play()`, and not a bot, drives a seat that has no person. */
  readonly hasOwnLogic?: boolean;
}
