import type { Point } from "../geometry";
import { type PlayerId, samePosition } from "@peaches/rules";
import type { Scene } from "../scene";
import { Character } from "./character";
import { listScenePlayers } from "./scene-players";

const MAX_SPACING_CELLS = 0.6;
const MAX_ROW_CELLS = 1.9;
/** The vertical offset per cell of distance from the row's centre. */
const ROW_CURVATURE = 0.2;

/** The offset from the cell's centre of player `index` among `count`. Index 0 is the most central. */
function getCellOffset(index: number, count: number): Point {
  const spacing = Math.min(MAX_SPACING_CELLS, MAX_ROW_CELLS / count);
  const slot = count % 2 === 0 ? Math.floor(index / 2) + 0.5 : Math.ceil(index / 2);
  const offset = slot * spacing;
  return { x: index % 2 === 0 ? -offset : offset, y: count > 2 ? (0.8 - offset) * ROW_CURVATURE : 0 };
}

/** Maintains one `Character` for each player in the view. */
export class CharacterSet {
  private readonly byId = new Map<PlayerId, Character>();

  constructor(private readonly reducedMotion: boolean) {}

  get characters(): Character[] {
    return [...this.byId.values()];
  }

  get ownCharacter(): Character | undefined {
    return this.characters.find(({ player, isPresent }) => player.isOwnPlayer && isPresent);
  }

  find(id: PlayerId): Character | undefined {
    return this.byId.get(id);
  }

  update(scene: Scene): void {
    const players = listScenePlayers(scene);
    for (const character of this.byId.values()) character.isPresent = false;
    for (const player of players) {
      const character = this.byId.get(player.id) ?? new Character(player);
      this.byId.set(player.id, character);
      character.update(player, scene.view.round);
      if (this.reducedMotion) character.motion.finishFlight();
      const playersInCell = players.filter(({ at }) => samePosition(at, player.at));
      character.targetOffset = getCellOffset(playersInCell.indexOf(player), playersInCell.length);
    }
  }

  advance(elapsedMs: number, roundMs: number): void {
    for (const [id, character] of this.byId) {
      character.advance(elapsedMs, roundMs);
      if (!character.isPresent && character.opacity <= 0) this.byId.delete(id);
    }
  }
}
