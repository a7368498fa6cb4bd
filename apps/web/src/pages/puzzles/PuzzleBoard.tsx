import {
  BUILT_IN_REGISTRY,
  type Direction,
  type Intent,
  isInside,
  type Position,
  step,
  type View,
} from "@peaches/rules";
import type { ReactElement } from "react";
import type { Scene, SceneRoute } from "../../renderer/scene";
import { GameCanvas } from "../../game/world/GameCanvas";
import type { PuzzleSession, PuzzleState } from "./puzzle-session";
import { describePuzzleBoard } from "./puzzle-text";

const STEP_MS = 180;
const DESCRIPTIONS = [...BUILT_IN_REGISTRY.locations, ...BUILT_IN_REGISTRY.roles];

interface PuzzleBoardProps {
  readonly state: PuzzleState;
  readonly eventSignal: PuzzleSession["eventSignal"];
  readonly showsProofs: boolean;
  /** The cell that the hint indicates. */
  readonly hintCell: Position | undefined;
  /** `direction` is undefined for a tap on the player's own cell. */
  onTap(direction: Direction | undefined): void;
}

export function PuzzleBoard({
  state,
  eventSignal,
  showsProofs,
  hintCell,
  onTap,
}: PuzzleBoardProps): ReactElement {
  const { view, plans } = state;
  const { you } = view;
  const scene: Scene = {
    key: "puzzle",
    view,
    sightOrigins: "everywhere",
    descriptions: DESCRIPTIONS,
    roundMs: STEP_MS,
    canPan: false,
    fillsCanvas: true,
    hidesProvenCells: !showsProofs,
    routes: [
      ...view.players.map(({ id, seat, at }) => getRoute(view, id, at, plans.get(seat) ?? [])),
      ...(you && hintCell ? [{ player: you.id, cells: [hintCell] }] : []),
    ],
    beacons: [],
    pings: [],
    speechBubbles: {},
  };
  return (
    <div className="puzzle-board">
      <GameCanvas
        scene={scene}
        events={eventSignal}
        label="The puzzle. Arrow keys step, and Space acts."
        onCellClick={(at) => you && onTap(getDirection(you.at, at))}
      />
      <p className="visually-hidden" aria-live="polite">
        {describePuzzleBoard(view)}
      </p>
    </div>
  );
}

function getRoute(view: View, player: string, from: Position, plan: readonly Intent[]): SceneRoute {
  const cells: Position[] = [];
  for (const intent of plan) {
    const next = intent.type === "move" && step(cells.at(-1) ?? from, intent.direction);
    if (next && isInside(view, next)) cells.push(next);
  }
  return { player, cells };
}

function getDirection(from: Position, to: Position): Direction | undefined {
  const [down, right] = [to[0] - from[0], to[1] - from[1]];
  if (Math.abs(down) > Math.abs(right)) return down > 0 ? "down" : "up";
  return right === 0 ? undefined : right > 0 ? "right" : "left";
}
