import type { Colour } from "@peaches/rules";
import { BERRY, CREAM, HONEY, INK, LEAF, PEACH, PEACH_BLUSH, PEACH_LIGHT, WHITE } from "../../art/palette";
import { clamp, FULL_TURN } from "../geometry";
import { type CanvasContext, createCanvasContext, fillRoundedRect } from "./canvas";

/** Text whose size is independent of the camera's zoom. */
export type Label =
  /** Outlined text with no background. */
  | { readonly style: "floating"; readonly text: string; readonly colour: Colour; readonly size: number }
  | { readonly style: "bubble"; readonly text: string }
  /** Text in a pill. */
  | { readonly style: "tag"; readonly text: string; readonly border: Colour }
  /** An option's number, as on its button. */
  | { readonly style: "badge"; readonly text: string }
  /** A number in a pill, with a peach icon. */
  | { readonly style: "count"; readonly text: string }
  /** The number of pits adjacent to a cell. */
  | { readonly style: "pits"; readonly pits: number }
  | Nameplate;

/** A nameplate has no background, so that it covers little of the cell below the player. */
interface Nameplate {
  readonly style: "nameplate";
  readonly text: string;
  readonly colour: Colour;
  readonly peaches: number | undefined;
  /** From 0 to 1, shown as a bar. */
  readonly health: number | undefined;
}

/** The oversampling factor that keeps labels sharp on high-density screens. */
export const LABEL_RESOLUTION = Math.max(2, Math.ceil(window.devicePixelRatio));

const PILL = { fontSize: 12, height: 19, padding: 7, maxTextWidth: 170 };
const NAMEPLATE = { fontSize: 12, height: 15, outline: 3.5, maxTextWidth: 200 };
const HEALTH_BAR = { width: 38, height: 7 };
const PEACH_WIDTH = 13;
const BUBBLE = { fontSize: 13, lineHeight: 15, padding: 8, tail: 6, maxLineWidth: 170 };
const BADGE = { size: 24, fontSize: 15 };
const PIT_COUNT = { size: 32, fontSize: 23 };
/** Indexed by pit count, as in Minesweeper. The last colour is used for all higher counts. */
const PIT_COLOURS = ["#8a8f78", "#1f6fd0", "#1f8a3c", "#d92f38", "#6a2fb0"];
const LOW_HEALTH = 0.25;
const MEDIUM_HEALTH = 0.5;

function formatFont(size: number): string {
  return `600 ${size}px "Fredoka Variable", system-ui, sans-serif`;
}

/**
 * Labels are cached, so the font must load before the first is painted. On failure they use the system font.
 */
export async function loadLabelFont(): Promise<void> {
  await document.fonts.load(formatFont(PILL.fontSize)).catch(() => undefined);
}

const measuringContext = createCanvasContext(1, 1);

function measureTextWidth(text: string, size: number): number {
  measuringContext.font = formatFont(size);
  return Math.ceil(measuringContext.measureText(text).width);
}

function createLabelContext(width: number, height: number, fontSize: number): CanvasContext {
  const context = createCanvasContext(width * LABEL_RESOLUTION, height * LABEL_RESOLUTION);
  context.scale(LABEL_RESOLUTION, LABEL_RESOLUTION);
  context.font = formatFont(fontSize);
  context.textBaseline = "middle";
  context.lineJoin = "round";
  return context;
}

function drawOutlinedText(
  context: CanvasContext,
  text: string,
  colour: Colour,
  x: number,
  y: number,
  maxWidth?: number,
): void {
  context.strokeStyle = INK;
  context.strokeText(text, x, y, maxWidth);
  context.fillStyle = colour;
  context.fillText(text, x, y, maxWidth);
}

function paintFloatingText(text: string, colour: Colour, size: number): CanvasContext {
  const outline = Math.ceil(size / 4);
  const height = Math.ceil(size * 1.6);
  const context = createLabelContext(measureTextWidth(text, size) + outline * 2, height, size);
  context.lineWidth = outline;
  drawOutlinedText(context, text, colour, outline, height / 2);
  return context;
}

function wrapText(text: string): string[] {
  const lines: string[] = [];
  for (const word of text.split(" ")) {
    const joined = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && measureTextWidth(joined, BUBBLE.fontSize) <= BUBBLE.maxLineWidth)
      lines.splice(-1, 1, joined);
    else lines.push(word);
  }
  return lines;
}

function paintBubble(text: string): CanvasContext {
  const { fontSize, lineHeight, padding, tail, maxLineWidth } = BUBBLE;
  const lines = wrapText(text);
  const width =
    Math.min(maxLineWidth, Math.max(...lines.map((line) => measureTextWidth(line, fontSize)))) + padding * 2;
  const height = lines.length * lineHeight + padding;
  const context = createLabelContext(width, height + tail, fontSize);
  const tip = new Path2D(`M${width / 2 - tail} ${height - 2}l${tail} ${tail + 1}l${tail} ${-tail - 1}`);
  fillRoundedRect(context, INK, 0, 0, width, height, 10);
  fillRoundedRect(context, WHITE, 1, 1, width - 2, height - 2, 9);
  context.strokeStyle = INK;
  context.fill(tip);
  context.stroke(tip);
  context.fillStyle = INK;
  context.textAlign = "center";
  lines.forEach((line, index) =>
    context.fillText(line, width / 2, padding / 2 + (index + 0.55) * lineHeight, maxLineWidth),
  );
  return context;
}

