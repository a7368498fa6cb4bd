import type { Replaceable } from "../replaceable";

export const DROPPY = `import { Droppy } from "peaches-adventure";

// this.board is a list of rows from the top. Each cell is an item, such as "eggs food", or null.
// The player stands under the column this.playerCol, and has this.playerPoints and this.turnsLeft.
export class MyDroppy extends Droppy {
  // D2. An item is a one-word description, a space and a type: "eggs food", "diamond prize", "glue penalty".
  // The type is read in any letter case. Any other type is never a penalty.
  // D3. Food adds 10 turns, a prize adds 1 point, and a penalty takes 1 (points may go below 0).
  // Announce each catch with console.log, in exactly these words: Player caught eggs
  override handleCaughtItem(item: string): void {
    // TODO
  }

  // D4. Every item drops one row, and the top row becomes empty. The bottom row leaves the board.
  // Its item in the player's column, if any, is caught: pass it to this.handleCaughtItem.
  override shiftAndCatch(): void {
    // TODO
  }
}
`;

export const HOME = `import { Helper, Location, type Peach, type Player, RGB } from "peaches-adventure";

// The stockpile is Home's own peaches: see this.numberOfPeaches(), this.getPeach() and this.peachesAtLocation.
export class Home extends Location {
  // The tally: how many peaches each player has brought, by player.id.
  deposits: Record<string, number> = {};

  // H2. Home keeps a tally of the peaches that each player brings.
  // This runs once count peaches that the player held have joined the stockpile.
  override recordDeposit(player: Player, count: number): void {
    // TODO
  }

  // H3. Home answers a call by creating a Helper, and giving it the caller and a basket from the stockpile
  // (up to basketSize peaches, the best first if you like). With world = player.getWorld(), that is
  // world.addPlayer(new Helper(world, "Helper", this, basket, 100, RGB.GREEN, player)), where basket is a Peach[].
  override callForHelp(player: Player, location: Location, basketSize = 5): void {
    // TODO
  }
}
`;

export const GROVE = `import { Location, type Player } from "peaches-adventure";

// G1 and G3. A grove has a finite number of peaches, which players take for themselves.
export class PeachGrove extends Location {
  // G2. Some groves have bees: this.traits.bees is true in those.
  // On a player's n-th entry to this grove, n bees each sting with probability ½, for 5 health a sting.
  // See Math.random(), player.getHealth() and player.setHealth(health).
  override enter(player: Player): void {
    super.enter(player);
    // TODO
  }
}
`;

export const PIT = `import { Location, type Player } from "peaches-adventure";

export class PeachPit extends Location {
  // P1. A fall costs half the player's health, rounded down: see player.getHealth() and player.setHealth(health).
  // P2. Each pit remembers who fell in. After a first fall the player stands in it. On any later fall the player
  // is carried Home: player.moveTo(player.getWorld().getHome()).
  // P3. A later fall costs half the health too, once.
  override enter(player: Player): void {
    super.enter(player);
    // TODO
  }
}
`;

export const DEN = `import { Location, type Player } from "peaches-adventure";

export class BearsDen extends Location {
  // B1. A player with at least 2 peaches gives exactly 2, and is left alone.
  // player.payBear(2) asks for them, and returns whether the player paid.
  // B2. Anyone else loses 25 health, and keeps their peaches: see player.getHealth() and player.setHealth(health).
  // B3. This den's bear remembers who paid, and never charges or attacks them again.
  override enter(player: Player): void {
    super.enter(player);
    // TODO
  }
}
`;

const WALKING = `// play() runs once a round unless a person drives, and may take one step: this.move(Directions.UP).
// this.location is where it stands, and getPosition() has the row, getX(), and the column, getY().
// this.world has getHome(), getLocations() and getWorld(), the grid.`;

const CALLING = `// C1. With less than 10 health it calls for help: this.getHelp().`;

export const HUNTER = `import { Directions, PeachGrove, Player } from "peaches-adventure";

${WALKING}
export class PeachHunter extends Player {
  // U1. It carries up to 100 peaches or, with less than 50 health, 25. Any more fall where it stands.
  override get capacity(): number {
    // TODO
    return Infinity;
  }

  // U2. It searches for groves (location instanceof PeachGrove), and takes their peaches:
  // this.addPeach(this.location.getPeach()) takes one, if this.location.numberOfPeaches() is above 0.
  // It remembers the groves that it finds, and returns to them until they are empty.
  // At 50 peaches, or when it is full, it heads Home and deposits them: this.location.addPeach(this.getPeach()).
  ${CALLING}
  override play(): void {
    // TODO
  }
}
`;

