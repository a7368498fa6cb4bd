import { type GameEvent, isInSight, type Place } from "@peaches/rules";
import { WORLD_THEMES } from "../art/world-themes";
import type { Detail } from "./detail-controller";
import type { SpritePainter } from "./drawing/sprite-painter";
import type { SvgBitmapCache } from "./drawing/svg-bitmap-cache";
import { EventAnimator } from "./effects/event-animator";
import type { RenderContext } from "./render-context";
import { getCellCentre, type Point } from "./geometry";
import { drawBeaconArrows, drawBeaconTargets, drawHover, drawPings, drawRoutes } from "./draw-overlays";
import { drawClueMarkers, listClueMarkers, type MarkedCell } from "./locations/clue-markers";
import {
  drawHome,
  drawHomeLights,
  drawStockpile,
  getHomeAppearance,
  type HomeAppearance,
} from "./locations/home";
import { drawLocationLabels, drawLocations } from "./locations/draw-locations";
import { drawOwnPitCount, drawPitCounts, drawProvenCells, drawTrails } from "./locations/draw-pit-survey";
import {
  listPitCounts,
  listProvenCells,
  listTrailCells,
  type PitCount,
  type ProvenCell,
  type TrailCell,
} from "./locations/pit-survey";
import { CharacterSet } from "./players/character-set";
import { drawCharacters, drawNameplates, drawOverheadMarkers, drawShadows } from "./players/draw-characters";
import type { Scene } from "./scene";
import { computeVisibility } from "./visibility";
import { DuskOverlay } from "./terrain/dusk-overlay";
import { TerrainRenderer } from "./terrain/terrain-renderer";

/** Renders one game from one viewpoint. It owns the layers and their draw order. */
export class SceneRenderer {
  readonly key: string;
  readonly characterSet: CharacterSet;
  private readonly terrain: TerrainRenderer;
  private readonly dusk: DuskOverlay;
  private readonly eventAnimator: EventAnimator;
  private locations: readonly Place[] = [];
  private clueMarkers: readonly MarkedCell[] = [];
  private trails: readonly TrailCell[] = [];
  private pitCounts: readonly PitCount[] = [];
  private provenCells: readonly ProvenCell[] = [];
  private homeAppearance: HomeAppearance;
  private visibility: Uint8Array;

  constructor(scene: Scene, svgCache: SvgBitmapCache, painter: SpritePainter, reducedMotion: boolean) {
    const { key, view } = scene;
    const terrainMap = {
      rows: view.rows,
      cols: view.cols,
      home: view.home.at,
      rough: view.rough,
      theme: WORLD_THEMES[view.settings.worldKind],
    };
    this.key = key;
    this.terrain = new TerrainRenderer(terrainMap, svgCache);
    this.visibility = computeVisibility(scene);
    this.terrain.fog.setVisibility(this.visibility);
    this.dusk = new DuskOverlay(view, painter, reducedMotion);
    this.homeAppearance = getHomeAppearance(view);
    this.characterSet = new CharacterSet(reducedMotion);
    this.eventAnimator = new EventAnimator(this.characterSet, reducedMotion);
  }

  /** Whether an animation is running, even one that is off screen or leaves the picture unchanged for a while. */
  get isAnimating(): boolean {
    return (
      this.terrain.isRepainting ||
      this.eventAnimator.isAnimating ||
      this.characterSet.characters.some(({ isMoving }) => isMoving)
    );
  }

  /** Derives each layer's data from `scene`, so that `draw` does not recompute it in every frame. */
  update(scene: Scene): void {
    const { view } = scene;
    this.locations = view.places();
    this.clueMarkers = listClueMarkers(view);
    this.trails = listTrailCells(view);
    // A Finder sees all pit counts. Other roles see only those within sight.
    this.pitCounts = listPitCounts(view).filter(
      ({ at }) => view.role === "finder" || (view.you && isInSight(view.you.at, at)),
    );
    // SmartyPants already sees every pit.
    this.provenCells =
      view.you && view.role !== "smarty" && !scene.hidesProvenCells ? listProvenCells(view, view.you.at) : [];
    this.homeAppearance = getHomeAppearance(view);
    this.dusk.update(view);
    this.visibility = computeVisibility(scene);
    this.characterSet.update(scene);
  }

  advance(elapsedMs: number, roundMs: number, detail: Detail): void {
    // The fog follows one frame later, since the frame of a new scene also lays out the HUD.
    this.terrain.fog.advance(detail.hasEffects ? elapsedMs : Infinity);
    this.terrain.fog.setVisibility(this.visibility);
    this.dusk.advance(elapsedMs);
    this.characterSet.advance(elapsedMs, roundMs);
  }

  /** The camera's focus. It is Home if the focused player has left the view. */
  getFocusPoint({ focus, view }: Scene): Point | undefined {
    if (typeof focus === "string")
      return this.characterSet.find(focus)?.motion.at ?? getCellCentre(view.home.at);
    return focus && getCellCentre(focus);
  }

  animateEvents(frame: RenderContext, events: readonly GameEvent[]): void {
    for (const event of events) this.eventAnimator.animateEvent(frame, event);
  }

  draw(frame: RenderContext, pointer: Point | undefined): void {
    const { characters, ownCharacter } = this.characterSet;
    this.terrain.draw(frame);
    drawTrails(frame, this.trails);
    drawHover(frame, pointer);
    // Home is larger than its cell, so it is drawn first and never covers other locations.
    drawHome(frame, this.homeAppearance);
    drawLocations(frame, this.locations);
    // Players and overlays are drawn after the dusk, so that they stay visible in the dark.
    this.dusk.draw(frame, this.getLightSources(frame.scene));
    drawHomeLights(frame, this.homeAppearance, this.dusk.current.evening);
    drawRoutes(frame, this.characterSet);
    drawBeaconTargets(frame);
    drawShadows(frame, characters);
    drawLocationLabels(frame, this.locations);
    // A nameplate extends into the next cell, so markers and characters are drawn over it.
    drawNameplates(frame, characters);
    drawStockpile(frame, this.homeAppearance);
    drawClueMarkers(frame, this.clueMarkers);
    drawProvenCells(frame, this.provenCells);
    drawPitCounts(frame, this.pitCounts, ownCharacter);
    drawCharacters(frame, characters);
    drawOwnPitCount(frame, this.pitCounts, ownCharacter);
    drawOverheadMarkers(frame, characters);
    drawPings(frame);
    this.eventAnimator.draw(frame);
    drawBeaconArrows(frame);
  }

  /** An active player has only their own light. A spectator or a seat on standby has every player's. */
  private getLightSources({ view }: Scene): Point[] {
    const { characters, ownCharacter } = this.characterSet;
    return (ownCharacter && view.you?.status !== "standby" ? [ownCharacter] : characters).map(({ at }) => at);
  }
}
