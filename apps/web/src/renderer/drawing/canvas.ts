export type CanvasContext = CanvasRenderingContext2D;

export function createCanvasContext(
  width: number,
  height: number,
  settings?: CanvasRenderingContext2DSettings,
): CanvasContext {
  const canvas = document.createElement("canvas");
  canvas.width = Math.max(1, Math.ceil(width));
  canvas.height = Math.max(1, Math.ceil(height));
  const context = canvas.getContext("2d", settings);
  if (!context) throw new Error("This browser cannot draw on a canvas.");
  return context;
}

export function fillRoundedRect(
  context: CanvasContext,
  fill: string,
  x: number,
  y: number,
  width: number,
  height: number,
  cornerRadius: number,
): void {
  context.beginPath();
  context.roundRect(x, y, width, height, cornerRadius);
  context.fillStyle = fill;
  context.fill();
}
