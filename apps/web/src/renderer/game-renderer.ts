import { type GameEvent, isInside } from "@peaches/rules";
import { Camera } from "./camera/camera";
import { fitPoints, fitWorld, NO_INSETS } from "./camera/framing";
import { addGestureListeners } from "./camera/gestures";
import { SceneRenderer } from "./scene-renderer";
import { SpritePainter } from "./drawing/sprite-painter";
import { SvgBitmapCache } from "./drawing/svg-bitmap-cache";
import type { RenderContext } from "./render-context";
import { type Extent, getCellCentre, type Point, toCellPosition } from "./geometry";
import type { GameRenderer, GameRendererOptions, Scene } from "./scene";
import { loadLabelFont } from "./drawing/labels";
import { DetailController } from "./detail-controller";
import { createCanvasContext } from "./drawing/canvas";
import { detectGpu } from "./drawing/detect-gpu";
import { DisplayList } from "./drawing/display-list";
import { FrameLoop } from "./frame-loop";

/** Longer than any animation, so advancing by it completes them all. */
const SETTLE_MS = 60_000;
/** Events queued for longer than this, as in a hidden tab, are discarded. */
const STALE_MS = 1000;
/** Keeps `detectGpu` from delaying the first frames. */
const GPU_DETECTION_DELAY_MS = 500;

/**
 * Draws scenes on a 2D canvas that fills `host`. `setScene` and `animateEvents` only store their arguments, which
 * the next frame processes.
 */
export class CanvasGameRenderer implements GameRenderer {
  private readonly context = createCanvasContext(1, 1, { alpha: false });
  private readonly canvas = this.context.canvas;
  private readonly camera = new Camera();
  private readonly svgCache = new SvgBitmapCache(() => this.requestFrames());
  private readonly displayList = new DisplayList(this.context);
  private readonly painter = new SpritePainter(this.displayList, this.svgCache, this.camera);
  private readonly frameLoop = new FrameLoop((now, elapsedMs) => this.renderFrame(now, elapsedMs));
  private readonly detail = new DetailController();
  private readonly abortController = new AbortController();
  private readonly resizeObserver: ResizeObserver;
  private hostSize: Extent = { width: 0, height: 0 };
  private scene: Scene | undefined;
  private hasNewScene = false;
  /** Set by a drag, so that the camera stops following before the scene's `focus` is cleared. */
  private isFocusReleased = false;
  private sceneRenderer: SceneRenderer | undefined;
  private pendingEvents: { readonly queuedAt: number; readonly events: readonly GameEvent[] }[] = [];
  private pointer: Point | undefined;
  private isFontLoaded = false;
  /** False until the first complete frame, before which the canvas is transparent. */
  private isShown = false;
  private hasChangedLastFrame = false;
  /** Without a GPU, ambient animation would keep a third of a core busy. */
  private hasGpu = false;
  private ambientTime = 0;

  constructor(
    host: HTMLElement,
    private readonly options: GameRendererOptions,
  ) {
    // Strict containment prevents the canvas from resizing the host that it is measured by.
    Object.assign(this.canvas.style, {
      display: "block",
      width: "100%",
      height: "100%",
      contain: "strict",
      touchAction: "none",
      userSelect: "none",
      opacity: "0",
    });
    host.append(this.canvas);
    this.resizeObserver = new ResizeObserver(() => {
      this.hostSize = { width: host.clientWidth, height: host.clientHeight };
      this.frameLoop.start();
    });
    this.resizeObserver.observe(host);
    const { signal } = this.abortController;
    // A context loss also clears every cached bitmap.
    this.canvas.addEventListener("contextrestored", () => options.onGraphicsLost(), { signal });
    this.addGestureHandlers();
    this.watchPixelRatio();
    void loadLabelFont().then(() => {
      this.isFontLoaded = true;
      this.requestFrames();
    });
  }

  setScene(scene: Scene): void {
    if (this.scene && scene.key !== this.scene.key) this.pendingEvents = [];
    if (String(scene.focus) !== String(this.scene?.focus)) this.isFocusReleased = false;
    this.scene = scene;
    this.hasNewScene = true;
    this.requestFrames();
  }

  animateEvents(events: readonly GameEvent[]): void {
    const queuedAt = performance.now();
    this.pendingEvents = [...this.getFreshEvents(queuedAt), { queuedAt, events }];
    this.requestFrames();
  }

  zoomBy(factor: number): void {
    this.camera.zoomBy(factor);
    this.requestFrames();
  }

  resetCamera(): void {
    this.camera.reset();
    this.requestFrames();
  }

  destroy(): void {
    this.abortController.abort();
    this.frameLoop.stop();
    this.resizeObserver.disconnect();
    this.canvas.remove();
  }

  private requestFrames(): void {
    if (!this.abortController.signal.aborted) this.frameLoop.start();
  }

