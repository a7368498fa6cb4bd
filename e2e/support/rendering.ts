// These run in the page, and reduce what a browser with no graphics card has to draw.

/** Runs animation frames every `intervalMs` for a second after each input, and otherwise every `idleIntervalMs`. */
export function throttleFrames({
  intervalMs,
  idleIntervalMs,
}: {
  intervalMs: number;
  idleIntervalMs: number;
}) {
  const requestFrame = requestAnimationFrame;
  const callbacks = new Map<number, FrameRequestCallback>();
  let [lastId, msSinceFrame, msSinceInput] = [0, 0, 0];
  for (const type of ["keydown", "pointerdown"])
    addEventListener(type, () => (msSinceInput = 0), { capture: true });
  setInterval(() => {
    msSinceFrame += intervalMs;
    msSinceInput += intervalMs;
    if (callbacks.size === 0 || (msSinceInput > 1000 && msSinceFrame < idleIntervalMs)) return;
    msSinceFrame = 0;
    requestFrame((time) => {
      for (const [id, callback] of [...callbacks]) if (callbacks.delete(id)) callback(time);
    });
  }, intervalMs);
  window.requestAnimationFrame = (callback) => {
    callbacks.set(++lastId, callback);
    return lastId;
  };
  window.cancelAnimationFrame = (id) => void callbacks.delete(id);
}

/** Unlike a style element, an adopted sheet passes the content security policy. */
export function disableCssAnimations() {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("*, ::before, ::after { animation: none !important; transition: none !important }");
  document.adoptedStyleSheets.push(sheet);
}

/** Gives each 2D canvas an empty clip region. Drawing calls still check their arguments, but rasterise nothing. */
export function clipCanvases() {
  const { prototype } = HTMLCanvasElement;
  const contexts = new WeakMap<HTMLCanvasElement, CanvasRenderingContext2D>();
  const clipCanvas = (canvas: HTMLCanvasElement) => contexts.get(canvas)?.clip(new Path2D());
  const { getContext } = prototype;
  prototype.getContext = function (type, options) {
    const context = getContext.call(this, type, options);
    // axe draws text and reads it back, to tell it from icons.
    if (type === "2d" && !options?.willReadFrequently && !contexts.has(this)) {
      contexts.set(this, context);
      clipCanvas(this);
    }
    return context;
  };
  // Setting either dimension resets the clip region.
  for (const dimension of ["width", "height"]) {
    const { set } = Object.getOwnPropertyDescriptor(prototype, dimension);
    Object.defineProperty(prototype, dimension, {
      set(pixels) {
        set.call(this, pixels);
        clipCanvas(this);
      },
    });
  }
}

/** Chromium lays out and hit-tests a transparent page, but does not rasterise it. See `User.runWithPainting`. */
export function makePageTransparent() {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("html:not([data-painted]) { opacity: 0 }");
  document.adoptedStyleSheets.push(sheet);
}