function paintPeach(context: CanvasContext, x: number, y: number): void {
  for (const [colour, offset, radius] of [
    [INK, 0, 5.5],
    [PEACH_BLUSH, 0, 4.6],
    [PEACH, -1, 3.4],
  ] as const) {
    context.beginPath();
    context.arc(x + offset, y + 0.5, radius, 0, FULL_TURN);
    context.fillStyle = colour;
    context.fill();
  }
  fillRoundedRect(context, LEAF, x - 0.5, y - 6.5, 5.5, 3.2, 2);
}

function paintHealthBar(context: CanvasContext, health: number, left: number): void {
  const colour = health < LOW_HEALTH ? BERRY : health < MEDIUM_HEALTH ? HONEY : "#7ff06e";
  const full = HEALTH_BAR.width - 3;
  fillRoundedRect(context, INK, left, 0, HEALTH_BAR.width, HEALTH_BAR.height, HEALTH_BAR.height);
  if (health > 0)
    fillRoundedRect(
      context,
      colour,
      left + 1.5,
      1.5,
      clamp(full * health, 3, full),
      HEALTH_BAR.height - 3,
      2,
    );
}

function paintNameplate({ text, colour, peaches, health }: Nameplate): CanvasContext {
  const load = peaches ? String(peaches) : "";
  const nameWidth =
    Math.min(NAMEPLATE.maxTextWidth, measureTextWidth(text, NAMEPLATE.fontSize)) + NAMEPLATE.outline * 2;
  const loadWidth = load ? PEACH_WIDTH + measureTextWidth(load, NAMEPLATE.fontSize) + NAMEPLATE.outline : 0;
  const width = Math.max(HEALTH_BAR.width, nameWidth + loadWidth);
  const top = health === undefined ? 0 : HEALTH_BAR.height;
  const [left, middle] = [(width - nameWidth - loadWidth) / 2, top + NAMEPLATE.height / 2];
  const context = createLabelContext(width, top + NAMEPLATE.height + 1, NAMEPLATE.fontSize);
  context.lineWidth = NAMEPLATE.outline;
  if (health !== undefined) paintHealthBar(context, health, (width - HEALTH_BAR.width) / 2);
  drawOutlinedText(context, text, colour, left + NAMEPLATE.outline, middle + 0.5, NAMEPLATE.maxTextWidth);
  if (load) {
    paintPeach(context, left + nameWidth + 5.5, middle);
    drawOutlinedText(context, load, PEACH_LIGHT, left + nameWidth + PEACH_WIDTH, middle + 0.5);
  }
  return context;
}

function paintPill(text: string, border: Colour, indent: number): CanvasContext {
  const { fontSize, height, padding, maxTextWidth } = PILL;
  const width = indent + Math.min(maxTextWidth, measureTextWidth(text, fontSize)) + padding * 2;
  const context = createLabelContext(width, height, fontSize);
  fillRoundedRect(context, border, 0, 0, width, height, height);
  fillRoundedRect(context, CREAM, 1.5, 1.5, width - 3, height - 3, height);
  context.fillStyle = INK;
  context.fillText(text, indent + padding, height / 2 + 0.5, maxTextWidth);
  return context;
}

function paintBadge(text: string): CanvasContext {
  const { size, fontSize } = BADGE;
  const context = createLabelContext(size, size, fontSize);
  fillRoundedRect(context, HONEY, 0, 0, size, size, size);
  fillRoundedRect(context, INK, 2, 2, size - 4, size - 4, size);
  context.fillStyle = WHITE;
  context.textAlign = "center";
  context.fillText(text, size / 2, size / 2 + 1);
  return context;
}

function paintPeachCount(text: string): CanvasContext {
  const context = paintPill(text, INK, PEACH_WIDTH - 2);
  paintPeach(context, PILL.height / 2 + 1, PILL.height / 2);
  return context;
}

function paintPitCount(pits: number): CanvasContext {
  const { size, fontSize } = PIT_COUNT;
  const colour = PIT_COLOURS[Math.min(pits, PIT_COLOURS.length - 1)] ?? INK;
  const context = createLabelContext(size, size, fontSize);
  fillRoundedRect(context, colour, 1, 1, size - 2, size - 2, 10);
  fillRoundedRect(context, WHITE, 3, 3, size - 6, size - 6, 8);
  context.fillStyle = colour;
  context.textAlign = "center";
  context.fillText(String(pits), size / 2, size / 2 + 1);
  return context;
}

export function paintLabel(label: Label): HTMLCanvasElement {
  switch (label.style) {
    case "floating":
      return paintFloatingText(label.text, label.colour, label.size).canvas;
    case "bubble":
      return paintBubble(label.text).canvas;
    case "tag":
      return paintPill(label.text, label.border, 0).canvas;
    case "badge":
      return paintBadge(label.text).canvas;
    case "count":
      return paintPeachCount(label.text).canvas;
    case "pits":
      return paintPitCount(label.pits).canvas;
    case "nameplate":
      return paintNameplate(label).canvas;
  }
}
