import { BearsDen, EmptyLocation, Home, PeachGrove, PeachPit, type Position } from "@peaches/rules";
import type { PeachesScenario } from "@peaches/scenario";
import { getMapLocationSvg } from "../../art/locations";
import { ROUGH_PLANTS } from "../../art/rough-ground";
import { TUFTS } from "../../art/scenery";
import { paintCell, setRough } from "./map-edits";
import type { MapEdit } from "./map-file";

/** Options of the brushes that paint peaches. */
export interface BrushOptions {
  readonly peaches: number;
  readonly bees: boolean;
}

export interface Brush {
  readonly name: string;
  readonly picture: string | undefined;
  /** The `BrushOptions` that this brush reads. */
  readonly optionNames?: readonly (keyof BrushOptions)[];
  /** The brush moves one object, so a drag affects only its final cell. */
  readonly movesObject?: boolean;
  apply(world: PeachesScenario["world"], at: Position, brushOptions: BrushOptions): MapEdit[];
}

function createLocationBrush(name: string, { kind }: typeof Home | typeof PeachPit | typeof BearsDen): Brush {
  return {
    name,
    picture: getMapLocationSvg({ kind: kind.id, peaches: 0 }),
    apply: (world, at) => paintCell(world, at, { letter: kind.letter }),
  };
}

function createGroveBrush(name: string, great: boolean): Brush {
  return {
    name,
    picture: getMapLocationSvg({ kind: PeachGrove.kind.id, peaches: 1, great }),
    optionNames: ["peaches", "bees"],
    apply: (world, at, brushOptions) =>
      paintCell(world, at, { letter: PeachGrove.kind.letter, ...brushOptions, great }),
  };
}

export const BRUSHES = [
  createGroveBrush("Grove", false),
  createGroveBrush("Great tree", true),
  {
    name: "Peaches",
    picture: getMapLocationSvg({ kind: EmptyLocation.kind.id, peaches: 1 }),
    optionNames: ["peaches"],
    apply: (world, at, { peaches }) => paintCell(world, at, { letter: EmptyLocation.kind.letter, peaches }),
  },
  { ...createLocationBrush("Home", Home), movesObject: true },
  createLocationBrush("Pit", PeachPit),
  createLocationBrush("Bear", BearsDen),
  { name: "Rough", picture: ROUGH_PLANTS[0], apply: (world, at) => setRough(world, at, true) },
  {
    name: "Erase",
    picture: TUFTS[0],
    apply: (world, at) => [
      ...paintCell(world, at, { letter: EmptyLocation.kind.letter }),
      ...setRough(world, at, false),
    ],
  },
] as const satisfies readonly Brush[];

/** A brush that moves the player at `index` to the clicked cell. */
export function createPlayerBrush(index: number): Brush {
  return {
    name: `Player ${index}`,
    picture: undefined,
    movesObject: true,
    apply: (_world, at) => [[["players", index, "at"], at]],
  };
}

/** Paints nothing, so that a touch scrolls a large map. */
export const SCROLL_BRUSH: Brush = { name: "Scroll", picture: undefined, apply: () => [] };