export const FINDER = `import { Directions, type Location, PeachHunter, PeachPit, Player } from "peaches-adventure";

${WALKING}
export class PitFinder extends Player {
  // N3. With less than 30 health it carries up to 10 peaches, and otherwise any number.
  override get capacity(): number {
    // TODO
    return Infinity;
  }

  // N1. It finds a pit (location instanceof PeachPit) by falling in, and remembers it.
  // This runs whenever it enters a location, whoever drives.
  override arrive(location: Location): void {
    super.arrive(location);
    // TODO
  }

  // N1. It searches for pits, and goes Home after each that is new to it.
  // There it reports them: this.location.hearReport(pits), where pits is a Location[].
  ${CALLING}
  override play(): void {
    // TODO
  }

  // N2. It sells a Hunter (other instanceof PeachHunter), for 5 peaches, the nearest pit that it knows and the
  // Hunter does not: see other.knows(pit). this.sell(other, pit, 5) makes the sale, and returns whether it happened.
  override interact(other: Player): void {
    // TODO
  }
}
`;

export const SMARTY = `import {
  BearsDen,
  Directions,
  PeachGrove,
  PeachHunter,
  PeachPit,
  PeachThief,
  PitFinder,
  Player,
} from "peaches-adventure";

${WALKING}
export class SmartyPants extends Player {
  // S1. It knows where every grove, pit and den is (location instanceof PeachGrove), and wanders about.
  override play(): void {
    // TODO
  }

  // S2. It sells a Hunter (other instanceof PeachHunter) a grove for 7 peaches, and a Finder a pit or a den for 6:
  // the nearest, preferring one that the buyer does not know (see other.knows(location)).
  // this.sell(other, location, price) makes the sale, and returns whether it happened.
  // S3. It never sells one buyer the same location twice until that buyer has bought every location of those kinds.
  // S4. On meeting a Thief it takes all the Thief's peaches: this.addPeach(other.getPeach()) takes one.
  override interact(other: Player): void {
    // TODO
  }
}
`;

export const HELPER = `import { Directions, type Location, type Peach, Player, type RGB, type World } from "peaches-adventure";

${WALKING}
export class Helper extends Player {
  private caller: Player;

  // Home creates it with a basket, which is this.peaches, and the player who called.
  constructor(
    world: World,
    name: string,
    location: Location,
    peaches: Peach[],
    health: number,
    colour: RGB,
    caller: Player,
  ) {
    super(world, name, location, peaches, health, colour);
    this.caller = caller;
  }

  // E1. It walks to its caller, who may move: see this.caller.getLocation().
  // If they stand together already, it calls this.interact(this.caller).
  // E2. Once it has delivered the basket it walks Home, and its work is done.
  override play(): void {
    // TODO
  }

  // E2. On meeting its caller, and nobody else, it hands over every peach that it carries:
  // other.addPeach(this.getPeach()) gives one. This runs at every meeting, whoever drives.
  override interact(other: Player): void {
    // TODO
  }

  // E3. It never pays a bear. A den calls this, which returns whether the toll was paid.
  override payBear(toll: number): boolean {
    // TODO
    return super.payBear(toll);
  }
}
`;

export const THIEF = `import { Directions, PeachHunter, PitFinder, Player } from "peaches-adventure";

${WALKING}
export class PeachThief extends Player {
  // T1. It wanders, and takes the peaches that it finds along the way:
  // this.addPeach(this.location.getPeach()) takes one, if this.location.numberOfPeaches() is above 0.
  override play(): void {
    // TODO
  }

  // T2. On meeting a Hunter or a Finder (other instanceof PeachHunter) it steals one peach with probability ¾,
  // again and again, until it fails or the victim has none. See Math.random() and other.getPeach().
  // T3. It eats the first peach of each theft at once, good or bad: this.eat(peach).
  // If that puts it out (this.isActive is false), the theft ends.
  override interact(other: Player): void {
    // TODO
  }
}
`;

export { REPLACEABLE, type Replaceable } from "../replaceable";

/** TypeScript that loads as it is: the rules are in its comments, and its methods are left to write. */
export const SKELETONS: Readonly<Record<Replaceable, string>> = {
  home: HOME,
  grove: GROVE,
  pit: PIT,
  den: DEN,
  hunter: HUNTER,
  finder: FINDER,
  smarty: SMARTY,
  helper: HELPER,
  thief: THIEF,
  droppy: DROPPY,
};