  /** Moving the window to another display can change `devicePixelRatio` without resizing the host. */
  private watchPixelRatio(): void {
    const handleChange = (): void => {
      this.requestFrames();
      this.watchPixelRatio();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", handleChange, {
      once: true,
      signal: this.abortController.signal,
    });
  }

  private getFreshEvents(now: number): typeof this.pendingEvents {
    return this.pendingEvents.filter(({ queuedAt }) => now - queuedAt < STALE_MS);
  }

  /** Returns whether anything is changing. */
  private renderFrame(now: number, intervalMs: number): boolean {
    const { scene, camera, painter } = this;
    if (!scene || !this.isFontLoaded || this.hostSize.width === 0 || this.hostSize.height === 0) return false;
    const { reducedMotion } = this.options;
    const isNewScene = scene.key !== this.sceneRenderer?.key;
    const elapsedMs = isNewScene || !this.isShown || intervalMs > STALE_MS ? SETTLE_MS : intervalMs;
    const sceneRenderer = !isNewScene && this.sceneRenderer ? this.sceneRenderer : this.resetScene(scene);
    if (this.hasChangedLastFrame && intervalMs <= STALE_MS) this.detail.recordFrame(intervalMs);
    const detail = this.detail.current;
    if (this.hasGpu && detail.hasEffects) this.ambientTime += intervalMs;

    camera.screen = this.hostSize;
    // Without a GPU, stretching a smaller canvas costs the compositor more than it saves.
    camera.pixelRatio = Math.min(devicePixelRatio, this.hasGpu ? detail.maxPixelRatio : Infinity);
    camera.isZoomEased = detail.hasEffects;
    if (this.hasNewScene) sceneRenderer.update(scene);
    this.hasNewScene = false;
    sceneRenderer.advance(elapsedMs, scene.roundMs, detail);
    this.updateCamera(scene, sceneRenderer, reducedMotion ? SETTLE_MS : elapsedMs);

    const { ambientTime } = this;
    const frame: RenderContext = { scene, camera, painter, now, ambientTime, reducedMotion, detail };
    for (const { events } of this.getFreshEvents(now)) sceneRenderer.animateEvents(frame, events);
    this.pendingEvents = [];
    painter.beginFrame();
    sceneRenderer.draw(frame, this.pointer);
    // The previous frame stays while an SVG loads, so that nothing flickers.
    this.hasChangedLastFrame = !this.svgCache.isLoading && this.presentFrame();
    if (this.isShown) {
      this.publishOwnPosition(sceneRenderer.characterSet.ownCharacter?.motion.at);
      this.publishCamera();
    }
    return this.hasChangedLastFrame || sceneRenderer.isAnimating;
  }

  /** Draws the display list, and returns whether the canvas changed. */
  private presentFrame(): boolean {
    const { canvas, displayList } = this;
    const { screen, pixelRatio } = this.camera;
    const [width, height] = [Math.round(screen.width * pixelRatio), Math.round(screen.height * pixelRatio)];
    if (canvas.width !== width || canvas.height !== height) {
      Object.assign(canvas, { width, height });
      displayList.invalidate();
    }
    if (!this.isShown) {
      this.isShown = true;
      canvas.style.opacity = "";
      setTimeout(() => {
        this.hasGpu = detectGpu();
        if (this.hasGpu) this.requestFrames();
      }, GPU_DETECTION_DELAY_MS);
    }
    return displayList.draw();
  }

  private updateCamera(scene: Scene, sceneRenderer: SceneRenderer, elapsedMs: number): void {
    const { camera } = this;
    camera.insets = scene.insets ?? NO_INSETS;
    if (scene.fillsCanvas) camera.advanceTo(fitWorld(camera.screen, scene.view), elapsedMs);
    else if (scene.framedCells?.length)
      camera.advanceTo(
        fitPoints(scene.framedCells.map(getCellCentre), camera.screen, scene.insets, camera.targetCellPixels),
        elapsedMs,
      );
    else camera.advance(this.isFocusReleased ? undefined : sceneRenderer.getFocusPoint(scene), elapsedMs);
  }

  private resetScene(scene: Scene): SceneRenderer {
    this.sceneRenderer = new SceneRenderer(scene, this.svgCache, this.painter, this.options.reducedMotion);
    this.camera.setWorld(scene.view);
    return this.sceneRenderer;
  }

  /** Writes the local player's drawn position to `data-you`, for browser tests. */
  private publishOwnPosition(at: Point | undefined): void {
    const { dataset } = this.canvas;
    const you = at && [at.y, at.x].map((cells) => (cells - 0.5).toFixed(2)).join();
    if (you === dataset.you) return;
    if (you) dataset.you = you;
    else delete dataset.you;
  }

  /** Writes the screen position of the world's corner and the cell size to `data-camera`, for browser tests. */
  private publishCamera(): void {
    const { x, y } = this.camera.toScreen({ x: 0, y: 0 });
    const camera = [x, y, this.camera.cellPixels].join();
    if (camera !== this.canvas.dataset.camera) this.canvas.dataset.camera = camera;
  }

  private addGestureHandlers(): void {
    const { camera, options } = this;
    addGestureListeners(
      this.canvas,
      {
        onTap: (point, isSecondary) => {
          const at = toCellPosition(camera.toWorld(point));
          if (this.scene && isInside(this.scene.view, at)) options.onCellClick(at, isSecondary);
        },
        onHover: (point) => {
          this.pointer = point;
          this.requestFrames();
        },
        onDrag: (x, y) => {
          if (!this.scene?.canPan) return false;
          camera.panBy(x, y);
          this.requestFrames();
          if (this.scene.focus !== undefined && !this.isFocusReleased) {
            this.isFocusReleased = true;
            options.onPan();
          }
          return true;
        },
        onZoom: (factor, anchor) => {
          camera.zoomBy(factor, this.scene?.canPan ? anchor : undefined);
          this.requestFrames();
        },
      },
      this.abortController.signal,
    );
  }
}
