import {
  Clue,
  type ClueMap,
  estimateDenProbability,
  estimatePitProbability,
  isRough,
  neighbours,
  type Position,
} from "@peaches/rules";
import { CLUE_MARKERS } from "../../art/markers";
import { isOverview, type RenderContext } from "../render-context";
import { getCellCentre, translatePoint } from "../geometry";

type ClueMarkerName = keyof typeof CLUE_MARKERS;

export interface MarkedCell {
  readonly at: Position;
  readonly markers: readonly ClueMarkerName[];
}

function getSuspicionMarkers(map: ClueMap, at: Position): ClueMarkerName[] {
  const [pit, den] = [estimatePitProbability(map, at), estimateDenProbability(map, at)];
  if (pit === 1) return ["certainPit"];
  if (den === 1) return ["certainDen"];
  return [...(pit > 0 ? ["possiblePit" as const] : []), ...(den > 0 ? ["possibleDen" as const] : [])];
}

/** Safe rough ground gets no marker, because it is drawn as a trail. */
function getSensedMarkers(map: ClueMap, at: Position, clues: number): ClueMarkerName[] {
  const markers: ClueMarkerName[] = [];
  if (clues & Clue.Draught) markers.push("draught");
  if (clues & Clue.Snoring) markers.push("snoring");
  if (markers.length > 0 || map.tileAt(at) || isRough(map, at)) return markers;
  if (clues & Clue.Entered) return ["footprints"];
  return clues & Clue.Cleared ? ["cleared"] : [];
}

/** Lists the markers for sensed clues, and for the neighbouring cells that may hold a hazard. */
export function listClueMarkers(map: ClueMap): MarkedCell[] {
  const markedCells = new Map<string, MarkedCell>();
  const clueCells: Position[] = [];
  for (let row = 0; row < map.rows; row++) {
    for (let col = 0; col < map.cols; col++) {
      const at: Position = [row, col];
      const clues = map.cluesAt(at);
      if (clues <= Clue.Seen) continue;
      const markers = getSensedMarkers(map, at, clues);
      if (markers.length > 0) markedCells.set(at.join(), { at, markers });
      if (clues & (Clue.Draught | Clue.Snoring)) clueCells.push(at);
    }
  }
  for (const at of clueCells.flatMap((clueCell) => neighbours(map, clueCell))) {
    const markers = getSuspicionMarkers(map, at);
    if (markers.length > 0) markedCells.set(at.join(), { at, markers });
  }
  return [...markedCells.values()];
}

const SINGLE_MARKER_CELLS = 0.66;
const PAIRED_MARKER_CELLS = 0.52;
const FOOTPRINT_CELLS = 0.34;

export function drawClueMarkers(frame: RenderContext, cells: readonly MarkedCell[]): void {
  for (const { at, markers } of cells) {
    markers.forEach((marker, index) => {
      if (marker === "footprints" && isOverview(frame)) return;
      const size =
        marker === "footprints"
          ? FOOTPRINT_CELLS
          : markers.length > 1
            ? PAIRED_MARKER_CELLS
            : SINGLE_MARKER_CELLS;
      const offset = (index - (markers.length - 1) / 2) * 0.44;
      frame.painter.drawInWorld(
        CLUE_MARKERS[marker],
        translatePoint(getCellCentre(at), offset, offset / 2),
        size,
      );
    });
  }
}
