import type { Colour, Description, GameEvent, PlayerId, Position, View } from "@peaches/rules";

/** A destination, drawn as a ground marker, or as an edge arrow while it is off screen. */
export interface SceneBeacon {
  readonly at: Position;
  readonly label: string;
  readonly tone: "home" | "help" | "grove" | "tree" | "stash" | "option";
  /** An option's number, which is shown also while the cell is on screen. */
  readonly number?: number;
}

interface ScenePing {
  readonly id: number;
  readonly at: Position;
  readonly colour: Colour;
  readonly name: string;
}

export interface SceneRoute {
  readonly player: PlayerId;
  readonly cells: readonly Position[];
}

export type Insets = Readonly<Record<"top" | "right" | "bottom" | "left", number>>;

/** The renderer's input. It is plain data, so play, spectating and replays share one renderer. */
export interface Scene {
  /** Identifies the game and viewpoint. When it changes, the renderer resets instead of animating. */
  readonly key: string;
  readonly view: View;
  /** The cells that sight is computed from, or "everywhere" when there is no fog. */
  readonly sightOrigins: readonly Position[] | "everywhere";
  /** All location kinds and roles in the game, for drawing those that have no built-in SVG. */
  readonly descriptions: readonly Description[];
  /** The duration of one step. */
  readonly roundMs: number;
  /** The local player's position according to client-side prediction. */
  readonly predictedPosition?: Position;
  /**
   * The player or cell that the camera follows. If undefined, it shows the whole world until the user pans or
   * zooms.
   */
  readonly focus?: PlayerId | Position;
  /** Cells that the camera keeps outside `insets`. Overrides `focus`. */
  readonly framedCells?: readonly Position[];
  /** The pixels that the HUD covers at each edge. `focus`, `framedCells` and edge arrows stay outside them. */
  readonly insets?: Insets;
  /** Fits the whole world to the canvas, for a layout with no HUD over it. */
  readonly fillsCanvas?: boolean;
  /** Omits the markers of proven cells, which a puzzle leaves to the player. */
  readonly hidesProvenCells?: boolean;
  /** Whether dragging pans the camera. */
  readonly canPan: boolean;
  readonly routes: readonly SceneRoute[];
  readonly beacons: readonly SceneBeacon[];
  readonly pings: readonly ScenePing[];
  /** Text above a player's head: a bot's goal, or the reason for a refusal. */
  readonly speechBubbles: Readonly<Record<PlayerId, string>>;
}

export interface GameRendererOptions {
  readonly reducedMotion: boolean;
  /** Called for a click or tap on a cell. `isSecondary` is true for a right click or a long press. */
  onCellClick(at: Position, isSecondary: boolean): void;
  /** Called when a drag pans the camera away from the scene's `focus`. */
  onPan(): void;
  /** Called on graphics context loss. The renderer is then unusable, so destroy it and create another. */
  onGraphicsLost(): void;
}

export interface GameRenderer {
  setScene(scene: Scene): void;
  /** Animates `events` at their positions. */
  animateEvents(events: readonly GameEvent[]): void;
  zoomBy(factor: number): void;
  /** Resets manual pan and zoom. */
  resetCamera(): void;
  destroy(): void;
}
