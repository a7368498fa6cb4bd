import { getPerception } from "../engine/player-record";
import { type Handled, Plugin } from "../engine/plugin";
import type { Turn } from "../intent";
import { PeachPit } from "../locations/peach-pit";
import { hasBaseId } from "../model/class-identity";
import type { Player } from "../model/player";
import { PitFinder } from "../players/pit-finder";
import { type Direction, step } from "../position";
import { type Attempt, refuse } from "../refusal";

/** `wrongFlagCost`: a Finder may flag an adjacent pit, and loses that much health if the cell has none. */
export class FlagsPlugin extends Plugin {
  override performTurn(player: Player, turn: Turn): Handled | undefined {
    return turn.type === "flag" ? { refusal: this.flagPit(player, turn.direction) } : undefined;
  }

  private flagPit(player: Player, direction: Direction): Attempt {
    const { wrongFlagCost } = this.world.settings;
    if (!hasBaseId(player, PitFinder.role)) return refuse("wrongRole", "Only a Pit Finder can flag.");
    if (wrongFlagCost === null) return refuse("noFlags", "This game is played without flags.");
    const location = this.world.locationAt(step(player.at, direction));
    if (!location) return refuse("edge", "That is beyond the edge of the world.");
    if (hasBaseId(location, PeachPit.kind)) return void player.learn(location, "flagged");
    getPerception(player).markPitFree(location.cell);
    return void player.hurt(Math.min(wrongFlagCost, player.health - 1), "wrongFlag");
  }
}
