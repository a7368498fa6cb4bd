import { Clue, DARK_SIGHT_RANGE, getCellMap, isDark, isInside, SIGHT_RANGE, toCell } from "@peaches/rules";
import type { Scene } from "./scene";

export const Visibility = { Unseen: 0, Remembered: 1, Visible: 2 } as const;

/** The `Visibility` of every cell, in row-major order. */
export function computeVisibility({ view, sightOrigins }: Pick<Scene, "view" | "sightOrigins">): Uint8Array {
  const visibility = new Uint8Array(view.rows * view.cols);
  if (sightOrigins === "everywhere") return visibility.fill(Visibility.Visible);
  const cells = getCellMap(view);
  for (let cell = 0; cell < visibility.length; cell++)
    if (cells.getClues(cell) & (Clue.Seen | Clue.Cleared)) visibility[cell] = Visibility.Remembered;
  // Known locations and players clear the clouds in their cell, so that they are not drawn on top of fog.
  for (const { at } of [...view.places(), ...view.players])
    visibility[toCell(view, at)] = Visibility.Remembered;
  for (const [originRow, originCol] of sightOrigins) {
    const radius = isDark(view, [originRow, originCol]) ? DARK_SIGHT_RANGE : SIGHT_RANGE;
    for (let row = originRow - radius; row <= originRow + radius; row++) {
      for (let col = originCol - radius; col <= originCol + radius; col++) {
        if (isInside(view, [row, col])) visibility[toCell(view, [row, col])] = Visibility.Visible;
      }
    }
  }
  return visibility;
}
