import { Clue, Knowledge, PeachPit, PitFinder, toCell, type View } from "@peaches/rules";
import type { PuzzleGame } from "./puzzle-game";

/** The view that a puzzle displays: no fog, and only the pits that a Finder has not found are hidden. */
export function createPuzzleView({ game, view: seatView }: PuzzleGame): View {
  const wholeView = game.getWholeView();
  const map = new Knowledge(wholeView);
  for (const { cell, at } of game.world.getLocations())
    map.updateClues(cell, seatView.cluesAt(at) | Clue.Seen);
  for (const { at, tile } of wholeView.places()) {
    const known = seatView.tileAt(at);
    const isHidden = seatView.role === PitFinder.role.id && tile.kind === PeachPit.kind.id && !known;
    if (!isHidden) map.setTile(toCell(wholeView, at), { ...tile, notes: { ...known?.notes, ...tile.notes } });
  }
  const { rows, cols, rough, settings, round, seat, role, you } = seatView;
  return {
    ...{ rows, cols, rough, settings, round, seat, role, you },
    droppy: undefined,
    home: wholeView.home,
    players: wholeView.players,
    tileAt: (at) => map.tileAt(at),
    places: () => map.places(),
    cluesAt: (at) => map.cluesAt(at),
  };
}
